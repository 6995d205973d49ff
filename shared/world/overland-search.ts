import FlatQueue from 'flatqueue';
import type { Country, Hexes, Point, Position, Way, WorldMap } from '../model';
import { byId } from '../core';
import { SLIVER } from './crossings';
import { acrossOf, centreOf, neighbourOf, regularGrid, SIDES, spanInHexes } from './grid';
import type { Atlas } from './legs';
import { pointOf } from './on-map';
import { placeIdOf, stepsOf } from './position';
import { BEYOND, NONE } from './raster';
import type { CostOf } from './routes';
import { hexMiles } from './scale';
import { type Spot, spotAt, type Spots, spotsOf } from './spots';

/** The days that things take. Infinity bars them. */
export interface Costs {
  ofWay: CostOf;
  /** Of one mile across a country. */
  ofMile: (country: Country) => number;
}

export type HexAtlas = Atlas & { map: WorldMap & { hexes: Hexes } };

export function hasHexes(atlas: Atlas): atlas is HexAtlas {
  return Boolean(atlas.map?.hexes);
}

/** Joining or leaving a way must save this many days, so that a route does not dart on and off a winding road. */
const CHANGE = 1 / 64;
/** Days for each hex by which a step is off the straight line. It only parts routes that take equally long. */
const STRAYING = 1e-7;
/** The straight line is moved by this much of a hex, so that the same side wins a tie in both directions. */
const NUDGE = { x: 0.00113, y: 0.00271 };
/** In hexes. A search for a goal that is nearer is over before it could have looked at every way. */
const FAR = 40;
/** As a side of a spot's hex: the hex itself. */
const OWN = 6;

/** What a search writes in, by node. The next may take it over, and so pays for what it visits and not for the map. */
export interface Room {
  costs: Float64Array;
  previous: Int32Array;
  /** 1 once it has been left at its present cost. */
  isDone: Uint8Array;
  /** By spot: the arc by which it was reached, or NONE. */
  arcs: Int32Array;
  /** By way: the days of one step, or 0 until they are needed. */
  stepCosts: Float64Array;
  /** The nodes that have a cost, which are the first `count`. */
  reached: Int32Array;
  count: number;
}

function roomFor(size: number, spots: number, ways: number, spent?: Room): Room {
  if (spent?.costs.length !== size || spent.arcs.length !== spots || spent.stepCosts.length !== ways) {
    const [previous, reached] = [new Int32Array(size), new Int32Array(size)];
    const arcs = new Int32Array(spots).fill(NONE);
    return {
      costs: new Float64Array(size).fill(Infinity),
      previous,
      isDone: new Uint8Array(size),
      arcs,
      stepCosts: new Float64Array(ways),
      reached,
      count: 0,
    };
  }
  while (spent.count > 0) {
    const node = spent.reached[--spent.count] ?? 0;
    spent.costs[node] = Infinity;
    if (node < spots) spent.arcs[node] = NONE;
  }
  spent.stepCosts.fill(0);
  return spent;
}

/**
 * An A* search across ways and hexes. Its nodes are the spots, then the start, then the centres of the cells. A
 * spot that is reached across country can be left only by a way, so that it is never used to cut a corner.
 */
export class OverlandSearch {
  readonly spots: Spots;
  readonly start: Spot;
  /** The node of the start. A cell's is this, plus one, plus its number. */
  readonly startNode: number;
  readonly room: Room;
  readonly costs: Float64Array;
  private readonly queue = new FlatQueue<number>();
  private readonly countries: Uint8Array;
  /** By a cell's number in `countries`: the days from one centre to the next. */
  private readonly hexCosts = new Float64Array(BEYOND + 1).fill(Infinity);
  /** By side, a step of one hex. */
  private readonly headings: Point[];
  /** The straight line to the goal. A point is off it by `x` times its x, and `y` times its y, less `at`, in hexes. */
  private straight = { x: 0, y: 0, at: 0 };
  /** Where the goal is, and the fewest days in which anything covers a hex on the way there. */
  private readonly aim = { x: 0, y: 0, days: 0 };

  constructor(
    private readonly atlas: HexAtlas,
    from: Position,
    private readonly costOf: Costs,
    /** A search that is over, whose room this one takes. */
    spent?: Room,
  ) {
    const { places, ways, map, countries } = atlas;
    const { grid, hexes } = map;
    this.spots = spotsOf(places, ways, grid, hexes);
    const { count, raster } = this.spots;
    this.start = spotAt(raster, from, pointOf(atlas, from) ?? null);
    this.startNode = count;
    this.room = roomFor(count + 1 + raster.size, count, ways.length, spent);
    this.costs = this.room.costs;
    this.countries = raster.countriesOf(hexes);
    const miles = hexMiles(map);
    hexes.countryIds.forEach((id, value) => {
      const country = byId(countries, id);
      if (country && !country.impassable) this.hexCosts[value] = costOf.ofMile(country) * miles;
    });
    const unit = regularGrid({ shape: grid.shape, offset: 'odd' }, 1);
    this.headings = SIDES.map((side) => centreOf(unit, neighbourOf(unit, { col: 0, row: 0 }, side)));
    const place = this.nodeOfPlace(placeIdOf(from));
    if (place === NONE) return;
    this.costs[place] = 0;
    this.room.reached[this.room.count++] = place;
  }

