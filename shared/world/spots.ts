import isEqual from 'fast-deep-equal/es6/index.js';
import type { Grid, Hex, Hexes, Place, Point, Position, Way } from '../model';
import { centreOf, hexAt, hexesAlong, isSameHex, regularGrid, spanInHexes } from './grid';
import { stepsOf } from './position';
import { NONE, Raster } from './raster';
import { between } from './scale';

/** Where a way can be joined or left: a place, or the point at which the way comes nearest the centre of a hex. */
export interface Spot {
  position: Position;
  point: Point | null;
  /** NONE if it is not on the hexes. */
  cell: number;
  /** From the centre of its hex, in hexes. */
  x: number;
  y: number;
  /** The parts of ways that lead from it. */
  arcs: Arc[];
}

/** Part of a way, in one direction. */
export interface Arc {
  /** Its index among the ways. */
  way: number;
  /** Steps from the way's `fromId` end. */
  from: number;
  to: number;
  /** The index of the spot that it leads to. */
  head: number;
}

export interface Spots {
  raster: Raster;
  /** The places in their order, and then the points on ways. */
  all: Spot[];
  /** By cell, the first spot in it, and by spot, the next in the same cell. */
  firstIn: Int32Array;
  nextIn: Int32Array;
}

export function spotAt(grid: Grid, raster: Raster, position: Position, point: Point | null): Spot {
  if (!point) return { position, point, cell: NONE, x: 0, y: 0, arcs: [] };
  const [hex, unit] = [hexAt(grid, point), regularGrid(grid, 1).spacing];
  const centre = centreOf(grid, hex);
  const x = ((point.x - centre.x) / grid.spacing.x) * unit.x;
  const y = ((point.y - centre.y) / grid.spacing.y) * unit.y;
  return { position, point, cell: raster.cellOf(hex), x, y, arcs: [] };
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
    const [a, b] = [line[at - 1] as Point, line[at] as Point];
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

function findSpots(places: readonly Place[], ways: readonly Way[], grid: Grid, raster: Raster): Spots {
  const all = places.map(({ id, onMap }) => spotAt(grid, raster, { placeId: id }, onMap));
  const indexes = new Map(places.map(({ id }, index) => [id, index]));
  ways.forEach((way, index) => {
    const [first = NONE, last = NONE] = [indexes.get(way.fromId), indexes.get(way.toId)];
    const [start, end, whole] = [all[first]?.point, all[last]?.point, stepsOf(way)];
    let [tail, from] = [first, 0];
    function lead(head: number, to: number): void {
      all[tail]?.arcs.push({ way: index, from, to, head });
      if (!way.oneWay) all[head]?.arcs.push({ way: index, from: to, to: from, head: tail });
      [tail, from] = [head, to];
    }
    // Nobody boards a ship or a coach between its stops.
    const { stops, length } = stopsAlong(
      grid,
      start && end && !way.transport ? [start, ...way.bends, end] : [],
    );
    for (const { point, along } of stops) {
      const steps = Math.round((along / length) * whole);
      if (steps > from && steps < whole)
        lead(all.push(spotAt(grid, raster, { wayId: way.id, steps }, point)) - 1, steps);
    }
    lead(last, whole);
  });
  const [firstIn, nextIn] = [new Int32Array(raster.size).fill(NONE), new Int32Array(all.length)];
  all.forEach(({ cell }, index) => {
    if (cell === NONE) return;
    nextIn[index] = firstIn[cell] ?? NONE;
    firstIn[cell] = index;
  });
  return { raster, all, firstIn, nextIn };
}

const kept = new WeakMap<readonly Way[], { places: readonly Place[]; layout: unknown; spots: Spots }>();

/** They are kept until a place, a way or the grid changes. */
export function spotsOf(places: readonly Place[], ways: readonly Way[], grid: Grid, hexes: Hexes): Spots {
  const bounds = { first: hexes.first, columns: hexes.columns, rows: hexes.rows };
  const [old, layout] = [kept.get(ways), [grid, bounds, places.length, ways.length]];
  if (old?.places === places && isEqual(old.layout, layout)) return old.spots;
  const spots = findSpots(places, ways, grid, new Raster(grid, bounds));
  kept.set(ways, { places, layout, spots });
  return spots;
}
