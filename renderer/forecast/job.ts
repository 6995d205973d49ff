import type { Delta } from '#shared/core';
import type { Forecast } from '#shared/views/forecast';

/** The same seeds are played on each campaign, and the first is answered first. */
export interface Job {
  id: number;
  /** The first campaign as a change to that of the job before, so that a library is sent only once. */
  change: Delta | undefined;
  /** Every campaign as a change to the first. */
  deltas: (Delta | undefined)[];
  seed: number;
  runs: number;
}

export interface Progress {
  id: number;
  /** In the job's order. The first report holds only the first. */
  forecasts: Forecast[];
}
