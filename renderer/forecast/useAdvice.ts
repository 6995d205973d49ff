import { useEffect, useState } from 'react';
import type { Campaign } from '#shared/model';
import { type Advice, searchForRemedy } from '#shared/views/forecast';
import { forecastAll } from '../pool';

/** It matters more than the last point of the plans that it shares the pool with. */
const WEIGHT = 2;

async function advise(campaign: Campaign, seed: number, signal: AbortSignal): Promise<Advice | null> {
  const search = searchForRemedy(campaign);
  let step = search.next();
  while (!step.done) {
    const { campaigns, runs } = step.value;
    step = search.next(
      await forecastAll(campaigns, { seed, runs, weight: WEIGHT, skipsRations: true, signal }),
    );
  }
  return step.value;
}

export interface Search {
  state: 'running' | 'done' | 'stopped';
  /** Null for a trip that is safe as it stands. */
  advice?: Advice | null;
  stop: () => void;
}

/** Searches for what would make the trip safe, and starts again when the campaign changes. */
export function useAdvice(campaign: Campaign, seed: number): Search {
  const [latest, setLatest] = useState<Search & { campaign: Campaign; seed: number }>();
  useEffect(() => {
    const work = new AbortController();
    function report(state: Search['state'], advice?: Advice | null): void {
      if (work.signal.aborted) return;
      setLatest({ campaign, seed, state, advice, stop: () => report('stopped') });
      if (state !== 'running') work.abort();
    }
    // After the verdict's own first runs have been asked for.
    const timer = setTimeout(() => {
      report('running');
      advise(campaign, seed, work.signal).then(
        (advice) => report('done', advice),
        (error: unknown) => {
          if (!work.signal.aborted) console.warn(error);
          report('stopped');
        },
      );
    });
    return () => {
      clearTimeout(timer);
      work.abort();
    };
  }, [campaign, seed]);
  return latest?.campaign === campaign && latest.seed === seed
    ? latest
    : { state: 'running', stop: () => undefined };
}
