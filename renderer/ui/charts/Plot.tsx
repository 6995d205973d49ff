import { scaleLinear, type ScaleLinear } from 'd3-scale';
import { useRef, type ReactNode } from 'react';
import { formatPlain } from '../format';
import { useWidth } from '../useWidth';
import styles from './Chart.module.css';

export type Scale = ScaleLinear<number, number>;
export type Format = (value: number) => string;

export interface ChartProps {
  /** What the chart shows and its gist, for those who cannot see it. */
  label: string;
  height?: number;
  /** A caption under the horizontal axis. */
  xLabel?: string;
  /** The least that the top of the vertical axis may be. */
  yMax?: number;
  formatY?: Format;
}

/** The size of the whole picture, the edges of the part inside the axes, and the vertical scale. */
export interface Frame extends Record<'width' | 'height' | 'left' | 'right' | 'top' | 'bottom', number> {
  y: Scale;
}

const MARGIN = { top: 14, right: 14, bottom: 20 };
/** About the width of a figure in an axis label. */
export const LETTER_WIDTH = 6.5;

export const lowest = (values: number[]): number => values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
export const highest = (values: number[]): number => values.reduce((a, b) => Math.max(a, b), values[0] ?? 0);

interface PlotProps extends ChartProps {
  /** What the vertical axis must reach. */
  values: number[];
  legend?: ReactNode;
  draw: (frame: Frame) => ReactNode;
}

/** A chart's vertical axis, in an SVG as wide as its container and in real pixels, so that text is never scaled. */
export function Plot({ height = 160, yMax = 0, formatY = formatPlain, ...plot }: PlotProps): ReactNode {
  const { label, xLabel, values, legend, draw } = plot;
  const container = useRef<HTMLDivElement>(null);
  const width = useWidth(container);
  const [top, right, bottom] = [MARGIN.top, width - MARGIN.right, height - MARGIN.bottom];
  const rows = Math.max(3, Math.round(height / 45));
  const domain = [Math.min(0, lowest(values)), Math.max(yMax, highest(values)) || 1];
  const y = scaleLinear(domain, [bottom, top]).nice(rows);
  const countsWholeThings = values.every(Number.isInteger);
  const ticks = y.ticks(rows).filter((tick) => !countsWholeThings || Number.isInteger(tick));
  const left = 10 + LETTER_WIDTH * Math.max(1, ...ticks.map((tick) => formatY(tick).length));

  const gridlines = ticks.map((tick) => (
    <g key={tick} transform={`translate(0 ${Math.round(y(tick)) + 0.5})`}>
      <line className={tick === 0 ? styles.baseline : styles.gridline} x1={left} x2={right} />
      <text x={left - 6} dy="0.32em" textAnchor="end">
        {formatY(tick)}
      </text>
    </g>
  ));
  return (
    <div ref={container} className={styles.chart}>
      <svg className={styles.plot} role="img" aria-label={label} height={height}>
        {width > 0 && gridlines}
        {width > 0 && draw({ width, height, left, right, top, bottom, y })}
      </svg>
      {(legend || xLabel) && (
        <div className={styles.legend}>
          {legend}
          {xLabel && <i>{xLabel}</i>}
        </div>
      )}
    </div>
  );
}
