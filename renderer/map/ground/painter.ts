import type { Grid, HexLayer } from '#shared/model';
import type { Box } from '#shared/world';
import { blocksIn, patchUnder } from '../patch';
import type { PicturePiece } from '../scene';
import type { TileJob } from './job';
import type { Answer, Question } from './painter.worker';

/** The worker holds whole pictures, so it is ended once no map has needed it for this long. */
const IDLE_MS = 10 * 60_000;

let worker: Worker | undefined;
let idle: ReturnType<typeof setTimeout> | undefined;
let lastId = 0;
const waiting = new Map<number, (answer: Answer) => void>();

function stop(): void {
  worker?.terminate();
  worker = undefined;
  for (const [id, answer] of waiting) answer({ id, failure: 'The map could not be drawn.' });
}

function start(): Worker {
  const started = new Worker(new URL('./painter.worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('message', ({ data }: MessageEvent<Answer>) => waiting.get(data.id)?.(data));
  started.addEventListener('error', stop);
  return started;
}

function ask<Result extends ImageBitmap | Blob>(task: Question['task']): Promise<Result> {
  clearTimeout(idle);
  idle = setTimeout(stop, IDLE_MS);
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    waiting.set(id, (answer) => {
      waiting.delete(id);
      if ('failure' in answer) reject(new Error(answer.failure));
      else resolve(answer.result as Result);
    });
    (worker ??= start()).postMessage({ id, task } satisfies Question);
  });
}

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
