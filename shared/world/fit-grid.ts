import type { Grid, Hex, Hexes, Point } from '../model';
import { centreOf, regularGrid } from './grid';
import type { HexArea } from './hexes';
import { type Box, cornersOfBox } from './plane';

type Shape = Grid['shape'];

/** Columns and rows from one hex to another. It has a half where one of them is offset and the other is not. */
export type Apart = Point;

/** Over fewer hexes than this, a slip of the hand would pass for a squashed grid. */
const FEWEST_TO_SQUASH = 4;

/** Straight lines of hexes follow one another along the first axis, and each runs along the second. */
export function axesOf(shape: Shape): ['x', 'y'] | ['y', 'x'] {
  return shape === 'flat' ? ['x', 'y'] : ['y', 'x'];
}

export function regularSpacing(shape: Shape): Point {
  return regularGrid({ shape, offset: 'odd' }, 1).spacing;
}

/** The shape of two hexes that touch. Flat ones have neighbours straight up, and every 60° from there. */
export function shapeOfNeighbours(a: Point, b: Point): Shape {
  const twelfths = Math.round(Math.atan2(b.y - a.y, b.x - a.x) / (Math.PI / 6));
  return twelfths % 2 === 0 ? 'pointed' : 'flat';
}

export function apartOn({ shape, spacing }: Pick<Grid, 'shape' | 'spacing'>, a: Point, b: Point): Apart {
  const [across, along] = axesOf(shape);
  const steps = { x: Math.abs(b.x - a.x) / spacing.x, y: Math.abs(b.y - a.y) / spacing.y };
  steps[across] = Math.round(steps[across]);
  const half = (steps[across] % 2) / 2;
  steps[along] = Math.max(0, Math.round(steps[along] - half)) + half;
  return steps;
}

/**
 * The grid in which two points are centres so far apart. A count that lacks its half, or should have none, is moved
 * to the side that makes the hexes more regular. Undefined if that describes no hexes.
 */
export function gridThrough(shape: Shape, a: Point, b: Point, counted: Apart): Grid | undefined {
  const [[across, along], unit] = [axesOf(shape), regularSpacing(shape)];
  const gap = { x: Math.abs(b.x - a.x), y: Math.abs(b.y - a.y) };
  const apart = { ...counted };
  if ((apart[along] - apart[across] / 2) % 1 !== 0) {
    const regular = (gap[along] / gap[across]) * apart[across] * unit[across];
    apart[along] += regular < apart[along] && apart[along] > 0 ? -0.5 : 0.5;
  }
  const size = Math.hypot(gap.x, gap.y) / Math.hypot(apart.x * unit.x, apart.y * unit.y);
  const spacing =
    Math.min(apart.x, apart.y) >= FEWEST_TO_SQUASH
      ? { x: gap.x / apart.x, y: gap.y / apart.y }
      : { x: size * unit.x, y: size * unit.y };
  const isSound = Math.min(spacing.x, spacing.y) > 0 && Number.isFinite(size);
  return isSound ? { shape, offset: 'odd', origin: a, spacing } : undefined;
}

/** The hexes that lie mostly inside a rectangle, counted from its top left as a printed map counts them. */
export function hexesInside({ shape, origin, spacing }: Grid, box: Box): { grid: Grid; area: HexArea } {
  const [low, high] = cornersOfBox(box);
  const [across, along] = axesOf(shape);
  const from = (axis: 'x' | 'y'): number => (low[axis] - origin[axis]) / spacing[axis] + 0.25;
  const to = (axis: 'x' | 'y'): number => (high[axis] - origin[axis]) / spacing[axis] - 0.25;
  const [line, start] = [Math.ceil(from(across)), Math.ceil(2 * from(along)) / 2];
  const isFirstLineBack = (start - line / 2) % 1 !== 0;
  const [first, count] = [{ ...origin }, { x: 0, y: 0 }];
  first[across] += line * spacing[across];
  first[along] += (start + (isFirstLineBack ? 0.5 : 0)) * spacing[along];
  count[across] = Math.floor(to(across)) - line + 1;
  count[along] = Math.floor(to(along) - start) + 1;
  return {
    grid: { shape, offset: isFirstLineBack ? 'even' : 'odd', origin: first, spacing },
    area: { first: { col: 0, row: 0 }, columns: Math.max(1, count.x), rows: Math.max(1, count.y) },
  };
}

/** The same hexes with every other line counted from half a hex the other way. One hex keeps its column and row. */
export function withOffset(grid: Grid, offset: Grid['offset'], kept: Hex): Grid {
  const [was, is] = [centreOf(grid, kept), centreOf({ ...grid, offset }, kept)];
  return { ...grid, offset, origin: { x: grid.origin.x + was.x - is.x, y: grid.origin.y + was.y - is.y } };
}

/** Turns the grid's offset into that of the numbers in the GM's book, or back again. */
export function offsetAsNumbered(
  { shape, offset }: Pick<Grid, 'shape' | 'offset'>,
  { from }: Pick<Hexes['numbering'], 'from'>,
): Grid['offset'] {
  const isShifted = (shape === 'flat' ? from.col : from.row) % 2 !== 0;
  return (offset === 'odd') === isShifted ? 'even' : 'odd';
}
