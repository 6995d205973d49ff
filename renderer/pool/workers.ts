import { gestures } from '../viewport/useViewport';
import { Pool } from './pool';
import PoolWorker from './pool.worker?worker&inline';
import type { Reply } from './tasks';

/** Each holds a copy of the campaign. */
const MOST_WORKERS = 6;
/** A pan or zoom is over once the view has been still for so long. */
const GESTURE_MS = 200;

/** One core is left to the page, where there is one to spare. */
function workersFor(cores: number): number {
  return Math.min(MOST_WORKERS, cores > 2 ? cores - 1 : cores);
}

/** The window's one pool. Its workers start with the first job. */
export const pool = new Pool(workersFor(navigator.hardwareConcurrency || 1), (onReply, onError) => {
  const worker = new PoolWorker();
  worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => onReply(data));
  worker.addEventListener('error', onError);
  return worker;
});

// A map that stutters is noticed sooner than a figure that sharpens late.
gestures.addEventListener('move', () => pool.pause(GESTURE_MS));
