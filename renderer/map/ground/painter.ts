import type { Grid, HexLayer } from '#shared/model';
import type { Box } from '#shared/world';
import { blocksIn, patchUnder } from '../patch';
import type { PicturePiece } from '../scene';
import { askerOf } from '../workers';
import type { TileJob } from './job';
import type { GroundTask } from './painter.worker';
import PainterWorker from './painter.worker?worker&inline';

const ask = askerOf<GroundTask>(() => new PainterWorker());

export function paintInWorker(tile: TileJob): Promise<ImageBitmap> {
  return ask({ tile });
}

/** Cuts a box out of a picture, as an image so many pixels wide that is clear wherever a hex is not known. */
export function maskPicture(
  piece: PicturePiece,
  box: Box,
  width: number,
  grid: Grid,
  known: HexLayer,
): Promise<Blob> {
  return ask({ mask: { piece, box, width, grid, known: blocksIn(known, patchUnder(grid, box)) } });
}
