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
import { type Arc, type Spot, spotAt, type Spots, spotsOf } from './spots';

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
  /** By spot, if it was reached along a way. */
  arcs: (Arc | undefined)[];
  /** The nodes that have a cost, which are the first `count`. */
  reached: Int32Array;
  count: number;
}

function roomFor(size: number, spots: number, spent?: Room): Room {
  if (spent?.costs.length !== size || spent.arcs.length !== spots) {
    const [previous, reached] = [new Int32Array(size), new Int32Array(size)];
    const arcs = Array<Arc | undefined>(spots).fill(undefined);
    return {
      costs: new Float64Array(size).fill(Infinity),
      previous,
      isDone: new Uint8Array(size),
      arcs,
      reached,
      count: 0,
    };
  }
  while (spent.count > 0) {
    const node = spent.reached[--spent.count] ?? 0;
    spent.costs[node] = Infinity;
    if (node < spots) spent.arcs[node] = undefined;
  }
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
  /** By way: the days of one step. */
  private readonly stepCosts = new Map<number, number>();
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
    const { all, raster } = this.spots;
    this.start = spotAt(raster, from, pointOf(atlas, from) ?? null);
    this.startNode = all.length;
    this.room = roomFor(all.length + 1 + raster.size, all.length, spent);
    this.costs = this.room.costs;
    this.countries = raster.countriesOf(hexes);
    const miles = hexMiles(map);
    hexes.countryIds.forEach((id, value) => {
      const country = byId(countries, id);
      if (country && !country.impassable) this.hexCosts[value] = costOf.ofMile(country) * miles;
    });
    const unit = regularGrid({ shape: grid.shape, offset: 'odd' }, 1);
    this.headings = SIDES.map((side) => centreOf(unit, neighbourOf(unit, { col: 0, row: 0 }, side)));
    this.leaveStart(from);
  }

  nodeOfCell(cell: number): number {
    return this.startNode + 1 + cell;
  }

  nodeOfPlace(placeId: string | undefined): number {
    return placeId === undefined ? NONE : (this.spots.indexes.get(placeId) ?? NONE);
  }

  *spotsIn(cell: number): Generator<number> {
    const { firstIn, nextIn } = this.spots;
    for (let at = firstIn[cell] ?? NONE; at !== NONE; at = nextIn[at] ?? NONE) yield at;
  }

  /**
   * Runs until the goal is reached, and gives the node at which it was. The goal is a spot, or a cell, for which a
   * spot in it that is reached by a way will do. Without one, it finds the cost of all that lies within `limit`.
   */
  run(goal = NONE, limit = Infinity): number {
    const { queue, costs, startNode, spots, room } = this;
    const [change, goalCell] = [goal === NONE ? 0 : CHANGE, goal - startNode - 1];
    if (goal !== NONE) this.aimAt(goal);
    while (queue.length > 0) {
      const node = queue.pop() ?? NONE;
      const cost = costs[node] ?? 0;
      if (cost > limit) break;
      if (room.isDone[node]) continue;
      room.isDone[node] = 1;
      if (node === goal) return node;
      if (node > startNode) {
        this.leaveCentre(node, goal);
        continue;
      }
      const spot = spots.all[node] ?? this.start;
      for (const arc of spot.arcs) this.follow(node, cost, arc);
      if (spot.cell === NONE || (node !== startNode && !room.arcs[node])) continue;
      if (node !== startNode && spot.cell === goalCell) return node;
      this.leaveSpot(node, spot, cost + (node === startNode ? 0 : change), goal);
    }
    return NONE;
  }

  private leaveStart(from: Position): void {
    const { all } = this.spots;
    const place = this.nodeOfPlace(placeIdOf(from));
    if (place !== NONE) {
      [this.costs[place], this.start.arcs] = [0, all[place]?.arcs ?? []];
      this.room.reached[this.room.count++] = place;
    }
    if ('steps' in from) {
      const way = this.atlas.ways.findIndex(({ id }) => id === from.wayId);
      const isUnderfoot = (arc: Arc): boolean =>
        arc.way === way && arc.to !== from.steps && (from.steps - arc.from) * (arc.to - from.steps) >= 0;
      for (const { arcs } of all)
        for (const arc of arcs) if (isUnderfoot(arc)) this.start.arcs.push({ ...arc, from: from.steps });
    }
    this.reach(this.startNode, NONE, 0);
  }

  private reach(node: number, from: number, cost: number, arc?: Arc): void {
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

  private follow(node: number, cost: number, arc: Arc): void {
    const way = this.atlas.ways[arc.way] as Way;
    let perStep = this.stepCosts.get(arc.way);
    if (perStep === undefined) this.stepCosts.set(arc.way, (perStep = this.costOf.ofWay(way) / stepsOf(way)));
    this.reach(arc.head, node, cost + Math.abs(arc.to - arc.from) * perStep, arc);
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
    atlas.ways.forEach((way, at) => (days = Math.min(days, this.costOf.ofWay(way) / (spots.spans[at] ?? 0))));
    if (days < Infinity) Object.assign(this.aim, { x: to.x, y: to.y, days });
  }

  /** The days that must at least remain from a node to anywhere in the goal's hex. */
  private leastLeft(node: number): number {
    const { aim, spots, startNode } = this;
    if (aim.days === 0) return 0;
    const { xs, ys, unit } = spots.raster;
    const point = node < startNode ? spots.all[node]?.point : undefined;
    if (node <= startNode && !point) return 0;
    const x = ((point ? point.x : (xs[node - startNode - 1] as number)) - aim.x) / unit.x;
    const y = ((point ? point.y : (ys[node - startNode - 1] as number)) - aim.y) / unit.y;
    return aim.days * Math.max(0, Math.sqrt(x * x + y * y) - 1);
  }

  /** The days to cross so many hexes' width of a cell's country. Even water takes none if it is only touched. */
  private across(cell: number, span: number): number {
    return span > SLIVER ? span * (this.hexCosts[this.countries[cell] ?? BEYOND] ?? Infinity) : 0;
  }

  /** The days between a spot and the centre of the hex on one side of its own. */
  private link({ cell, x, y }: Spot, side: number, other: number): number {
    const own = x * x + y * y;
    if (side === OWN) return this.across(cell, Math.sqrt(own));
    const heading = this.headings[side] as Point;
    const further = 1 - 2 * (x * heading.x + y * heading.y);
    const span = Math.sqrt(own + further);
    const inOwn = (span * further) / (1 + further);
    return this.across(cell, inOwn) + this.across(other, span - inOwn);
  }

  private leaveSpot(node: number, spot: Spot, cost: number, goal: number): void {
    const { raster, all } = this.spots;
    const steps = raster.stepsFrom(spot.cell);
    for (let side = 0; side <= OWN; side++) {
      const cell = spot.cell + (steps[side] ?? 0);
      if (this.across(cell, 1) < Infinity)
        this.reach(this.nodeOfCell(cell), node, cost + this.link(spot, side, cell));
    }
    // Within one hex there is no need to go by its centre.
    const others =
      node === this.startNode ? [...this.spotsIn(spot.cell)] : all[goal]?.cell === spot.cell ? [goal] : [];
    for (const other of this.across(spot.cell, 1) < Infinity ? others : []) {
      const { x, y } = all[other] as Spot;
      this.reach(other, node, cost + this.across(spot.cell, Math.hypot(x - spot.x, y - spot.y)) + STRAYING);
    }
  }

  private leaveCentre(node: number, goal: number): void {
    const { costs, countries, hexCosts, spots, straight } = this;
    const cell = node - this.startNode - 1;
    const steps = spots.raster.stepsFrom(cell);
    const own = hexCosts[countries[cell] ?? BEYOND] ?? Infinity;
    const off =
      (spots.raster.xs[cell] ?? 0) * straight.x + (spots.raster.ys[cell] ?? 0) * straight.y - straight.at;
    const cost = (costs[node] ?? 0) + STRAYING * Math.abs(off);
    for (let side = 0; side < OWN; side++) {
      const step = steps[side] ?? 0;
      const total = cost + (own + (hexCosts[countries[cell + step] ?? BEYOND] ?? Infinity)) / 2;
      if (total < (costs[node + step] ?? 0)) this.reach(node + step, node, total);
    }
    if (spots.isNear[cell]) this.reachSpotsAbout(node, cost, goal);
  }

  private reachSpotsAbout(node: number, cost: number, goal: number): void {
    const { raster, all, firstIn, nextIn } = this.spots;
    const cell = node - this.startNode - 1;
    const steps = raster.stepsFrom(cell);
    for (let side = 0; side <= OWN; side++)
      for (let at = firstIn[cell + (steps[side] ?? 0)] ?? NONE; at !== NONE; at = nextIn[at] ?? NONE) {
        const leaving = cost + (at === goal || goal === NONE ? 0 : CHANGE);
        const facing = side === OWN ? OWN : (side + 3) % 6;
        if (leaving < (this.costs[at] ?? 0))
          this.reach(at, node, leaving + this.link(all[at] as Spot, facing, cell));
      }
  }

  pointOfNode(node: number): Point | null {
    const [{ all, raster }, cell] = [this.spots, node - this.startNode - 1];
    return cell < 0 ? (all[node] ?? this.start).point : { x: raster.xs[cell] ?? 0, y: raster.ys[cell] ?? 0 };
  }
}
