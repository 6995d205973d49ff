import type { Grid, Hex, Hexes } from '../model';
import { neighbourOf, SIDES } from './grid';
import { forEachValue } from './hex-layer';
import { hasHex } from './hexes';

export const NONE = -1;
/** Rings of cells beyond the map, so that a search need never ask whether a neighbour exists. */
const MARGIN = 2;
/** What a cell beyond the map holds. No list of countries is so long. */
export const BEYOND = 255;

/** The hexes as numbered cells, row by row, for a search that visits them all. */
export class Raster {
  readonly size: number;
  private readonly width: number;
  private readonly corner: Hex;
  private readonly isFlat: boolean;
  /** What each side adds to a cell's number: for even columns, or rows of pointed hexes, and then for odd ones. */
  private readonly steps: [number[], number[]];

  constructor(
    grid: Grid,
    private readonly bounds: Pick<Hexes, 'first' | 'columns' | 'rows'>,
  ) {
    const { first, columns, rows } = bounds;
    this.width = columns + 2 * MARGIN;
    this.size = this.width * (rows + 2 * MARGIN);
    this.corner = { col: first.col - MARGIN, row: first.row - MARGIN };
    this.isFlat = grid.shape === 'flat';
    const stepsFrom = (at: number): number[] =>
      SIDES.map((side) => {
        const { col, row } = neighbourOf(grid, { col: at, row: at }, side);
        return (row - at) * this.width + col - at;
      });
    this.steps = [stepsFrom(0), stepsFrom(1)];
  }

  /** NONE if it is more than one hex beyond the map. */
  cellOf({ col, row }: Hex): number {
    const [x, y] = [col - this.corner.col, row - this.corner.row];
    const isInside = x > 0 && y > 0 && x < this.width - 1 && y < this.size / this.width - 1;
    return isInside ? y * this.width + x : NONE;
  }

  hexOf(cell: number): Hex {
    return {
      col: this.corner.col + (cell % this.width),
      row: this.corner.row + Math.floor(cell / this.width),
    };
  }

  stepsFrom({ col, row }: Hex): number[] {
    return this.steps[((this.isFlat ? col : row) & 1) as 0 | 1];
  }

  /** By cell: its number in `countryIds`. */
  countriesOf(hexes: Hexes): Uint8Array {
    const { first, columns, rows } = this.bounds;
    const values = new Uint8Array(this.size).fill(BEYOND);
    for (let row = first.row; row < first.row + rows; row++) {
      const start = this.cellOf({ col: first.col, row });
      values.fill(0, start, start + columns);
    }
    forEachValue(hexes.countries, (col, row, value) => {
      if (hasHex(hexes, { col, row })) values[this.cellOf({ col, row })] = value;
    });
    return values;
  }
}
