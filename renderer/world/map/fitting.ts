import type { Grid, LaidPicture, Point } from '#shared/model';
import {
  apartOn,
  axesOf,
  boxOfPicture,
  cornersOfBox,
  gridThrough,
  printedGrid,
  shapeOfNeighbours,
} from '#shared/world';
import { pictureOf } from '../../store';
import { currentMap, currentWork, setWork } from './hand';

/** In pixels. A larger picture is searched at this size. */
const LONGEST_SEARCHED = 2400;

/** The hexes that are printed on a picture, in the map's units. */
async function findPrinted(picture: LaidPicture, a: Point, b: Point): Promise<Grid | undefined> {
  const blob = await pictureOf(picture.hash);
  if (blob === 'missing') return undefined;
  const shrink = Math.min(1, LONGEST_SEARCHED / Math.max(picture.width, picture.height));
  const [width, height] = [Math.ceil(picture.width * shrink), Math.ceil(picture.height * shrink)];
  const bitmap = await createImageBitmap(blob, {
    resizeWidth: width,
    resizeHeight: height,
    resizeQuality: 'high',
  });
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) return undefined;
  // A clear picture's lines show against white.
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  const { data } = context.getImageData(0, 0, width, height);
  const values = new Uint8Array(width * height).map(
    (_, at) => ((data[4 * at] ?? 0) + (data[4 * at + 1] ?? 0) + (data[4 * at + 2] ?? 0)) / 3,
  );
  const [low, high] = cornersOfBox(boxOfPicture(picture));
  const pixel = { x: (high.x - low.x) / width, y: (high.y - low.y) / height };
  const inPixels = ({ x, y }: Point): Point => ({ x: (x - low.x) / pixel.x, y: (y - low.y) / pixel.y });
  const inUnits = ({ x, y }: Point, from = { x: 0, y: 0 }): Point => ({
    x: from.x + x * pixel.x,
    y: from.y + y * pixel.y,
  });
  const grid = printedGrid({ width, height, values }, inPixels(a), inPixels(b));
  return grid && { ...grid, origin: inUnits(grid.origin, low), spacing: inUnits(grid.spacing) };
}

/** Shows a grid over the bare picture. */
export function propose(grid: Grid, from: 'picture' | 'count' | 'map', points = currentWork().points): void {
  const preview = currentWork().preview ?? { ...currentMap(), hexes: null };
  setWork({ points, preview, fit: { grid, from } });
}

/** Fits a grid to two centres: by the picture's own lines if they can be found, or else as if the two touched. */
export async function fitTo(a: Point, b: Point): Promise<void> {
  const [{ picture }, points] = [currentMap(), [a, b]];
  setWork({ points });
  // The browser may have no room to decode a very large picture again, and counting still works.
  const printed = picture && (await findPrinted(picture, a, b).catch(() => undefined));
  if (currentWork().points !== points) return;
  if (printed) return propose(printed, 'picture');
  const shape = shapeOfNeighbours(a, b);
  const [across, along] = axesOf(shape);
  const isInLine = Math.abs(b[across] - a[across]) < Math.abs(b[along] - a[along]) / 2;
  const apart = { x: 0, y: 0 };
  [apart[across], apart[along]] = isInLine ? [0, 1] : [1, 0.5];
  recount(shape, apart);
}

export function recount(shape: Grid['shape'], apart: Point, points = currentWork().points): void {
  const [a, b] = points;
  const grid = a && b && gridThrough(shape, a, b, apart);
  if (grid) propose(grid, 'count', points);
}

/** Puts the second mark on another centre. The grid so far says how many hexes away that is, and is then bettered. */
export function refitTo(grid: Grid, a: Point, b: Point): void {
  recount(grid.shape, apartOn(grid, a, b), [a, b]);
}

/** Moves the grid by pixels of the picture, or stretches it by so many across the picture. */
export function nudge(by: Point, isStretch: boolean): void {
  const [{ fit }, { picture }] = [currentWork(), currentMap()];
  if (!fit || !picture) return;
  const [origin, spacing] = [{ ...fit.grid.origin }, { ...fit.grid.spacing }];
  for (const axis of ['x', 'y'] as const) {
    const growth = isStretch ? by[axis] / (axis === 'x' ? picture.width : picture.height) : 0;
    // The picture's top left stays as it is, so that corner can be lined up first.
    origin[axis] += isStretch ? (origin[axis] - picture.at[axis]) * growth : by[axis] * picture.pixel;
    spacing[axis] *= 1 + growth;
  }
  propose({ ...fit.grid, origin, spacing }, fit.from);
}
