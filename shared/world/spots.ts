import isEqual from 'fast-deep-equal/es6/index.js';
import type { Grid, Hexes, Place, Point, Position, Way } from '../model';
import { hexAt } from './grid';
import { stepsOf } from './position';
import { NONE, Raster } from './raster';
import { STOP, type WayStops, stopsOn } from './way-stops';

/** Where a way can be joined or left: a place, or the point at which the way comes nearest the centre of a hex. */
export interface Spot {
  position: Position;
  point: Point | null;
  /** NONE if it is not on the hexes. */
  cell: number;
  /** From the centre of its hex, in hexes. */
  x: number;
  y: number;
}

export function spotAt(raster: Raster, position: Position, point: Point | null): Spot {
  const { grid, unit } = raster;
  const cell = point ? raster.cellOf(hexAt(grid, point)) : NONE;
  if (!point || cell === NONE) return { position, point, cell, x: 0, y: 0 };
  const x = (point.x - raster.xOf(cell)) / unit.x;
  const y = (point.y - raster.yOf(cell)) / unit.y;
  return { position, point, cell, x, y };
}

/**
 * A world's spots and the parts of ways between them. The places come first, in their order, and then the points on
 * ways. Arc 2n runs along a part of a way, and arc 2n + 1 against it. All is in flat arrays, since it is made anew
 * after any edit.
 */
export class Spots {
  readonly count: number;
  /** Of each place, by its id. */
  readonly indexes = new Map<string, number>();
  /** By spot: its cell, its point or NaN, and how far that is from the centre of its hex, in hexes. */
  readonly cells: Int32Array;
  readonly xs: Float64Array;
  readonly ys: Float64Array;
  readonly offXs: Float64Array;
  readonly offYs: Float64Array;
  /** By spot, the first arc that leads from it, and by arc, the next from the same spot. */
  readonly firstArcs: Int32Array;
  readonly nextArcs: Int32Array;
  /** By arc: the spot that it leads to, that spot's steps from the way's `fromId` end, and the way's index. */
  readonly heads: Int32Array;
  readonly ends: Float64Array;
  readonly waysOfArcs: Int32Array;
  /** By cell, the first spot in it, and by spot, the next in the same cell. */
  readonly firstIn: Int32Array;
  readonly nextIn: Int32Array;
  /** By cell: 1 if a spot is in it or beside it. */
  readonly isNear: Uint8Array;
  /** By way: the most hexes that its length could cover. Infinity if it leads off the map. */
  readonly spans: Float64Array;
  /** By way: the places at its ends, and its stops if both are on the map. */
  private readonly firsts: Int32Array;
  private readonly lasts: Int32Array;
  private readonly stops: (WayStops | undefined)[];

  constructor(
    private readonly places: readonly Place[],
    private readonly ways: readonly Way[],
    readonly raster: Raster,
    /** Those of the same hexes before an edit. */
    old?: Spots,
  ) {
    places.forEach(({ id }, index) => this.indexes.set(id, index));
    this.firsts = new Int32Array(ways.length);
    this.lasts = new Int32Array(ways.length);
    this.stops = ways.map((way, index) => this.measure(way, index, old));
    const count = this.stops.reduce(
      (all, stops) => all + (stops?.numbers.length ?? 0) / STOP.size,
      places.length,
    );
    const arcCount = 2 * (count - places.length + ways.length);
    this.count = count;
    this.cells = new Int32Array(count);
    this.xs = new Float64Array(count);
    this.ys = new Float64Array(count);
    this.offXs = new Float64Array(count);
    this.offYs = new Float64Array(count);
    this.firstArcs = new Int32Array(count).fill(NONE);
    this.nextArcs = new Int32Array(arcCount);
    this.heads = new Int32Array(arcCount);
    this.ends = new Float64Array(arcCount);
    this.waysOfArcs = new Int32Array(arcCount);
    this.firstIn = new Int32Array(raster.size).fill(NONE);
    this.nextIn = new Int32Array(count);
    this.isNear = new Uint8Array(raster.size);
    this.spans = new Float64Array(ways.length);

    places.forEach(({ onMap }, spot) =>
      this.put(
        spot,
        onMap ? raster.cellOf(hexAt(raster.grid, onMap)) : NONE,
        onMap?.x ?? NaN,
        onMap?.y ?? NaN,
      ),
    );
    this.addWays();
    this.listArcs();
  }

  at(spot: number): Spot {
    const [x = NaN, y = NaN, place] = [this.xs[spot], this.ys[spot], this.places[spot]];
    const arc = this.firstArcs[spot] ?? NONE;
    return {
      position: place
        ? { placeId: place.id }
        : { wayId: (this.ways[this.waysOfArcs[arc] ?? NONE] as Way).id, steps: this.ends[arc ^ 1] ?? 0 },
      point: Number.isNaN(x) ? null : { x, y },
      cell: this.cells[spot] ?? NONE,
      x: this.offXs[spot] ?? 0,
      y: this.offYs[spot] ?? 0,
    };
  }

