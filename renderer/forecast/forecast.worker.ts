import { patch } from '#shared/core';
import type { Campaign } from '#shared/model';
import { Forecaster, mergeTallies, summarise } from '#shared/views/forecast';
import type { Job, Progress } from './job';

/** Between batches the worker reports, and hears of a newer job. */
const BATCH = 50;

let latest: Job | null = null;
let first: Campaign;

async function work(job: Job): Promise<void> {
  first = patch(first, job.change);
  const plans = job.deltas.map((delta) => {
    const campaign = patch(first, delta);
    const forecaster = new Forecaster(campaign, job.seed);
    return { campaign, forecaster, tally: forecaster.play(0, 0) };
  });
  for (let runs = 0; latest === job && runs < job.runs; runs += BATCH) {
    for (const plan of plans) plan.tally = mergeTallies(plan.tally, plan.forecaster.play(runs, BATCH));
    const forecasts = plans.map(({ campaign, tally }) => summarise(campaign, tally));
    postMessage({ id: job.id, forecasts } satisfies Progress);
    await new Promise((resolve) => setTimeout(resolve));
  }
}

addEventListener('message', ({ data }: MessageEvent<Job | null>) => {
  latest = data;
  // An error inside a promise would not reach the page by itself.
  if (data) work(data).catch(reportError);
});