  nodeOfCell(cell: number): number {
    return this.startNode + 1 + cell;
  }

  nodeOfPlace(placeId: string | undefined): number {
    return placeId === undefined ? NONE : (this.spots.indexes.get(placeId) ?? NONE);
  }

  /**
   * Runs until the goal is reached, and gives the node at which it was. The goal is a spot, or a cell, for which a
   * spot in it that is reached by a way will do. Without one, it finds the cost of all that lies within `limit`.
   */
  run(goal = NONE, limit = Infinity): number {
    const { queue, costs, startNode, spots, room } = this;
    const [change, goalCell] = [goal === NONE ? 0 : CHANGE, goal - startNode - 1];
    if (goal !== NONE) this.aimAt(goal);
    this.leaveStart();
    while (queue.length > 0) {
      const node = queue.pop() ?? NONE;
      if (room.isDone[node]) continue;
      const cost = costs[node] ?? 0;
      if (cost > limit) break;
      room.isDone[node] = 1;
      if (node === goal) return node;
      if (node > startNode) {
        this.leaveCentre(node, goal);
        continue;
      }
      this.followWays(node, node, cost);
      const cell = spots.cells[node] ?? NONE;
      if (cell === NONE || room.arcs[node] === NONE) continue;
      if (cell === goalCell) return node;
      const x = spots.offXs[node] ?? 0;
      const y = spots.offYs[node] ?? 0;
      this.leaveSpot(node, cell, x, y, cost + change);
      if (goal !== NONE && goal < startNode && spots.cells[goal] === cell)
        this.crossHex(node, cell, x, y, cost + change, goal);
    }
    return NONE;
  }

  private leaveStart(): void {
    const { startNode, spots, room } = this;
    const { position, cell, x, y } = this.start;
    this.costs[startNode] = 0;
    room.reached[room.count++] = startNode;
    this.followWays(startNode, this.nodeOfPlace(placeIdOf(position)), 0);
    if ('steps' in position) {
      const way = this.atlas.ways.findIndex(({ id }) => id === position.wayId);
      for (const arc of spots.arcsUnder(way, position.steps)) this.follow(startNode, 0, arc, position.steps);
    }
    if (cell === NONE) return;
    this.leaveSpot(startNode, cell, x, y, 0);
    for (const other of spots.in(cell)) this.crossHex(startNode, cell, x, y, 0, other);
  }

  private reach(node: number, from: number, cost: number, arc = NONE): void {
    const { costs, room } = this;
    const old = costs[node] ?? 0;
    if (!(cost < old)) return;
    if (old === Infinity) room.reached[room.count++] = node;
    costs[node] = cost;
    room.previous[node] = from;
    room.isDone[node] = 0;
    if (node < this.startNode) room.arcs[node] = arc;
    this.queue.push(node, cost + this.leastLeft(node));
  }

  private stepCostOf(index: number): number {
    const way = this.atlas.ways[index] as Way;
    return (this.room.stepCosts[index] ||= this.costOf.ofWay(way) / stepsOf(way));
  }

  private followWays(node: number, spot: number, cost: number): void {
    const { firstArcs, nextArcs, ends } = this.spots;
    for (let arc = firstArcs[spot] ?? NONE; arc !== NONE; arc = nextArcs[arc] ?? NONE)
      this.follow(node, cost, arc, ends[arc ^ 1] ?? 0);
  }

  /** `from` is in steps along the arc's way. */
  private follow(node: number, cost: number, arc: number, from: number): void {
    const { heads, ends, waysOfArcs } = this.spots;
    const days = Math.abs((ends[arc] ?? 0) - from) * this.stepCostOf(waysOfArcs[arc] ?? NONE);
    this.reach(heads[arc] ?? NONE, node, cost + days, arc);
  }

  private aimAt(goal: number): void {
    const { start, atlas, spots } = this;
    const [from, to, across] = [start.point, this.pointOfNode(goal), acrossOf(atlas.map.grid)];
    if (!from || !to || (from.x === to.x && from.y === to.y)) return;
    const length = Math.hypot(to.x - from.x, to.y - from.y) * across;
    const [x, y] = [(to.y - from.y) / length, (from.x - to.x) / length];
    this.straight = { x, y, at: (from.x + NUDGE.x * across) * x + (from.y + NUDGE.y * across) * y };
    if (spanInHexes(atlas.map.grid, from, to) < FAR) return;
    let days = Math.min(...this.hexCosts);
    atlas.ways.forEach(
      (way, at) => (days = Math.min(days, (this.stepCostOf(at) * stepsOf(way)) / (spots.spans[at] ?? 0))),
    );
    if (days < Infinity) Object.assign(this.aim, { x: to.x, y: to.y, days });
  }

