import { useEffect, useState } from 'react';
import type { Campaign } from '#shared/model';
import { type Forecast, summarise, type Tally } from '#shared/views/forecast';
import { forecastIn, type Sampling } from './sampling';
import { pool } from './workers';

/** Fewer runs than this are not worth showing. */
const FIRST_RUNS = 25;
/** Figures that change more often cannot be read. */
const REDRAW_MS = 250;

/** Rejects with the signal's reason if it is aborted. */
export function forecastAll(
  campaigns: readonly Campaign[],
  sampling: Sampling & { signal: AbortSignal },
): Promise<Forecast[]> {
  return Promise.all(campaigns.map((campaign) => forecastIn(pool, campaign, sampling)));
}

export interface Forecasts {
  /** In the campaigns' order. Each is missing until its first estimate. */
  forecasts: (Forecast | undefined)[];
  isRunning: boolean;
  /** The work broke down. Another seed tries again. */
  hasFailed: boolean;
  stop: () => void;
}

const NOT_YET: Forecasts = { forecasts: [], isRunning: true, hasFailed: false, stop: () => undefined };
const NOTHING_TO_DO: Forecasts = { ...NOT_YET, isRunning: false };

/** Tells `show` of the first estimates, then of sharper ones, and last of the end. Gives a function that drops the work. */
function follow(
  campaigns: readonly Campaign[],
  sampling: Sampling,
  show: (forecasts: Forecasts) => void,
): () => void {
  const work = new AbortController();
  const { signal } = work;
  const tallies = new Map<number, Tally>();
  let forecasts: Forecasts['forecasts'] = [];
  let dueAt = 0;

  function report(state?: Partial<Forecasts>): void {
    if (signal.aborted) return;
    forecasts = campaigns.map((campaign, index) => {
      const [tally, last] = [tallies.get(index), forecasts[index]];
      return tally && tally.runs !== last?.runs ? summarise(campaign, tally) : last;
    });
    show({ ...NOT_YET, forecasts, stop: () => end(), ...state });
    dueAt = performance.now() + REDRAW_MS;
  }

  function end(hasFailed = false): void {
    report({ isRunning: false, hasFailed });
    work.abort();
  }

  function note(index: number, tally: Tally): void {
    if (tally.runs < Math.min(FIRST_RUNS, sampling.runs)) return;
    const isFirst = !tallies.has(index);
    tallies.set(index, tally);
    if (isFirst || performance.now() >= dueAt) report();
  }

  const jobs = campaigns.map((campaign, index) =>
    forecastIn(pool, campaign, { ...sampling, signal }, (tally) => note(index, tally)),
  );
  Promise.all(jobs).then(
    () => end(),
    (error: unknown) => {
      if (!signal.aborted) console.warn(error);
      end(true);
    },
  );
  return () => work.abort();
}

/** Forecasts each campaign in the pool. New campaigns or a new seed drop the work and start again. */
export function useForecasts(
  campaigns: readonly Campaign[],
  { seed, runs, margin, weight, skipsRations }: Sampling,
): Forecasts {
  const [shown, show] = useState<{ campaigns: typeof campaigns; seed: number; state: Forecasts }>();
  useEffect(() => {
    if (campaigns.length === 0) return undefined;
    return follow(campaigns, { seed, runs, margin, weight, skipsRations }, (state) =>
      show({ campaigns, seed, state }),
    );
  }, [campaigns, seed, runs, margin, weight, skipsRations]);
  if (campaigns.length === 0) return NOTHING_TO_DO;
  return shown?.campaigns === campaigns && shown.seed === seed ? shown.state : NOT_YET;
}
