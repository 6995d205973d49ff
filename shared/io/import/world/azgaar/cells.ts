import Delaunator from 'delaunator';
import type { Point } from '../../../../model';
import { SEA_LEVEL } from './save';

/** A point of the even grid from which the generator makes its cells. */
export interface GridPoint extends Point {
  height: number;
  /** 1 for land on the coast, -1 for the water beside it, and -2 for the water beyond that. */
  ring: number;
  isLake: boolean;
}

export const squaredGap = (a: Point, b: Point): number => (a.x - b.x) ** 2 + (a.y - b.y) ** 2;

/** For each point, those about it, in the generator's order. The points of the frame are numbered after the rest. */
function neighboursOf(points: readonly Point[], frame: readonly Point[]): number[][] {
  const { triangles, halfedges } = Delaunator.from(
    [...points, ...frame],
    ({ x }) => x,
    ({ y }) => y,
  );
  const next = (edge: number): number => (edge % 3 === 2 ? edge - 2 : edge + 1);
  const neighbours = points.map((): number[] => []);
  for (let first = 0; first < triangles.length; first++) {
    const around = neighbours[triangles[next(first)] as number];
    if (around?.length !== 0) continue;
    let edge = first;
    do {
      around.push(triangles[edge] as number);
      edge = halfedges[next(edge)] as number;
    } while (edge !== -1 && edge !== first);
  }
  return neighbours;
}

/**
 * A `.map` lists its cells' biomes but not their centres, which the generator works out again on loading. It drops
 * the open sea and adds points along the coast. The order matters, since it is all that ties a cell to its biome.
 */
export function centresOf(grid: readonly GridPoint[], frame: readonly Point[], spacing: number): GridPoint[] {
  const neighbours = neighboursOf(grid, frame);
  return grid.flatMap((point, index) => {
    const { height, ring, isLake } = point;
    const isDropped = ring === -2 ? isLake || index % 4 === 0 : height < SEA_LEVEL && ring !== -1;
    if (isDropped) return [];
    const around = neighbours[index] ?? [];
    if (Math.abs(ring) !== 1 || around.some((other) => other >= grid.length)) return point;
    const halfway = around
      .filter((other) => other > index)
      .map((other) => grid[other] as GridPoint)
      .filter((other) => other.ring === ring && squaredGap(point, other) >= spacing ** 2)
      .map(({ x, y }) => ({ ...point, x: toTenths((point.x + x) / 2), y: toTenths((point.y + y) / 2) }));
    return [point, ...halfway];
  });
}

const toTenths = (value: number): number => Math.round(value * 10) / 10;

/** Gives the index of the nearest point. It walks there from its last answer, so a sweep of the map is quick. */
export function nearestOf(points: readonly Point[]): (to: Point) => number {
  const far = 10 * points.reduce((most, { x, y }) => Math.max(most, Math.abs(x), Math.abs(y)), 1e4);
  const frame = [-far, far].flatMap((x) => [-far, far].map((y) => ({ x, y })));
  const neighbours = neighboursOf(points, frame);
  // Of two points on one spot, only one has neighbours.
  let at = neighbours.findIndex((around) => around.length > 0);
  return (to) => {
    let least = squaredGap(points[at] as Point, to);
    for (let from = -1; from !== at;) {
      from = at;
      for (const other of neighbours[from] ?? []) {
        const gap = other < points.length ? squaredGap(points[other] as Point, to) : Infinity;
        if (gap < least) [at, least] = [other, gap];
      }
    }
    return at;
  };
}
