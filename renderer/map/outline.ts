import type { Grid, Hex, HexLayer, Point } from '#shared/model';
import {
  boxAround,
  centreOf,
  cornersOf,
  forEachValue,
  type HexArea,
  neighbourOf,
  SIDES,
} from '#shared/world';
import { patchBetween } from './patch';

/** The closed lines round some hexes, from corner to corner, with the hexes on their right. */
export type Outline = Point[][];

/** A small number for each hex of a patch, which is quicker to read than a layer. Outside the patch it is 0. */
export class Cells {
  readonly values: Uint8Array;
  /** To each neighbour, from a hex in an even line and in an odd one. */
  private readonly steps: Hex[][];

  constructor(
    readonly grid: Grid,
    readonly patch: HexArea,
  ) {
    this.values = new Uint8Array(patch.columns * patch.rows);
    this.steps = [0, 1].map((line) =>
      SIDES.map((side) => {
        const { col, row } = neighbourOf(grid, { col: line, row: line }, side);
        return { col: col - line, row: row - line };
      }),
    );
  }

  private indexOf(col: number, row: number): number {
    const { first, columns, rows } = this.patch;
    const x = col - first.col;
    const y = row - first.row;
    return x < 0 || y < 0 || x >= columns || y >= rows ? -1 : y * columns + x;
  }

  private step(col: number, row: number, side: number): Hex {
    return this.steps[(this.grid.shape === 'flat' ? col : row) & 1]?.[side] as Hex;
  }

  get(col: number, row: number): number {
    const index = this.indexOf(col, row);
    return index < 0 ? 0 : (this.values[index] ?? 0);
  }

  set(col: number, row: number, value: number): void {
    const index = this.indexOf(col, row);
    if (index >= 0) this.values[index] = value;
  }

  beside(col: number, row: number, side: number): number {
    const step = this.step(col, row, side);
    return this.get(col + step.col, row + step.row);
  }

  forEach(visit: (value: number, col: number, row: number) => void): void {
    const { first, columns, rows } = this.patch;
    for (let y = 0; y < rows; y++)
      for (let x = 0; x < columns; x++)
        visit(this.values[y * columns + x] ?? 0, first.col + x, first.row + y);
  }

  map(valueOf: (value: number, col: number, row: number) => number): Cells {
    const mapped = new Cells(this.grid, this.patch);
    this.forEach((value, col, row) => mapped.set(col, row, valueOf(value, col, row)));
    return mapped;
  }

  /** With each 0 given the value of a neighbour. */
  spread(): Cells {
    return this.map(
      (value, col, row) => value || Math.max(...SIDES.map((side) => this.beside(col, row, side))),
    );
  }

  /** The outline of each value but 0. */
  outlines(): Map<number, Outline> {
    const corners = cornersOf({ ...this.grid, origin: { x: 0, y: 0 } }, { col: 0, row: 0 });
    const traced = new Uint8Array(this.values.length);
    const trace = (value: number, col: number, row: number, side: number): Point[] => {
      const loop: Point[] = [];
      for (let at = this.indexOf(col, row); !((traced[at] ?? 0) & (1 << side)); at = this.indexOf(col, row)) {
        traced[at] = (traced[at] ?? 0) | (1 << side);
        const [centre, corner] = [centreOf(this.grid, { col, row }), corners[side] as Point];
        loop.push({ x: centre.x + corner.x, y: centre.y + corner.y });
        side = (side + 1) % 6;
        if (this.beside(col, row, side) !== value) continue;
        const step = this.step(col, row, side);
        [col, row, side] = [col + step.col, row + step.row, (side + 4) % 6];
      }
      return loop;
    };
    const found = new Map<number, Outline>();
    this.forEach((value, col, row) => {
      for (let side = 0; value > 0 && side < 6; side++) {
        if (this.beside(col, row, side) === value) continue;
        const loop = trace(value, col, row, side);
        if (!found.has(value)) found.set(value, []);
        if (loop.length > 0) found.get(value)?.push(loop);
      }
    });
    return found;
  }

  /** Round every hex whose value passes a test. */
  outline(isInside: (value: number, col: number, row: number) => boolean = Boolean): Outline {
    const inside = this.map((value, col, row) => Number(isInside(value, col, row)));
    return inside.outlines().get(1) ?? [];
  }
}

export function cellsOf(grid: Grid, patch: HexArea, layer: HexLayer): Cells {
  const cells = new Cells(grid, patch);
  forEachValue(layer, (col, row, value) => cells.set(col, row, value));
  return cells;
}

export function outlineOf(grid: Grid, hexes: Iterable<Hex>): Outline {
  const all = [...hexes];
  if (all.length === 0) return [];
  const { left, top, right, bottom } = boxAround(all.map(({ col, row }) => ({ x: col, y: row })));
  const cells = new Cells(grid, patchBetween({ col: left, row: top }, { col: right, row: bottom }, 0));
  for (const { col, row } of all) cells.set(col, row, 1);
  return cells.outline();
}

/** Lines of the map as a path, where a point is drawn at `point * k + (x, y)`. */
export function pathOfLines(
  lines: readonly (readonly Point[])[],
  { k, x, y }: { k: number; x: number; y: number },
  isClosed = true,
): Path2D {
  const path = new Path2D();
  for (const line of lines) {
    line.forEach((point, at) => path[at === 0 ? 'moveTo' : 'lineTo'](point.x * k + x, point.y * k + y));
    // Chromium's closePath takes longer the more loops a path has.
    if (isClosed && line[0]) path.lineTo(line[0].x * k + x, line[0].y * k + y);
  }
  return path;
}
