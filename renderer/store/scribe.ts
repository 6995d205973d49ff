import { FORMAT_VERSION } from '#shared/io/file';
import type { Order, Reply } from './scribe.worker';
import ScribeWorker from './scribe.worker?worker&inline';
import type { Outcome, Write } from './writes';

/** Carries out one write at a time. */
export type Scribe = (write: Write) => Promise<Outcome>;

/**
 * Starts a worker that commits a step while the window draws it. On the window's own thread, each round trip to the
 * store would wait behind the drawing. Rejects if the worker cannot start, or cannot open the store.
 */
export async function hireScribe(): Promise<Scribe> {
  const worker = new ScribeWorker();

  function ask<Answer extends Reply>(order: Order): Promise<Answer> {
    const listening = new AbortController();
    const { signal } = listening;
    return new Promise<Answer>((resolve, reject) => {
      const hear = ({ data }: MessageEvent<Reply>): void =>
        typeof data === 'string' ? resolve(data as Answer) : reject(new Error(data.fault));
      worker.addEventListener('message', hear, { signal });
      worker.addEventListener('error', () => reject(new Error('Saving stopped unexpectedly.')), { signal });
      worker.postMessage(order);
    }).finally(() => listening.abort());
  }

  await ask<'ready'>({ open: FORMAT_VERSION });
  return (write) => ask<Outcome>({ write });
}
