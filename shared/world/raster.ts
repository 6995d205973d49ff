import type { Grid, Hex, Hexes, Point } from '../model';
import { centreOf, neighbourOf, regularGrid, SIDES } from './grid';
import { forEachValue } from './hex-layer';

export const NONE = -1;
/** Rings of cells beyond the map, so that a search need never ask whether a neighbour exists. */
const MARGIN = 2;
/** What a cell beyond the map holds. No list of countries is so long. */
export const BEYOND = 255;

/** The hexes as numbered cells, row by row, for a search that visits them all. */
export class Raster {
  readonly size: number;
  private readonly width: number;
  private readonly height: number;
  private readonly corner: Hex;
  private readonly isFlat: boolean;
  /** The width of a hex in the map's units, taken along each axis. */
  readonly unit: Point;
  /** Of the centres: two for each column, in even rows and in odd ones, and likewise two for each row. */
  private readonly xs: Float64Array;
  private readonly ys: Float64Array;
  /** For even columns, or rows of pointed hexes, and then for odd ones. */
  private readonly steps: [Int32Array, Int32Array];
  /** Kept, since a forecast finds a route anew each time that a run has been lost. */
  private painted?: { hexes: Hexes; values: Uint8Array };

  constructor(
    readonly grid: Grid,
    readonly bounds: Pick<Hexes, 'first' | 'columns' | 'rows'>,
  ) {
    const { first, columns, rows } = bounds;
    this.width = columns + 2 * MARGIN;
    this.height = rows + 2 * MARGIN;
    this.size = this.width * this.height;
    this.corner = { col: first.col - MARGIN, row: first.row - MARGIN };
    const { x, y } = regularGrid(grid, 1).spacing;
    this.unit = { x: grid.spacing.x / x, y: grid.spacing.y / y };
    this.isFlat = grid.shape === 'flat';
    const stepsFrom = (at: number): Int32Array =>
      Int32Array.from(
        [...SIDES.map((side) => neighbourOf(grid, { col: at, row: at }, side)), { col: at, row: at }],
        ({ col, row }) => (row - at) * this.width + col - at,
      );
    this.steps = [stepsFrom(0), stepsFrom(1)];
    const centre = (x: number, y: number): Point =>
      centreOf(grid, { col: this.corner.col + x, row: this.corner.row + y });
    this.xs = Float64Array.from({ length: 2 * this.width }, (_, at) => centre(at >> 1, at & 1).x);
    this.ys = Float64Array.from({ length: 2 * this.height }, (_, at) => centre(at & 1, at >> 1).y);
  }

  /** Of a cell's centre. */
  xOf(cell: number): number {
    const y = (cell / this.width) | 0;
    return this.xs[2 * (cell - y * this.width) + (y & 1)] as number;
  }

  yOf(cell: number): number {
    const y = (cell / this.width) | 0;
    return this.ys[2 * y + ((cell - y * this.width) & 1)] as number;
  }

  /** NONE if it is more than one hex beyond the map. */
  cellOf({ col, row }: Hex): number {
    const x = col - this.corner.col;
    const y = row - this.corner.row;
    const isInside = x > 0 && y > 0 && x < this.width - 1 && y < this.height - 1;
    return isInside ? y * this.width + x : NONE;
  }

  private rowOf(cell: number): number {
    return this.corner.row + Math.floor(cell / this.width);
  }

  /** What each side adds to a cell's number, and last the 0 that leads to the cell itself. */
  stepsFrom(cell: number): Int32Array {
    const line = this.isFlat ? this.corner.col + (cell % this.width) : this.rowOf(cell);
    return this.steps[(line & 1) as 0 | 1];
  }

  /** By cell: its number in `countryIds`. */
  countriesOf(hexes: Hexes): Uint8Array {
    if (this.painted?.hexes === hexes) return this.painted.values;
    const { first, columns, rows } = this.bounds;
    const values = new Uint8Array(this.size).fill(BEYOND);
    for (let row = first.row; row < first.row + rows; row++) {
      const start = this.cellOf({ col: first.col, row });
      values.fill(0, start, start + columns);
    }
    forEachValue(hexes.countries, (col, row, value) => {
      const cell = this.cellOf({ col, row });
      if (values[cell] === 0) values[cell] = value;
    });
    this.painted = { hexes, values };
    return values;
  }
}
