import { FORMAT_VERSION } from '#shared/io/file';
import type { Order, Reply } from './scribe.worker';
import type { Outcome, Write } from './writes';

/** Carries out one write at a time. */
export type Scribe = (write: Write) => Promise<Outcome>;

/** Giving up on a worker that was only slow costs a little speed, and nothing else. */
const PATIENCE_MS = 4000;

/** A worker that reports a fault, breaks down or goes silent has `failed`. It is then ended, with its transaction. */
async function ask(worker: Worker, order: Order): Promise<Reply> {
  const listening = new AbortController();
  const { signal } = listening;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const reply = await new Promise<Reply>((resolve) => {
    worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => resolve(data), { signal });
    worker.addEventListener('error', () => resolve('failed'), { signal });
    if ('write' in order) timer = setTimeout(() => resolve('failed'), PATIENCE_MS);
    worker.postMessage(order);
  });
  listening.abort();
  clearTimeout(timer);
  if (reply === 'failed') worker.terminate();
  return reply;
}

/**
 * Has a worker commit a step while the window draws it. On the window's own thread, each round trip to the store would
 * wait behind the drawing. `own` does the work until the worker is ready, and for good once it has failed.
 */
export function scribeIn(worker: Worker, own: Scribe): Scribe {
  let isReady = false;
  void ask(worker, { open: FORMAT_VERSION }).then((reply) => (isReady = reply === 'ready'));
  return async (write) => {
    if (!isReady) return own(write);
    const reply = await ask(worker, { write });
    isReady = reply !== 'failed';
    return isReady ? (reply as Outcome) : own(write);
  };
}
