import type { Grid, HexLayer } from '#shared/model';
import type { Box } from '#shared/world';
import type { View } from '../../viewport/useViewport';
import { cellsOf, pathOfLines } from '../outline';
import { patchUnder } from '../patch';
import type { PicturePiece } from '../scene';
import { blankCanvas, type Context } from './canvas';

/** A picture at full size, then at half that, and so on. */
type Pyramid = ImageBitmap[];

/** Past this, the pictures used longest ago are let go. The newest is kept whatever its size. */
const PIXELS_KEPT = 100e6;
const kept = new Map<string, { made: Promise<Pyramid>; pixels: number }>();

async function makePyramid(blob: Blob): Promise<Pyramid> {
  const levels = [await createImageBitmap(blob)];
  for (let last = levels[0]; last && Math.max(last.width, last.height) > 64; last = levels.at(-1)) {
    const half = blankCanvas(last.width / 2, last.height / 2);
    half.drawImage(last, 0, 0, half.canvas.width, half.canvas.height);
    levels.push(half.canvas.transferToImageBitmap());
  }
  return levels;
}

async function pyramidOf({ key, blob }: PicturePiece): Promise<Pyramid> {
  const entry = kept.get(key) ?? { made: makePyramid(blob), pixels: 0 };
  kept.delete(key);
  kept.set(key, entry);
  const levels = await entry.made;
  entry.pixels = levels.reduce((total, { width, height }) => total + width * height, 0);
  let pixels = 0;
  for (const [other, { pixels: more }] of [...kept].reverse())
    if ((pixels += more) > PIXELS_KEPT && other !== key) kept.delete(other);
  return levels;
}

/** `view` is in the canvas's own pixels. */
export async function drawPiece(
  context: Context,
  piece: PicturePiece,
  { k, x, y }: Omit<View, 'width' | 'height'>,
): Promise<void> {
  const { box } = piece;
  const levels = await pyramidOf(piece);
  // Whole pixels, so that no seam shows between two pieces.
  const [left, top] = [Math.round(box.left * k + x), Math.round(box.top * k + y)];
  const [width, height] = [Math.round(box.right * k + x) - left, Math.round(box.bottom * k + y) - top];
  const level = levels.findLast((one) => one.width >= width) ?? (levels[0] as ImageBitmap);
  context.drawImage(level, left, top, width, height);
}

export interface MaskJob {
  piece: PicturePiece;
  box: Box;
  width: number;
  grid: Grid;
  known: HexLayer;
}

/** It is masked at the picture's own size, since scaling first would blend hidden pixels into known ones. */
export async function masked({ piece, box, width, grid, known }: MaskJob): Promise<Blob> {
  const [whole] = await pyramidOf(piece);
  const k = (whole?.width ?? 1) / (piece.box.right - piece.box.left);
  const view = { k, x: -box.left * k, y: -box.top * k };
  const [wide, high] = [box.right - box.left, box.bottom - box.top];
  const [cut, scaled] = [blankCanvas(wide * k, high * k), blankCanvas(width, (width * high) / wide)];
  cut.clip(pathOfLines(cellsOf(grid, patchUnder(grid, box), known).outline(), view), 'evenodd');
  cut.imageSmoothingEnabled = false;
  await drawPiece(cut, piece, view);
  scaled.imageSmoothingQuality = 'high';
  scaled.drawImage(cut.canvas, 0, 0, scaled.canvas.width, scaled.canvas.height);
  return scaled.canvas.convertToBlob({ type: 'image/png' });
}
