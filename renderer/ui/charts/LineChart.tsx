import { scaleLinear } from 'd3-scale';
import { area, curveLinear, curveStepAfter, line } from 'd3-shape';
import { useState, type ReactNode } from 'react';
import { formatPlain } from '../format';
import styles from './Chart.module.css';
import {
  type ChartProps,
  type Format,
  type Frame,
  highest,
  LETTER_WIDTH,
  lowest,
  Plot,
  type Scale,
} from './Plot';

export interface Point {
  x: number;
  y: number;
}

export interface Series {
  label: string;
  points: readonly Point[];
  /** What is expected after `points`, drawn dashed. */
  projected?: readonly Point[];
  colour: string;
}

/** An upright line with a word or two: "Today", "Water runs out". */
export interface Marker {
  x: number;
  label: string;
  colour: string;
}

interface LineChartProps extends ChartProps {
  series: readonly Series[];
  markers?: readonly Marker[];
  /** Holds each value until the next, as levels and stocks do. */
  step?: boolean;
  formatX: Format;
}

const pointsOf = (series: Series): Point[] => [...series.points, ...(series.projected ?? [])];

/** Values over time. Pointing at it reads each series off in the legend. */
export function LineChart({ series, markers = [], step, formatX, ...plot }: LineChartProps): ReactNode {
  const { formatY = formatPlain } = plot;
  const [pointed, setPointed] = useState<number>();
  const points = series.flatMap(pointsOf);
  const xs = points.map((point) => point.x);
  const span = [...xs, ...markers.map((marker) => marker.x)];
  const range = highest(span) - lowest(span);
  const domain = [lowest(span), range > 0 ? highest(span) : lowest(span) + 1];

  function draw(frame: Frame): ReactNode {
    const { width, height, left, right, top, bottom, y } = frame;
    const x = scaleLinear(domain, [left, right]);
    const xTicks = x
      .ticks(Math.max(2, width / 80))
      .filter((tick) => Number.isInteger(tick) || (range > 0 && range < 1));
    const nearest = (at: number): number =>
      xs.reduce((best, each) => (Math.abs(each - at) < Math.abs(best - at) ? each : best), xs[0] ?? 0);
    return (
      <g
        onPointerMove={(event) => setPointed(nearest(x.invert(event.nativeEvent.offsetX)))}
        onPointerLeave={() => setPointed(undefined)}
      >
        <rect width={width} height={height} fill="transparent" />
        {xTicks.map((tick) => (
          <text
            key={tick}
            x={Math.min(x(tick), width - (formatX(tick).length * LETTER_WIDTH) / 2)}
            y={height - 4}
            textAnchor="middle"
          >
            {formatX(tick)}
          </text>
        ))}
        {series.map((each, index) => (
          <Line key={index} series={each} x={x} y={y} step={step} />
        ))}
        <Markers markers={markers} x={x} frame={frame} />
        {pointed !== undefined && (
          <line className={styles.baseline} x1={x(pointed)} x2={x(pointed)} y1={top} y2={bottom} />
        )}
      </g>
    );
  }

  const legend = series.map((each, index) => {
    const point = pointed === undefined ? undefined : pointsOf(each).findLast(({ x }) => x <= pointed);
    return (
      <span key={index}>
        <span className={styles.stroke} style={{ color: each.colour }} />
        {each.label} {point && <b>{formatY(point.y)}</b>}
      </span>
    );
  });

  return <Plot {...plot} values={points.map((point) => point.y)} legend={legend} draw={draw} />;
}

function Line({ series, x, y, step }: { series: Series; x: Scale; y: Scale; step?: boolean }): ReactNode {
  const curve = step ? curveStepAfter : curveLinear;
  const trace = line<Point>(
    (point) => x(point.x),
    (point) => y(point.y),
  ).curve(curve);
  const wash = area<Point>(
    (point) => x(point.x),
    y(0),
    (point) => y(point.y),
  ).curve(curve);
  const last = series.points.at(-1);
  return (
    <g style={{ color: series.colour }}>
      <path className={styles.wash} d={wash(series.points) ?? undefined} />
      <path className={styles.line} d={trace(series.points) ?? undefined} />
      {series.projected && (
        <path
          className={styles.line}
          strokeDasharray="4 5"
          d={trace([...series.points.slice(-1), ...series.projected]) ?? undefined}
        />
      )}
      {last && <circle cx={x(last.x)} cy={y(last.y)} r={3.5} fill="currentColor" />}
    </g>
  );
}

function Markers({ markers, x, frame }: { markers: readonly Marker[]; x: Scale; frame: Frame }): ReactNode {
  // Each label takes the first row in which it clears the one before.
  const rowEnds: number[] = [];
  const placed = [];
  for (const marker of markers.toSorted((a, b) => a.x - b.x)) {
    const length = marker.label.length * LETTER_WIDTH;
    const flipped = x(marker.x) + length > frame.width;
    const start = x(marker.x) - (flipped ? length : 0);
    const free = rowEnds.findIndex((end) => end < start);
    const row = free < 0 ? rowEnds.length : free;
    rowEnds[row] = start + length;
    placed.push({ ...marker, flipped, row });
  }
  return placed.map((marker, index) => (
    <g
      key={index}
      className={styles.marker}
      style={{ color: marker.colour }}
      transform={`translate(${x(marker.x)} 0)`}
    >
      <line y1={marker.row * 13 + 1} y2={frame.bottom} />
      <text
        x={marker.flipped ? -4 : 4}
        y={marker.row * 13 + 10}
        textAnchor={marker.flipped ? 'end' : 'start'}
      >
        {marker.label}
      </text>
    </g>
  ));
}
