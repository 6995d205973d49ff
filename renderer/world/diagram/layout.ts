import { forceCollide, forceLink, forceManyBody, forceSimulation } from 'd3-force';
import { sum } from '#shared/core';
import type { Point, World } from '#shared/model';
import { between, type Box, boxAround, middleOf } from '#shared/world';
import { heading, holds, least, medianOf, moved } from '../../viewport/geometry';

export type Points = ReadonlyMap<string, Point>;

interface Node extends Point {
  id: string;
  /** Set for a place that may not move. */
  fx?: number;
  fy?: number;
  isSeeded: boolean;
  links: { to: Node; length: number }[];
}

/** Stands in for the usual way of a world that has none. */
const USUAL_MILES = 30;
/** Ways are drawn no shorter and no longer than this, in usual ways, so that every name has room. */
const [SHORTEST, LONGEST] = [0.6, 3];
/** Places times steps of the simulation. A large world gets few steps, and relies on a good start. */
const EFFORT = 60_000;
/** Pushing more places than this apart would hold up the page. They still keep off each other. */
const MOST_REPELLED = 2000;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

function distancesFrom(start: Node): Map<Node, number> {
  const distances = new Map([[start, 0]]);
  const waiting = new Set([start]);
  for (const node of waiting) {
    waiting.delete(node);
    for (const { to, length } of node.links) {
      const total = (distances.get(node) ?? 0) + length;
      if (total >= (distances.get(to) ?? Infinity)) continue;
      distances.set(to, total);
      waiting.add(to);
    }
  }
  return distances;
}

/**
 * Lays out all that is joined to a place. It starts from how far each lies from four that are far apart, since forces
 * alone would leave a large world folded over itself.
 */
function sketch(first: Node, usual: number): Node[] {
  const nodes = [...distancesFrom(first).keys()];
  for (const node of nodes) node.isSeeded = true;
  function rulerFromFarthest(measure: (node: Node) => number): (node: Node) => number {
    const distances = distancesFrom(least(nodes, (node) => -measure(node)) ?? first);
    return (node) => distances.get(node) ?? 0;
  }
  const east = rulerFromFarthest(rulerFromFarthest((node) => Number(node === first)));
  const west = rulerFromFarthest(east);
  const north = rulerFromFarthest((node) => Math.min(east(node), west(node)));
  const south = rulerFromFarthest((node) => north(node) + Math.min(east(node), west(node)));
  if (nodes.every(({ links }) => links.length <= 2) && nodes.some(({ links }) => links.length < 2))
    return wind(nodes, west);
  const across = (near: number, far: number, span: number): number =>
    (near ** 2 - far ** 2) / (2 * span || 1);
  const [width, height] = [west, north].map((ruler) =>
    nodes.reduce((most, node) => Math.max(most, ruler(node)), 0),
  );
  nodes.forEach((node, index) => {
    node.x = across(west(node), east(node), width ?? 0) + (Math.cos(index * GOLDEN_ANGLE) * usual) / 5;
    node.y = across(north(node), south(node), height ?? 0) + (Math.sin(index * GOLDEN_ANGLE) * usual) / 5;
  });
  settle(nodes, usual);
  return level(nodes);
}

/** A single road meanders, as a straight one would leave most of the page empty. */
function wind(nodes: Node[], along: (node: Node) => number): Node[] {
  const road = nodes.toSorted((a, b) => along(a) - along(b));
  const length = along(road.at(-1) as Node);
  const sway = Math.min(1.5, (road.length - 1) * 0.22);
  road.slice(1).forEach((node, index) => {
    const last = road[index] as Node;
    const angle = sway * Math.cos(((along(last) + along(node)) / 2 / length) * 3 * Math.PI);
    Object.assign(node, moved(last, { x: Math.cos(angle), y: Math.sin(angle) }, along(node) - along(last)));
  });
  return road;
}

/** Turns a part so that its longest axis lies across the page. */
function level(nodes: Node[]): Node[] {
  const mean = (of: (node: Node) => number): number => sum(nodes.map(of)) / nodes.length;
  const [midX, midY] = [mean(({ x }) => x), mean(({ y }) => y)];
  const [skew, stretch] = [
    mean(({ x, y }) => (x - midX) * (y - midY)),
    mean(({ x, y }) => (x - midX) ** 2 - (y - midY) ** 2),
  ];
  const angle = Math.atan2(2 * skew, stretch) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return nodes.map((node) =>
    Object.assign(node, { x: node.x * cos + node.y * sin, y: node.y * cos - node.x * sin }),
  );
}

