import FlatQueue from 'flatqueue';
import type { Position, Way, WayHop } from '../model';
import { stepsOf } from './position';

/** What it costs to travel the whole of a way. Infinity bars it. */
export type CostOf = (way: Way) => number;

/** The ways as a graph. Arc 2n runs along way n, and arc 2n + 1 against it. */
interface Network {
  ways: readonly Way[];
  nodes: Map<string, number>;
  /** By arc: the node that it leads to, and the next arc out of the node that it leaves. */
  heads: Int32Array;
  nextArcs: Int32Array;
  /** By node. */
  firstArcs: number[];
}

const NONE = -1;
const networks = new WeakMap<readonly Way[], Network>();

function networkOf(ways: readonly Way[]): Network {
  const kept = networks.get(ways);
  if (kept?.heads.length === 2 * ways.length) return kept;
  const [heads, nextArcs] = [new Int32Array(2 * ways.length), new Int32Array(2 * ways.length)];
  const nodes = new Map<string, number>();
  const firstArcs: number[] = [];
  function leave(placeId: string, arc: number, isOpen: boolean): void {
    let node = nodes.get(placeId);
    if (node === undefined) nodes.set(placeId, (node = firstArcs.push(NONE) - 1));
    heads[arc ^ 1] = node;
    if (!isOpen) return;
    nextArcs[arc] = firstArcs[node] ?? NONE;
    firstArcs[node] = arc;
  }
  ways.forEach(({ fromId, toId, oneWay }, index) => {
    leave(fromId, 2 * index, true);
    leave(toId, 2 * index + 1, !oneWay);
  });
  const network = { ways, nodes, heads, nextArcs, firstArcs };
  networks.set(ways, network);
  return network;
}

function hopAlong({ ways }: Network, arc: number): WayHop {
  const way = ways[arc >> 1] as Way;
  return { wayId: way.id, toId: arc & 1 ? way.fromId : way.toId };
}

/** The arcs that lead away from a position, each with the share of it that is left to travel. */
function arcsFrom({ ways, nodes, firstArcs, nextArcs }: Network, from: Position): [number, number][] {
  const arcs: [number, number][] = [];
  if ('placeId' in from) {
    for (
      let arc = firstArcs[nodes.get(from.placeId) ?? NONE] ?? NONE;
      arc !== NONE;
      arc = nextArcs[arc] ?? NONE
    )
      arcs.push([arc, 1]);
    return arcs.reverse();
  }
  if ('x' in from) return arcs;
  const index = ways.findIndex(({ id }) => id === from.wayId);
  const way = ways[index];
  if (!way) return arcs;
  const done = from.steps / stepsOf(way);
  arcs.push([2 * index, 1 - done]);
  if (!way.oneWay) arcs.push([2 * index + 1, done]);
  return arcs;
}

/** Every first hop that can be made from a position. */
export function hopsFrom(ways: readonly Way[], from: Position): WayHop[] {
  const network = networkOf(ways);
  return arcsFrom(network, from).map(([arc]) => hopAlong(network, arc));
}

/** By node: the least cost of reaching it, and the arc by which that is done. */
interface Reach {
  costs: Float64Array;
  arcs: Int32Array;
}

/** Dijkstra's search, which ends early at `goal`. */
function search(network: Network, from: Position, costOfArc: (arc: number) => number, goal = NONE): Reach {
  const { nodes, heads, firstArcs, nextArcs } = network;
  const costs = new Float64Array(nodes.size).fill(Infinity);
  const arcs = new Int32Array(nodes.size).fill(NONE);
  const queue = new FlatQueue<number>();
  function reach(arc: number, cost: number): void {
    const node = heads[arc] ?? NONE;
    if (!(cost < (costs[node] ?? 0))) return;
    costs[node] = cost;
    arcs[node] = arc;
    queue.push(node, cost);
  }
  if ('placeId' in from) costs[nodes.get(from.placeId) ?? NONE] = 0;
  for (const [arc, share] of arcsFrom(network, from)) reach(arc, share * costOfArc(arc));
  while (queue.length > 0) {
    const cost = queue.peekValue() ?? 0;
    const node = queue.pop() ?? NONE;
    if (node === goal) break;
    if (cost > (costs[node] ?? 0)) continue;
    for (let arc = firstArcs[node] ?? NONE; arc !== NONE; arc = nextArcs[arc] ?? NONE)
      reach(arc, cost + costOfArc(arc));
  }
  return { costs, arcs };
}

/** The cheapest arcs through each of the places in turn. */
function cheapestArcs(
  network: Network,
  start: Position,
  placeIds: readonly string[],
  costOfArc: (arc: number) => number,
): number[] | null {
  const parts: number[][] = [];
  let from = start;
  for (const placeId of placeIds) {
    if ('placeId' in from && from.placeId === placeId) continue;
    const goal = network.nodes.get(placeId);
    if (goal === undefined) return null;
    const { arcs } = search(network, from, costOfArc, goal);
    const firstArcs = new Set(arcsFrom(network, from).map(([arc]) => arc));
    const part: number[] = [];
    for (let node = goal; !firstArcs.has(part.at(-1) ?? NONE);) {
      const arc = arcs[node] ?? NONE;
      if (arc === NONE) return null;
      part.push(arc);
      node = network.heads[arc ^ 1] ?? NONE;
    }
    parts.push(part.reverse());
    from = { placeId };
  }
  return parts.flat();
}

/** Each further search makes the arcs already used so many times dearer, and so strays further from them. */
const PENALTIES = [1.2, 2, 5];
/** No route that costs more than so many times the cheapest is a sensible one. */
const DEAREST = 2.5;

/**
 * Routes through each of the places in turn, cheapest first: none if there is no way, and up to `most` if there are
 * sensible others.
 */
export function findRoutes(
  ways: readonly Way[],
  from: Position,
  placeIds: readonly string[],
  costOf: CostOf,
  most = 1,
): WayHop[][] {
  const network = networkOf(ways);
  const wayCosts = new Float64Array(ways.length);
  const plainCost = (arc: number): number => (wayCosts[arc >> 1] ||= costOf(ways[arc >> 1] as Way));
  const shares = new Map(arcsFrom(network, from));
  const used = new Uint8Array(2 * ways.length);
  const found = new Map<string, { arcs: number[]; cost: number }>();
  let limit = Infinity;
  for (const penalty of [1, ...PENALTIES]) {
    if (found.size >= most) break;
    const arcs = cheapestArcs(network, from, placeIds, (arc) => plainCost(arc) * (used[arc] ? penalty : 1));
    if (!arcs) break;
    const cost = arcs.reduce(
      (sum, arc, at) => sum + plainCost(arc) * (at === 0 ? (shares.get(arc) ?? 1) : 1),
      0,
    );
    limit = Math.min(limit, cost * DEAREST);
    if (cost <= limit) found.set(arcs.join(), { arcs, cost });
    for (const arc of arcs) used[arc] = 1;
  }
  return [...found.values()]
    .sort((a, b) => a.cost - b.cost)
    .map(({ arcs }) => arcs.map((arc) => hopAlong(network, arc)));
}

/** Gives the least cost of reaching any place, which is Infinity where no way leads. */
export function costsFrom(ways: readonly Way[], from: Position, costOf: CostOf): (placeId: string) => number {
  const network = networkOf(ways);
  const { costs } = search(network, from, (arc) => costOf(ways[arc >> 1] as Way));
  return (placeId) => costs[network.nodes.get(placeId) ?? NONE] ?? Infinity;
}

export function otherEnd({ fromId, toId }: Way, placeId: string): string {
  return placeId === toId ? fromId : toId;
}
