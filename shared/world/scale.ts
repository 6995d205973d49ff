import { byId } from '../core';
import type { Place, Point, Way, WorldMap } from '../model';
import { acrossOf, spanInHexes } from './grid';
import { between } from './plane';

/** From one hex's centre to the next. Rounded, so that a size which was typed comes back as it was. */
export function hexMiles({ grid, milesPerUnit }: WorldMap): number {
  return Number((acrossOf(grid) * milesPerUnit).toPrecision(10));
}

/** As the crow flies. */
export function milesBetween(map: WorldMap, a: Point, b: Point): number {
  return spanInHexes(map.grid, a, b) * hexMiles(map);
}

export function milesAlong(map: WorldMap, line: readonly Point[]): number {
  let span = 0;
  for (let at = 1; at < line.length; at++)
    span += spanInHexes(map.grid, line[at - 1] as Point, line[at] as Point);
  return span * hexMiles(map);
}

/** A way on the map, from its `fromId` end. Undefined unless both its places are pinned. */
export function lineOfWay(places: readonly Place[], { fromId, toId, bends }: Way): Point[] | undefined {
  const [from, to] = [byId(places, fromId)?.onMap, byId(places, toId)?.onMap];
  return from && to ? [from, ...bends, to] : undefined;
}

/** The part of a line between two shares of its length. It runs backwards if `to` is the smaller. */
export function partOfLine({ grid }: WorldMap, line: readonly Point[], from: number, to: number): Point[] {
  const reached = [0];
  for (let at = 1; at < line.length; at++)
    reached.push((reached[at - 1] ?? 0) + spanInHexes(grid, line[at - 1] as Point, line[at] as Point));
  const length = reached.at(-1) ?? 0;
  function pointAt(span: number): Point {
    const next = reached.findIndex((one) => one > span);
    if (next <= 0) return line.at(next) as Point;
    const [start = 0, end = 0] = [reached[next - 1], reached[next]];
    return between(line[next - 1] as Point, line[next] as Point, (span - start) / (end - start));
  }
  const [low, high] = [Math.min(from, to) * length, Math.max(from, to) * length];
  const inside = line.filter((_point, at) => (reached[at] ?? 0) > low && (reached[at] ?? 0) < high);
  const part = [pointAt(low), ...inside, pointAt(high)];
  return from <= to ? part : part.reverse();
}

/** The point that is a share of the way along a line. */
export function pointOnLine(map: WorldMap, line: readonly Point[], share: number): Point {
  return partOfLine(map, line, share, share)[0] as Point;
}