/** Puts each new place beside those that it is joined to, working outward from the ones that are placed. */
function growFrom(placed: readonly Node[]): Node[] {
  const middle = middleOf(boxAround(placed));
  const reached = [...placed];
  for (const node of reached)
    for (const { to, length } of node.links) {
      if (to.isSeeded) continue;
      const other = to.links.find((link) => link.to.isSeeded && link.to !== node);
      const angle = reached.length * GOLDEN_ANGLE;
      const outward = moved(heading(middle, node), { x: Math.cos(angle), y: Math.sin(angle) }, 0.7);
      const point = other
        ? between(node, other.to, length / (length + other.length))
        : moved(node, heading({ x: 0, y: 0 }, outward), length);
      reached.push(Object.assign(to, point, { isSeeded: true }));
    }
  return reached;
}

/** Lets the free places find their lengths and their room. */
function settle(nodes: readonly Node[], usual: number): void {
  const free = nodes.filter(({ fx }) => fx === undefined);
  const near = boxAround(free, usual * LONGEST);
  const taking = new Set(nodes.filter((node) => holds(near, node)));
  const links = free.flatMap((source) =>
    source.links.flatMap(({ to, length }) =>
      taking.has(to) && (to.fx !== undefined || to.id > source.id) ? { source, target: to, length } : [],
    ),
  );
  const steps = Math.max(10, Math.min(200, Math.round(EFFORT / taking.size)));
  const apart = forceManyBody()
    .strength(-(usual ** 2) / 40)
    .distanceMin(usual / 4)
    .distanceMax(usual * 1.6);
  forceSimulation([...taking])
    .stop()
    .alphaDecay(1 - 0.02 ** (1 / steps))
    .force(
      'ways',
      forceLink<Node, (typeof links)[number]>(links)
        .distance(({ length }) => length)
        .iterations(4),
    )
    .force('apart', taking.size > MOST_REPELLED ? null : apart)
    .force('room', forceCollide((usual * SHORTEST) / 2))
    .tick(steps);
}

/** Sets parts that no way joins in rows, largest first, below whatever is placed already. */
function shelve(parts: Node[][], above: Box | undefined, usual: number): void {
  const boxed = parts
    .toSorted((a, b) => b.length - a.length)
    .map((nodes) => ({ nodes, box: boxAround(nodes, usual / 2) }));
  const area = sum(boxed.map(({ box }) => (box.right - box.left) * (box.bottom - box.top)));
  const left = above?.left ?? 0;
  const right = Math.max(above?.right ?? 0, left + Math.sqrt(area * 1.6));
  let [x, y] = [left, above?.bottom ?? 0];
  let bottom = y;
  for (const { nodes, box } of boxed) {
    if (x > left && x + box.right - box.left > right) [x, y] = [left, bottom];
    for (const node of nodes) Object.assign(node, moved(node, { x: x - box.left, y: y - box.top }));
    x += box.right - box.left;
    bottom = Math.max(bottom, y + box.bottom - box.top);
  }
}

/**
 * A point for every place, in miles. Those that the GM has placed stay put, as do any in `earlier`. The same world
 * always gives the same points.
 */
export function layOut(
  { places, ways }: Pick<World, 'places' | 'ways'>,
  earlier: Points = new Map(),
): Points {
  const usual = medianOf(ways.map(({ miles }) => miles)) ?? USUAL_MILES;
  const byId = new Map(
    places.map(({ id, onDiagram }): [string, Node] => {
      const point = onDiagram ?? earlier.get(id);
      return [
        id,
        { id, x: 0, y: 0, ...point, fx: point?.x, fy: point?.y, isSeeded: Boolean(point), links: [] },
      ];
    }),
  );
  for (const { fromId, toId, miles } of ways) {
    const [from, to] = [byId.get(fromId), byId.get(toId)];
    if (!from || !to) continue;
    const length = Math.max(usual * SHORTEST, Math.min(usual * LONGEST, miles));
    from.links.push({ to, length });
    to.links.push({ to: from, length });
  }
  const nodes = [...byId.values()];
  const placed = nodes.filter(({ isSeeded }) => isSeeded);
  const grown = growFrom(placed);
  if (grown.length > placed.length) settle(grown, usual);
  const parts = nodes.flatMap((node) => (node.isSeeded ? [] : [sketch(node, usual)]));
  shelve(parts, grown.length > 0 ? boxAround(grown, usual / 2) : undefined, usual);
  return new Map(nodes.map(({ id, x, y }) => [id, { x, y }]));
}
