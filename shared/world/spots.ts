import isEqual from 'fast-deep-equal/es6/index.js';
import type { Grid, Hex, Hexes, Place, Point, Position, Way } from '../model';
import { centreOf, hexAt, hexesAlong, isSameHex, spanInHexes } from './grid';
import { between } from './plane';
import { stepsAlong, stepsOf } from './position';
import { NONE, Raster } from './raster';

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
  /** Of each place among them, by its id. */
  indexes: Map<string, number>;
  /** By cell, the first spot in it, and by spot, the next in the same cell. */
  firstIn: Int32Array;
  nextIn: Int32Array;
  /** By cell: 1 if a spot is in it or beside it. */
  isNear: Uint8Array;
  /** By way: the most hexes that its length could cover. Infinity if it leads off the map. */
  spans: Float64Array;
}

export function spotAt(raster: Raster, position: Position, point: Point | null): Spot {
  const { grid, xs, ys, unit } = raster;
  const cell = point ? raster.cellOf(hexAt(grid, point)) : NONE;
  if (!point || cell === NONE) return { position, point, cell, x: 0, y: 0, arcs: [] };
  const x = (point.x - (xs[cell] ?? 0)) / unit.x;
  const y = (point.y - (ys[cell] ?? 0)) / unit.y;
  return { position, point, cell, x, y, arcs: [] };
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

const keptStops = new WeakMap<Way, { start: Point; end: Point; raster: Raster; spots: Spot[] }>();

/** In order from its `fromId` end. They are kept, so that an edit to one way does not measure all again. */
function spotsOn(way: Way, start: Point, end: Point, raster: Raster): Spot[] {
  const old = keptStops.get(way);
  if (old?.start === start && old.end === end && old.raster === raster) return old.spots;
  const { stops, length } = stopsAlong(raster.grid, [start, ...way.bends, end]);
  const spots = stops.map(({ point, along }) =>
    spotAt(raster, { wayId: way.id, steps: Math.round((along / length) * stepsOf(way)) }, point),
  );
  keptStops.set(way, { start, end, raster, spots });
  return spots;
}

function findSpots(places: readonly Place[], ways: readonly Way[], raster: Raster): Spots {
  const all = places.map(({ id, onMap }) => spotAt(raster, { placeId: id }, onMap));
  const indexes = new Map(places.map(({ id }, index) => [id, index]));
  const spans = new Float64Array(ways.length);
  ways.forEach((way, index) => {
    const [first = NONE, last = NONE] = [indexes.get(way.fromId), indexes.get(way.toId)];
    const [start, end, whole] = [all[first]?.point, all[last]?.point, stepsOf(way)];
    let [tail, from] = [first, 0];
    function lead(head: number, to: number): void {
      all[tail]?.arcs.push({ way: index, from, to, head });
      if (!way.oneWay) all[head]?.arcs.push({ way: index, from: to, to: from, head: tail });
      const [a, b] = [all[tail]?.point, all[head]?.point];
      const span = a && b ? spanInHexes(raster.grid, a, b) : Infinity;
      // The quickest part stands for the whole.
      spans[index] = Math.max(spans[index] ?? 0, (span * whole) / (to - from));
      tail = head;
      from = to;
    }
    // Nobody boards a ship or a coach between its stops.
    for (const { position, point, cell, x, y } of start && end && !way.transport
      ? spotsOn(way, start, end, raster)
      : []) {
      const steps = stepsAlong(way, position);
      if (steps > from && steps < whole) lead(all.push({ position, point, cell, x, y, arcs: [] }) - 1, steps);
    }
    lead(last, whole);
  });
  const [firstIn, nextIn] = [new Int32Array(raster.size).fill(NONE), new Int32Array(all.length)];
  const isNear = new Uint8Array(raster.size);
  all.forEach(({ cell }, index) => {
    if (cell === NONE) return;
    nextIn[index] = firstIn[cell] ?? NONE;
    firstIn[cell] = index;
    for (const step of raster.stepsFrom(cell)) isNear[cell + step] = 1;
  });
  return { raster, all, indexes, firstIn, nextIn, isNear, spans };
}

let kept: { places: readonly Place[]; ways: readonly Way[]; spots: Spots } | undefined;

/** Those of the last world asked about are kept, until a place, a way or the grid changes. */
export function spotsOf(places: readonly Place[], ways: readonly Way[], grid: Grid, hexes: Hexes): Spots {
  const bounds = { first: hexes.first, columns: hexes.columns, rows: hexes.rows };
  const old = kept?.spots.raster;
  const raster = old && isEqual([old.grid, old.bounds], [grid, bounds]) ? old : new Raster(grid, bounds);
  if (kept?.places !== places || kept.ways !== ways || raster !== old)
    kept = { places, ways, spots: findSpots(places, ways, raster) };
  return kept.spots;
}
