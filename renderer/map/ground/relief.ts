import type { Terrain } from '#shared/model';
import { acrossOf, hexAt } from '#shared/world';
import type { Cells } from '../outline';
import { blankCanvas, clamp, type Context } from './canvas';
import type { TileJob } from './job';
import { noise } from './noise';

const HEIGHTS: Partial<Record<Terrain, number>> = {
  mountains: 1,
  hills: 0.45,
  forest: 0.16,
  jungle: 0.16,
  desert: 0.08,
  tundra: 0.08,
  open: 0.05,
  road: 0.05,
};
/** The samples beyond each edge that blurring and slopes use up. */
const MARGIN = 6;

function blurred(heights: Float32Array, columns: number): Float32Array {
  return [1, columns, 1, columns, 1, columns].reduce(
    (from, step) => from.map((here, at) => (here + (from[at - step] ?? 0) + (from[at + step] ?? 0)) / 3),
    heights,
  );
}

/** Lights the land from the north-west, with heights made up from its terrain, and mottles it like a wash of paint. */
export function paintRelief(
  context: Context,
  { grid, view }: TileJob,
  cells: Cells,
  terrainOf: (value: number) => Terrain | undefined,
): void {
  const across = acrossOf(grid);
  const hexPixels = across * view.k;
  // Samples lie on a lattice that all tiles share, so that no seam shows.
  const step = Math.max(3, Math.round(hexPixels / 7));
  const [left, top] = [Math.floor(-view.x / step) - MARGIN, Math.floor(-view.y / step) - MARGIN];
  const [columns, rows] = [
    Math.ceil(view.width / step) + 2 * MARGIN + 1,
    Math.ceil(view.height / step) + 2 * MARGIN + 1,
  ];
  const pointOf = (at: number): { x: number; y: number } => ({
    x: ((left + (at % columns) + 0.5) * step) / view.k,
    y: ((top + Math.floor(at / columns) + 0.5) * step) / view.k,
  });
  const levels = Float32Array.from({ length: columns * rows }, (_, at) => {
    const { col, row } = hexAt(grid, pointOf(at));
    return HEIGHTS[terrainOf(cells.get(col, row)) ?? 'sea'] ?? 0;
  });
  // A ridge spans a hex or two, or as many more as it takes to be seen.
  const ridge = across * 1.3 * 2 ** Math.max(0, Math.ceil(Math.log2(11 / hexPixels)));
  const folds = (at: number, size: number): number => {
    const { x, y } = pointOf(at);
    return noise((0.8 * x + 0.6 * y) / size, (0.8 * y - 0.6 * x) / size, 3);
  };
  const heights = blurred(levels, columns).map(
    (level, at) =>
      level + (level + 0.03) * (0.25 * folds(at, ridge / 2.3) - 0.7 * Math.abs(folds(at, ridge))),
  );
  const light = new ImageData(columns, rows);
  heights.forEach((_, at) => {
    const slope = (heights[at + columns + 1] ?? 0) - (heights[at - columns - 1] ?? 0);
    const lit = clamp(slope * 0.28 + 0.035 * folds(at, ridge * 3.3), -0.2, 0.2);
    light.data.set(lit > 0 ? [255, 250, 232, lit * 255] : [22, 20, 40, -lit * 255], at * 4);
  });
  const small = blankCanvas(columns, rows);
  small.putImageData(light, 0, 0);
  context.drawImage(small.canvas, left * step + view.x, top * step + view.y, columns * step, rows * step);
}
