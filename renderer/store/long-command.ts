import { DAY, patch } from '#shared/core';
import type { WholeCampaign } from '#shared/model';
import { apply, type Command } from '#shared/play';
import type { Job, Played } from './apply.worker';
import ApplyWorker from './apply.worker?worker&inline';
import type { Context } from './context';
import { runInWorker } from './in-worker';

/** About a tenth of a second's work. */
const MOST_DAYS_AT_ONCE = 100;

class TooLong extends Error {}

/** Gives up on a command that turns out to pass a long time, since the window would freeze meanwhile. */
export function applyIfBrief(campaign: WholeCampaign, command: Command): ReturnType<typeof apply> | 'long' {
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
export async function applyInWorker(
  context: Context,
  job: Job,
): Promise<ReturnType<typeof apply> | undefined> {
  const result = await runInWorker<Played>(
    context,
    { worker: new ApplyWorker(), job, work: { label: 'Time passes', isPlay: true } },
    (message) => message || 'Please try again.',
  );
  return !result || 'refusal' in result ? result : { ...result, campaign: patch(job.campaign, result.redo) };
}
