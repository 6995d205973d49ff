import { scaleBand } from 'd3-scale';
import type { ReactNode } from 'react';
import { formatPlain } from '../format';
import styles from './Chart.module.css';
import { type ChartProps, type Frame, highest, LETTER_WIDTH, Plot } from './Plot';

export interface Bar {
  label: string;
  value: number;
  /** Draws it paler, to set the others off. */
  muted?: boolean;
}

/** Upright bars, for a spread such as arrival days or dice totals. Labels thin out to fit. */
export function BarChart({ bars, ...plot }: ChartProps & { bars: readonly Bar[] }): ReactNode {
  const { formatY = formatPlain } = plot;
  const labelWidth = 8 + LETTER_WIDTH * highest(bars.map((bar) => bar.label.length));

  function draw({ height, left, right, y }: Frame): ReactNode {
    const x = scaleBand(bars.keys(), [left, right]).padding(0.16);
    const labelEvery = Math.ceil(labelWidth / x.step());
    const thickness = Math.min(56, x.bandwidth());
    return bars.map((bar, index) => (
      <g key={index} transform={`translate(${(x(index) ?? 0) + x.bandwidth() / 2} 0)`}>
        <title>{`${bar.label}: ${formatY(bar.value)}`}</title>
        <rect
          className={styles.bar}
          x={-thickness / 2}
          width={thickness}
          y={y(bar.value)}
          height={y(0) - y(bar.value)}
          rx={2}
          fill="var(--accent-mark)"
          opacity={bar.muted ? 0.4 : 1}
        />
        {x.step() > 34 && bar.value > 0 && (
          <text className={styles.value} y={y(bar.value) - 4} textAnchor="middle">
            {formatY(bar.value)}
          </text>
        )}
        {index % labelEvery === 0 && (
          <text y={height - 4} textAnchor="middle">
            {bar.label}
          </text>
        )}
      </g>
    ));
  }

  return <Plot {...plot} values={bars.map((bar) => bar.value)} draw={draw} />;
}
