import { BLOCK_SIDE, type Grid, type Hex, type HexLayer } from '#shared/model';
import { type Box, type HexArea, hexAt, hexKey } from '#shared/world';

export function patchBetween(first: Hex, last: Hex, rings: number): HexArea {
  return {
    first: { col: first.col - rings, row: first.row - rings },
    columns: last.col - first.col + 1 + 2 * rings,
    rows: last.row - first.row + 1 + 2 * rings,
  };
}

/** The hexes under a box, with a margin wide enough that nothing drawn for its edge reaches the box. */
export function patchUnder(grid: Grid, { left, top, right, bottom }: Box, rings = 5): HexArea {
  return patchBetween(hexAt(grid, { x: left, y: top }), hexAt(grid, { x: right, y: bottom }), rings);
}

/** What two patches share. It may have no hexes. */
export function overlapOf(a: HexArea, b: HexArea): HexArea {
  const first = { col: Math.max(a.first.col, b.first.col), row: Math.max(a.first.row, b.first.row) };
  return {
    first,
    columns: Math.max(0, Math.min(a.first.col + a.columns, b.first.col + b.columns) - first.col),
    rows: Math.max(0, Math.min(a.first.row + a.rows, b.first.row + b.rows) - first.row),
  };
}

/** The blocks of a layer that a patch touches. */
export function blocksIn(layer: HexLayer, { first, columns, rows }: HexArea): HexLayer {
  const [left, top] = [Math.floor(first.col / BLOCK_SIDE), Math.floor(first.row / BLOCK_SIDE)];
  const blocks: HexLayer = {};
  for (let row = top; row * BLOCK_SIDE < first.row + rows; row++)
    for (let col = left; col * BLOCK_SIDE < first.col + columns; col++) {
      const key = hexKey({ col, row });
      if (layer[key] !== undefined) blocks[key] = layer[key];
    }
  return blocks;
}
