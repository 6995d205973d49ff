import type { Point } from '#shared/model';
import { between, type Box, distance } from '#shared/world';

/** A quadratic Bézier curve. */
export interface Curve {
  from: Point;
  via: Point;
  to: Point;
}

/** The step that each arrow key stands for. */
export const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function moved({ x, y }: Point, by: Point, times = 1): Point {
  return { x: x + by.x * times, y: y + by.y * times };
}

/** The step of length 1 from one point toward another. */
export function heading(from: Point, to: Point): Point {
  const length = distance(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

export function boxAt({ x, y }: Point, width: number, height = width): Box {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}

export function holds(box: Box, { x, y }: Point): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

export function nearestIn({ left, top, right, bottom }: Box, { x, y }: Point): Point {
  return { x: Math.max(left, Math.min(right, x)), y: Math.max(top, Math.min(bottom, y)) };
}

export function grown({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function distanceToLine(line: readonly Point[], point: Point): number {
  return line.reduce((nearest, to, at) => {
    const straight = curveBetween(line[at - 1] ?? to, to, 0);
    return Math.min(nearest, distanceToCurve(straight, point));
  }, Infinity);
}

/** `bend` is how far it is pulled to one side, as a share of its length. */
export function curveBetween(from: Point, to: Point, bend: number): Curve {
  return { from, to, via: moved(between(from, to, 0.5), { x: from.y - to.y, y: to.x - from.x }, bend) };
}

function blend({ from, via, to }: Curve, first: number, second: number): Point {
  return between(between(from, via, first), between(via, to, first), second);
}

export function pointAlong(curve: Curve, share: number): Point {
  return blend(curve, share, share);
}

export function headingAlong(curve: Curve, share: number): Point {
  return heading(blend(curve, share, 0), blend(curve, share, 1));
}

export function partOf(curve: Curve, start: number, end: number): Curve {
  return { from: pointAlong(curve, start), via: blend(curve, start, end), to: pointAlong(curve, end) };
}

/** Near enough, for a curve that bends gently. */
export function distanceToCurve(curve: Curve, point: Point): number {
  const { from, to } = curve;
  const along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
  const share = along / (distance(from, to) ** 2 || 1);
  return distance(point, pointAlong(curve, Math.max(0, Math.min(1, share))));
}

export function pathOf({ from, via, to }: Curve): string {
  return `M${from.x} ${from.y}Q${via.x} ${via.y} ${to.x} ${to.y}`;
}

export function least<Item>(
  items: Iterable<Item>,
  measure: (item: Item) => number,
  below = Infinity,
): Item | undefined {
  let best: Item | undefined;
  for (const item of items) {
    const value = measure(item);
    if (value < below) [best, below] = [item, value];
  }
  return best;
}

export function medianOf(values: readonly number[]): number | undefined {
  return Float64Array.from(values).sort()[values.length >> 1];
}
