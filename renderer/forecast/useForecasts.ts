import { useEffect, useState } from 'react';
import { diff } from '#shared/core';
import type { Campaign } from '#shared/model';
import type { Forecast } from '#shared/views/forecast';
import ForecastWorker from './forecast.worker?worker&inline';
import type { Job, Progress } from './job';

export const RUNS = 10_000;

// One worker for the life of the window: it keeps its compiled code, so later estimates come sooner.
let worker: Worker | undefined;
/** The campaign that the worker holds. */
let sent: Campaign | undefined;
let jobs = 0;

interface Estimate {
  campaigns: Campaign[];
  seed: number;
  forecasts: Forecast[];
  hasFailed?: true;
}

export interface Forecasts {
  /** Empty until the first estimate for these very campaigns. */
  forecasts: Forecast[];
  isRunning: boolean;
  /** The work broke down. Another seed tries again. */
  hasFailed: boolean;
  stop: () => void;
}

function startWorker(): Worker {
  const started = new ForecastWorker();
  sent = undefined;
  // One that failed to load would never answer, so the next job gets another.
  started.addEventListener('error', () => {
    started.terminate();
    if (worker === started) worker = undefined;
  });
  return started;
}

function stopWorker(): void {
  worker?.postMessage(null);
}

/** Forecasts each campaign in the worker. New campaigns or a new seed cancel the work and start again. */
export function useForecasts(campaigns: Campaign[], seed: number): Forecasts {
  const [estimate, setEstimate] = useState<Estimate>();
  const [stopped, setStopped] = useState<Omit<Estimate, 'forecasts'>>();
  const isCurrent = (of: typeof stopped): boolean => of?.campaigns === campaigns && of.seed === seed;

  useEffect(() => {
    const listening = new AbortController();
    worker ??= startWorker();
    const [first] = campaigns;
    const deltas = campaigns.map((campaign) => diff(first, campaign));
    const job: Job = { id: ++jobs, change: diff(sent, first), deltas, seed, runs: RUNS };
    sent = first;
    worker.addEventListener(
      'message',
      ({ data }: MessageEvent<Progress>) => data.id === job.id && setEstimate({ campaigns, seed, ...data }),
      listening,
    );
    worker.addEventListener(
      'error',
      () => setEstimate({ campaigns, seed, forecasts: [], hasFailed: true }),
      listening,
    );
    worker.postMessage(job);
    return () => {
      listening.abort();
      stopWorker();
    };
  }, [campaigns, seed]);

  const current = isCurrent(estimate) ? estimate : undefined;
  const hasFailed = current?.hasFailed ?? false;
  const forecasts = current?.forecasts ?? [];
  return {
    forecasts,
    hasFailed,
    isRunning: !hasFailed && !isCurrent(stopped) && (forecasts[0]?.runs ?? 0) < RUNS,
    stop() {
      stopWorker();
      setStopped({ campaigns, seed });
    },
  };
}
