import type { Grid, Hex, Point, Way } from '../model';
import { centreOf, hexAt, hexesAlong, isSameHex, spanInHexes } from './grid';
import { between } from './plane';
import { stepsOf } from './position';
import type { Raster } from './raster';

/** Where each of a stop's numbers is, and how many it has. Its steps are from the way's `fromId` end. */
export const STOP = { steps: 0, cell: 1, x: 2, y: 3, size: 4 } as const;

/** The points at which a way can be joined or left, besides its ends. */
export interface WayStops {
  /** Those of each stop in turn. */
  numbers: number[];
  /** The most hexes that the way's length could cover. */
  span: number;
}

interface Stop {
  hex: Hex;
  point: Point;
  /** In hexes: along the line, and from the centre. */
  along: number;
  off: number;
}

/** One for each hex that a line passes through, besides those of its ends. */
function stopsAlong(grid: Grid, line: readonly Point[]): { stops: Stop[]; length: number } {
  const stops: Stop[] = [];
  let length = 0;
  for (let at = 1; at < line.length; at++) {
    const a = line[at - 1] as Point;
    const b = line[at] as Point;
    const span = spanInHexes(grid, a, b);
    for (const hex of span > 0 ? hexesAlong(grid, a, b) : []) {
      const centre = centreOf(grid, hex);
      const lean = spanInHexes(grid, a, centre) ** 2 - spanInHexes(grid, b, centre) ** 2;
      const share = Math.max(0, Math.min(1, 0.5 + lean / (2 * span ** 2)));
      const point = between(a, b, share);
      const stop = { hex, point, along: length + share * span, off: spanInHexes(grid, point, centre) };
      const last = stops.at(-1);
      if (!last || !isSameHex(last.hex, hex)) stops.push(stop);
      else if (stop.off < last.off) stops[stops.length - 1] = stop;
    }
    length += span;
  }
  return { stops: stops.slice(1, -1), length };
}

function findStops(way: Way, start: Point, end: Point, raster: Raster): WayStops {
  const [{ grid }, whole] = [raster, stepsOf(way)];
  // Nobody boards a ship or a coach between its stops.
  const { stops, length } = stopsAlong(grid, way.transport ? [] : [start, ...way.bends, end]);
  const numbers: number[] = [];
  let [last, from, span] = [start, 0, 0];
  for (const { point, along } of stops) {
    const steps = Math.round((along / length) * whole);
    if (steps <= from || steps >= whole) continue;
    numbers.push(steps, raster.cellOf(hexAt(grid, point)), point.x, point.y);
    // The quickest part stands for the whole.
    span = Math.max(span, (spanInHexes(grid, last, point) * whole) / (steps - from));
    last = point;
    from = steps;
  }
  return { numbers, span: Math.max(span, (spanInHexes(grid, last, end) * whole) / (whole - from)) };
}

const kept = new WeakMap<Way, WayStops & { start: Point; end: Point; raster: Raster }>();

/** They are kept, so that an edit to one way does not measure all again. */
export function stopsOn(way: Way, start: Point, end: Point, raster: Raster): WayStops {
  const old = kept.get(way);
  if (old?.start === start && old.end === end && old.raster === raster) return old;
  const { numbers, span } = findStops(way, start, end, raster);
  const found = { numbers, span, start, end, raster };
  kept.set(way, found);
  return found;
}
