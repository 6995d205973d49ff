import { DAY, patch, type Refusal } from '#shared/core';
import type { Campaign } from '#shared/model';
import { type Applied, apply, type Command } from '#shared/play';
import type { Job, Report } from './apply.worker';
import ApplyWorker from './apply.worker?worker&inline';
import type { Context } from './context';

/** About a tenth of a second's work. */
const MOST_DAYS_AT_ONCE = 100;

class TooLong extends Error {}

/** Gives up on a command that turns out to pass a long time, since the window would freeze meanwhile. */
export function applyIfBrief(campaign: Campaign, command: Command): ReturnType<typeof apply> | 'long' {
  function onClock(clock: number): void {
    if (clock > campaign.clock + MOST_DAYS_AT_ONCE * DAY) throw new TooLong();
  }
  try {
    return apply(campaign, command, { onClock });
  } catch (error) {
    if (error instanceof TooLong) return 'long';
    throw error;
  }
}

/** Shows progress meanwhile. Resolves with undefined if the GM cancels. */
export function applyInWorker(
  { state }: Context,
  job: Job,
): Promise<Applied | { refusal: Refusal } | undefined> {
  const worker = new ApplyWorker();
  return new Promise<Applied | { refusal: Refusal } | undefined>((resolve, reject) => {
    const show = (label: string, done?: number): void =>
      state.setState({ work: { label, done, isPlay: true, cancel: () => resolve(undefined) } });
    worker.addEventListener('message', ({ data }: MessageEvent<Report>) => {
      if ('day' in data) return show(`Time passes: day ${data.day}`, data.done);
      const { result } = data;
      resolve('refusal' in result ? result : { ...result, campaign: patch(job.campaign, result.redo) });
    });
    worker.addEventListener('error', ({ message }) => reject(new Error(message || 'Please try again.')));
    show('Time passes');
    worker.postMessage(job);
  }).finally(() => {
    worker.terminate();
    state.setState({ work: null });
  });
}
