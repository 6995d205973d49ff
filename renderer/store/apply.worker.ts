import { dayOf, type Refusal } from '#shared/core';
import type { WholeCampaign } from '#shared/model';
import { type Applied, apply, type Command } from '#shared/play';
import type { Report } from './in-worker';

export interface Job {
  campaign: WholeCampaign;
  command: Command;
}

/** The window makes the new campaign from the delta, so that it shares its parts with the old. */
export type Played = Omit<Applied, 'campaign'> | { refusal: Refusal };

const REPORT_EVERY_MS = 50;

function tell(report: Report<Played>): void {
  self.postMessage(report);
}

self.addEventListener('message', ({ data: { campaign, command } }: MessageEvent<Job>) => {
  let reportAt = 0;
  function onClock(clock: number, until: number): void {
    if (performance.now() < reportAt) return;
    reportAt = performance.now() + REPORT_EVERY_MS;
    const done = (clock - campaign.clock) / (until - campaign.clock);
    tell({ progress: { label: `Time passes: day ${dayOf(clock)}`, done } });
  }
  const result = apply(campaign, command, { onClock });
  if ('refusal' in result) return tell({ result });
  const { campaign: _campaign, ...step } = result;
  tell({ result: step });
});