  *in(cell: number): Generator<number> {
    for (let spot = this.firstIn[cell] ?? NONE; spot !== NONE; spot = this.nextIn[spot] ?? NONE) yield spot;
  }

  /** The arcs that can be followed from a point of a way. */
  *arcsUnder(way: number, steps: number): Generator<number> {
    const { waysOfArcs, ends } = this;
    for (let arc = waysOfArcs.indexOf(way); waysOfArcs[arc] === way; arc++) {
      const [from = 0, to = 0] = [ends[arc ^ 1], ends[arc]];
      if (this.isOpen(arc) && to !== steps && (steps - from) * (to - steps) >= 0) yield arc;
    }
  }

  private measure(way: Way, index: number, old: Spots | undefined): WayStops | undefined {
    const { places, firsts, lasts } = this;
    let first = old?.firsts[index] ?? NONE;
    let last = old?.lasts[index] ?? NONE;
    const isAsBefore =
      old?.ways[index] === way && old.places[first] === places[first] && old.places[last] === places[last];
    if (!isAsBefore) {
      first = this.indexes.get(way.fromId) ?? NONE;
      last = this.indexes.get(way.toId) ?? NONE;
    }
    firsts[index] = first;
    lasts[index] = last;
    if (isAsBefore) return old.stops[index];
    const [start, end] = [places[first]?.onMap, places[last]?.onMap];
    return start && end ? stopsOn(way, start, end, this.raster) : undefined;
  }

  private isOpen(arc: number): boolean {
    return !(arc & 1 && this.ways[this.waysOfArcs[arc] ?? NONE]?.oneWay);
  }

  private put(spot: number, cell: number, x: number, y: number): void {
    const { raster, isNear } = this;
    this.cells[spot] = cell;
    this.xs[spot] = x;
    this.ys[spot] = y;
    if (cell === NONE) return;
    this.offXs[spot] = (x - raster.xOf(cell)) / raster.unit.x;
    this.offYs[spot] = (y - raster.yOf(cell)) / raster.unit.y;
    this.nextIn[spot] = this.firstIn[cell] ?? NONE;
    this.firstIn[cell] = spot;
    const steps = raster.stepsFrom(cell);
    for (let side = 0; side < steps.length; side++) isNear[cell + (steps[side] ?? 0)] = 1;
  }

  private addWays(): void {
    const { ways, stops, firsts, lasts, heads, ends, waysOfArcs } = this;
    let [spot, arc] = [this.places.length, 0];
    for (let way = 0; way < ways.length; way++) {
      const numbers = stops[way]?.numbers ?? [];
      const firstArc = arc;
      heads[arc + 1] = firsts[way] ?? NONE;
      for (let at = 0; at < numbers.length; at += STOP.size, arc += 2, spot++) {
        this.put(spot, numbers[at + STOP.cell] ?? NONE, numbers[at + STOP.x] ?? 0, numbers[at + STOP.y] ?? 0);
        heads[arc] = heads[arc + 3] = spot;
        ends[arc] = ends[arc + 3] = numbers[at + STOP.steps] ?? 0;
      }
      heads[arc] = lasts[way] ?? NONE;
      ends[arc] = stepsOf(ways[way] as Way);
      arc += 2;
      for (let own = firstArc; own < arc; own++) waysOfArcs[own] = way;
      this.spans[way] = stops[way]?.span ?? Infinity;
    }
  }

  private listArcs(): void {
    const { heads, firstArcs, nextArcs } = this;
    for (let arc = heads.length - 1; arc >= 0; arc--) {
      const tail = heads[arc ^ 1] ?? NONE;
      if (tail === NONE || !this.isOpen(arc)) continue;
      nextArcs[arc] = firstArcs[tail] ?? NONE;
      firstArcs[tail] = arc;
    }
  }
}

let kept: { places: readonly Place[]; ways: readonly Way[]; spots: Spots } | undefined;

/** Those of the last world asked about are kept, until a place, a way or the grid changes. */
export function spotsOf(places: readonly Place[], ways: readonly Way[], grid: Grid, hexes: Hexes): Spots {
  const bounds = { first: hexes.first, columns: hexes.columns, rows: hexes.rows };
  const old = kept?.spots.raster;
  const raster = old && isEqual([old.grid, old.bounds], [grid, bounds]) ? old : new Raster(grid, bounds);
  if (kept?.places !== places || kept.ways !== ways || raster !== old)
    kept = { places, ways, spots: new Spots(places, ways, raster, raster === old ? kept?.spots : undefined) };
  return kept.spots;
}
