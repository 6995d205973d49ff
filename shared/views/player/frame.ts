import { BLOCK_SIDE, type Grid, type Hex, type HexLayer, type Point } from '../../model';
import { acrossOf, blockAt, centreOf, hexAt } from '../../world';
import { keeper } from './kept';

/**
 * The players' map is measured from a block of hexes that they know. The GM's own coordinates would tell how far
 * off the world's corner is.
 */
export interface Frame {
  /** The GM's grid. */
  grid: Grid;
  /** The hex, and the point of the GM's map, that the players' map calls 0, 0. */
  first: Hex;
  zero: Point;
}

const frames = keeper<Frame>();

export function frameOf(grid: Grid, known: HexLayer, anyKnownPoint: () => Point | undefined): Frame {
  const [key] = Object.keys(known);
  const { col, row } = key ? blockAt(key) : hexAt(grid, anyKnownPoint() ?? grid.origin);
  const first = { col: col & -BLOCK_SIDE, row: row & -BLOCK_SIDE };
  return frames(grid, [first.col, first.row], () => ({ grid, first, zero: centreOf(grid, first) }));
}

/** Rounded to about a thousandth of a hex, since the last digits of a sum can tell what went into it. */
export function framed({ grid, zero }: Frame, { x, y }: Point): Point {
  const steps = 2 ** Math.round(Math.log2(1000 / acrossOf(grid)));
  return { x: Math.round((x - zero.x) * steps) / steps + 0, y: Math.round((y - zero.y) * steps) / steps + 0 };
}
