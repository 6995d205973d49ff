import { useEffect } from 'react';
import { currentCampaign } from '../store';
import { forecastIn } from './sampling';
import { pool } from './workers';

/** The screen is drawn and the map painted first. */
const WAIT_MS = 1500;
/** Enough runs for the workers to compile the rules, and any other work comes first. */
const WARMING = { seed: 0, runs: 600, weight: 0.001 };
/** A long journey would take longer over so many, to no purpose. */
const MOST_MS = 2000;

/** Unless other work has done so, starts the workers while the GM is reading, so that the first choice need not wait for them. */
export function useWarmPool(): void {
  useEffect(() => {
    const timer = setTimeout(() => {
      if (pool.hasWorkers) return;
      // Nobody waits for the answer, and a fault will show in the work that somebody does wait for.
      forecastIn(pool, currentCampaign(), { ...WARMING, signal: AbortSignal.timeout(MOST_MS) }).catch(
        () => undefined,
      );
    }, WAIT_MS);
    return () => clearTimeout(timer);
  }, []);
}
