import {
  type Crossing,
  type Grid,
  type Hex,
  MOST_BENDS,
  type Point,
  type Position,
  type WorldMap,
} from '../model';
import { centreOf, hexAt, hexesAlong, hexesBetween, isSameHex, spanInHexes } from './grid';
import { countryIdAt } from './hexes';
import { between } from './plane';
import { milesAlong } from './scale';

/** In hexes. Points this close are one point, and a line this short in a hex does not enter it. */
export const SLIVER = 1e-5;

/** The share of the way from `a` to `b` at which the border between two hexes is crossed. */
function borderShare({ grid }: WorldMap, a: Point, b: Point, hexes: [Hex, Hex]): number {
  const [left, entered] = hexes.map((hex) => centreOf(grid, hex)) as [Point, Point];
  const lean = (point: Point): number =>
    spanInHexes(grid, point, left) ** 2 - spanInHexes(grid, point, entered) ** 2;
  const [atStart, atEnd] = [lean(a), lean(b)];
  return atEnd - atStart > SLIVER ? Math.min(1, atStart / (atStart - atEnd)) : 1;
}

/** Of a line, within one hex. It ends at a bend of the line, or else at a border. */
interface Part {
  hex: Hex;
  to: Point;
  isBend: boolean;
}

/** A route steps from a hex to one beside it, whatever corner of a third it may cut. */
function hexesOfStep(grid: Grid, a: Point, b: Point): Hex[] {
  const [first, last] = [hexAt(grid, a), hexAt(grid, b)];
  if (hexesBetween(grid, first, last) > 1) return hexesAlong(grid, a, b);
  return isSameHex(first, last) ? [first] : [first, last];
}

export function* partsOf(map: WorldMap, line: readonly Point[], hexesOf = hexesOfStep): Generator<Part> {
  const { grid } = map;
  for (let at = 1; at < line.length; at++) {
    const [a, b] = [line[at - 1] as Point, line[at] as Point];
    const hexes = hexesOf(grid, a, b);
    const span = spanInHexes(grid, a, b);
    let done = 0;
    for (const [index, hex] of hexes.entries()) {
      const next = hexes[index + 1];
      const share = next ? borderShare(map, a, b, [hex, next]) : 1;
      if ((share - done) * span <= SLIVER) continue;
      done = (1 - share) * span <= SLIVER ? 1 : share;
      yield { hex, to: done === 1 ? b : between(a, b, done), isBend: done === 1 };
    }
  }
}

/**
 * A line across the hexes, cut wherever the country changes. It stops short at the edge of the map, and otherwise
 * comes to `end`. A line of no length gives one crossing of no length, as from a hex's centre to a way through it.
 */
export function crossingsAlong(map: WorldMap, line: readonly Point[], end?: Position): Crossing[] {
  const [{ hexes, grid }, [start]] = [map, line];
  if (!hexes || !start) return [];
  const parts = [...partsOf(map, line)];
  if (parts.length === 0) parts.push({ hex: hexAt(grid, start), to: start, isBend: true });
  const runs: { countryId: string; points: Point[] }[] = [];
  let [from, wasBend, isWhole] = [start, true, true];
  for (const { hex, to, isBend } of parts) {
    const [countryId, run] = [countryIdAt(hexes, hex), runs.at(-1)];
    if (countryId === null) {
      isWhole = false;
      break;
    }
    if (run?.countryId !== countryId || run.points.length >= MOST_BENDS)
      runs.push({ countryId, points: [from, to] });
    // A border within one country is left out of the line.
    else run.points.splice(run.points.length - Number(!wasBend), 1, to);
    [from, wasBend] = [to, isBend];
  }
  return runs.map(({ countryId, points }, at) => ({
    wayId: null,
    countryId,
    line: points.map(({ x, y }) => ({ x, y })),
    miles: Math.round(milesAlong(map, points) * 1e6) / 1e6,
    end: { ...((isWhole && at === runs.length - 1 && end) || (points.at(-1) as Point)) },
  }));
}
