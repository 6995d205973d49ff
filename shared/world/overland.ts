import isEqual from 'fast-deep-equal/es6/index.js';
import type { Hex, Hop, Place, Point, Position, Way } from '../model';
import { crossingsAlong, SLIVER } from './crossings';
import { hexAt } from './grid';
import { isSameHop } from './hops';
import { pointOf } from './on-map';
import { type Costs, type HexAtlas, OverlandSearch, type Room } from './overland-search';
import { NONE } from './raster';
import type { Spot } from './spots';

/** Whether travellers would stop at a place on coming to its hex. */
export type IsStop = (place: Place) => boolean;

const offCentre = ({ x, y }: Spot): number => Math.hypot(x, y);

/** The spots in a cell that are such places, or else points on ways, nearest its centre first. */
function stopsIn(search: OverlandSearch, { places }: HexAtlas, cell: number, isStop: IsStop): number[] {
  const off = (at: number): number => offCentre(search.spots.at(at)) + Number(at >= places.length);
  return [...search.spots.in(cell)]
    .filter((at) => at >= places.length || isStop(places[at] as Place))
    .sort((a, b) => off(a) - off(b));
}

/** A point stands for its hex, or for the place in that hex. */
function goalNode(search: OverlandSearch, atlas: HexAtlas, goal: Position, isStop: IsStop): number {
  if ('placeId' in goal) return search.nodeOfPlace(goal.placeId);
  const point = pointOf(atlas, goal);
  const cell = point ? search.spots.raster.cellOf(hexAt(atlas.map.grid, point)) : NONE;
  if (cell === NONE) return NONE;
  const [nearest = Infinity] = stopsIn(search, atlas, cell, isStop);
  return nearest < atlas.places.length ? nearest : search.nodeOfCell(cell);
}

/** A route that passes through the centre of a hex stops at a place there, and one that ends there may end on a way. */
function stopAtCentre(
  search: OverlandSearch,
  atlas: HexAtlas,
  node: number,
  isStop: IsStop,
  isLast: boolean,
): Position | undefined {
  const centred = stopsIn(search, atlas, node - search.nodeOfCell(0), isStop)
    .map((at) => search.spots.at(at))
    .find((spot) => offCentre(spot) < 10 * SLIVER && (isLast || 'placeId' in spot.position));
  return centred?.position ?? (isLast ? (search.pointOfNode(node) as Point) : undefined);
}

function hopsTo(search: OverlandSearch, atlas: HexAtlas, last: number, isStop: IsStop): Hop[] {
  const nodes: number[] = [];
  for (let node = last; node !== search.startNode; node = search.room.previous[node] ?? NONE)
    nodes.push(node);
  const hops: Hop[] = [];
  let [here, line] = [search.start.position, [search.start.point as Point]];
  for (const node of nodes.reverse()) {
    const [arc, point] = [search.room.arcs[node] ?? NONE, search.pointOfNode(node) as Point];
    const end = search.spotOfNode(node)?.position ?? stopAtCentre(search, atlas, node, isStop, node === last);
    line.push(point);
    if (!end) continue;
    if (arc !== NONE) {
      const { id, fromId, toId } = atlas.ways[search.spots.waysOfArcs[arc] ?? NONE] as Way;
      const hop = {
        wayId: id,
        toId: arc & 1 ? fromId : toId,
        ...('steps' in end && { end: { ...end } }),
      };
      hops.splice(hops.length - Number(isSameHop(hops.at(-1), hop)), 1, hop);
    } else if (!isEqual(end, here)) {
      const crossings = crossingsAlong(atlas.map, line, end);
      if ('x' in end && crossings[0]?.miles === 0) continue;
      hops.push(...crossings);
    }
    [here, line] = [end, [point]];
  }
  return hops;
}

let spent: Room | undefined;

/** The quickest hops by ways and across the hexes, if any lead there. */
export function findOverland(
  atlas: HexAtlas,
  from: Position,
  to: Position,
  costs: Costs,
  isStop: IsStop,
): Hop[] | undefined {
  const search = new OverlandSearch(atlas, from, costs, spent);
  spent = search.room;
  const goal = goalNode(search, atlas, to, isStop);
  if (goal === NONE) return undefined;
  if (isEqual(search.spotOfNode(goal)?.position, from)) return [];
  const last = search.run(goal);
  return last === NONE ? undefined : hopsTo(search, atlas, last, isStop);
}

interface Reach {
  toHex: (hex: Hex) => number;
  toPlace: (placeId: string) => number;
}

/** Gives the least cost of reaching any hex or place, which is Infinity beyond the limit. */
export function reachOverland(atlas: HexAtlas, from: Position, costs: Costs, limit = Infinity): Reach {
  const search = new OverlandSearch(atlas, from, costs);
  search.run(NONE, limit);
  const { cells, raster, indexes } = search.spots;
  const within = (node: number): number =>
    (search.costs[node] ?? Infinity) <= limit ? (search.costs[node] ?? 0) : Infinity;
  const toCells = search.costs.slice(search.nodeOfCell(0));
  for (const [at, cell] of cells.entries())
    if (cell !== NONE && search.room.arcs[at] !== NONE)
      toCells[cell] = Math.min(toCells[cell] ?? Infinity, within(at));
  toCells[search.start.cell] = 0;
  return {
    toHex(hex) {
      const cost = toCells[raster.cellOf(hex)] ?? Infinity;
      return cost <= limit ? cost : Infinity;
    },
    toPlace: (placeId) => within(indexes.get(placeId) ?? NONE),
  };
}
