import { patch } from '#shared/core';
import type { Campaign } from '#shared/model';
import { Forecaster } from '#shared/views/forecast';
import type { Job, Progress } from './job';

const FIRST_RUNS = 50;
/** Between batches the worker reports, and hears of a newer job. */
const BATCH_MS = 120;

let latest: Job | null = null;
let first: Campaign;

function report({ id }: Job, forecasters: Forecaster[]): Promise<void> {
  postMessage({ id, forecasts: forecasters.map((forecaster) => forecaster.summary()) } satisfies Progress);
  return new Promise((resolve) => setTimeout(resolve));
}

/** Plays every forecaster to the same count, so that plans are always compared on the same seeds. */
function playBatch(forecasters: Forecaster[], upTo: number): number {
  const ends = performance.now() + BATCH_MS;
  let runs = Math.max(...forecasters.map((forecaster) => forecaster.runs));
  do {
    runs = Math.min(upTo, runs + 1);
    for (const forecaster of forecasters) forecaster.play(runs - forecaster.runs);
  } while (runs < upTo && performance.now() < ends);
  return runs;
}

async function work(job: Job): Promise<void> {
  first = patch(first, job.change);
  const campaigns = job.deltas.map((delta) => patch(first, delta));
  const begin = (some: Campaign[]): Forecaster[] =>
    some.map((campaign) => new Forecaster(campaign, job.seed));
  const forecasters = begin(campaigns.slice(0, 1));
  playBatch(forecasters, Math.min(FIRST_RUNS, job.runs));
  await report(job, forecasters);
  if (latest === job) forecasters.push(...begin(campaigns.slice(1)));
  for (let runs = 0; latest === job && runs < job.runs; await report(job, forecasters)) {
    runs = playBatch(forecasters, job.runs);
  }
}

addEventListener('message', ({ data }: MessageEvent<Job | null>) => {
  latest = data;
  // An error inside a promise would not reach the page by itself.
  if (data) work(data).catch(reportError);
});