  /** The days that must at least remain from a node to anywhere in the goal's hex. */
  private leastLeft(node: number): number {
    const { aim, spots, startNode } = this;
    if (aim.days === 0) return 0;
    const { raster } = spots;
    const cell = node - startNode - 1;
    const x = ((cell < 0 ? (spots.xs[node] as number) : raster.xOf(cell)) - aim.x) / raster.unit.x;
    const y = ((cell < 0 ? (spots.ys[node] as number) : raster.yOf(cell)) - aim.y) / raster.unit.y;
    const span = Math.sqrt(x * x + y * y);
    // It is NaN for a place that is not on the map.
    return span > 1 ? aim.days * (span - 1) : 0;
  }

  /** The days to cross so many hexes' width of a cell's country. Even water takes none if it is only touched. */
  private across(cell: number, span: number): number {
    return span > SLIVER ? span * (this.hexCosts[this.countries[cell] ?? BEYOND] ?? Infinity) : 0;
  }

  /** The days between a spot and the centre of the hex on one side of its own. */
  private link(cell: number, x: number, y: number, side: number, other: number): number {
    const own = x * x + y * y;
    if (side === OWN) return this.across(cell, Math.sqrt(own));
    const heading = this.headings[side] as Point;
    const further = 1 - 2 * (x * heading.x + y * heading.y);
    const span = Math.sqrt(own + further);
    const inOwn = (span * further) / (1 + further);
    return this.across(cell, inOwn) + this.across(other, span - inOwn);
  }

  private leaveSpot(node: number, cell: number, x: number, y: number, cost: number): void {
    const steps = this.spots.raster.stepsFrom(cell);
    for (let side = 0; side <= OWN; side++) {
      const other = cell + (steps[side] ?? 0);
      const centre = this.nodeOfCell(other);
      if (cost < (this.costs[centre] ?? 0) && this.across(other, 1) < Infinity)
        this.reach(centre, node, cost + this.link(cell, x, y, side, other));
    }
  }

  /** Within one hex there is no need to go by its centre. */
  private crossHex(node: number, cell: number, x: number, y: number, cost: number, other: number): void {
    const { offXs, offYs } = this.spots;
    const span = Math.hypot((offXs[other] ?? 0) - x, (offYs[other] ?? 0) - y);
    if (this.across(cell, 1) < Infinity) this.reach(other, node, cost + this.across(cell, span) + STRAYING);
  }

  private leaveCentre(node: number, goal: number): void {
    const { costs, countries, hexCosts, spots, straight } = this;
    const cell = node - this.startNode - 1;
    const steps = spots.raster.stepsFrom(cell);
    const own = hexCosts[countries[cell] ?? BEYOND] ?? Infinity;
    const off = spots.raster.xOf(cell) * straight.x + spots.raster.yOf(cell) * straight.y - straight.at;
    const cost = (costs[node] ?? 0) + STRAYING * Math.abs(off);
    for (let side = 0; side < OWN; side++) {
      const step = steps[side] ?? 0;
      const total = cost + (own + (hexCosts[countries[cell + step] ?? BEYOND] ?? Infinity)) / 2;
      if (total < (costs[node + step] ?? 0)) this.reach(node + step, node, total);
    }
    if (spots.isNear[cell]) this.reachSpotsAbout(node, steps, cost, goal);
  }

  private reachSpotsAbout(node: number, steps: Int32Array, cost: number, goal: number): void {
    const { firstIn, nextIn, offXs, offYs } = this.spots;
    const cell = node - this.startNode - 1;
    for (let side = 0; side <= OWN; side++) {
      const other = cell + (steps[side] ?? 0);
      for (let at = firstIn[other] ?? NONE; at !== NONE; at = nextIn[at] ?? NONE) {
        const leaving = cost + (at === goal || goal === NONE ? 0 : CHANGE);
        const facing = side === OWN ? OWN : (side + 3) % 6;
        if (leaving < (this.costs[at] ?? 0))
          this.reach(at, node, leaving + this.link(other, offXs[at] ?? 0, offYs[at] ?? 0, facing, cell));
      }
    }
  }

  /** Undefined for the centre of a cell. */
  spotOfNode(node: number): Spot | undefined {
    return node < this.startNode ? this.spots.at(node) : undefined;
  }

  pointOfNode(node: number): Point | null {
    const [{ raster }, cell] = [this.spots, node - this.startNode - 1];
    return cell < 0
      ? (this.spotOfNode(node) ?? this.start).point
      : { x: raster.xOf(cell), y: raster.yOf(cell) };
  }
}
