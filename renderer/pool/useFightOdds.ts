import { useEffect, useState } from 'react';
import type { Band } from '#shared/rules/encounters';
import type { FightOdds } from '#shared/views/forecast';
import { useCampaign, useIsLagging } from '../store';
import { pool } from './workers';

/** Undefined until a worker has answered for these very creatures, and for good if it fails. */
export function useFightOdds(bands: Band[]): FightOdds | undefined {
  const campaign = useCampaign((campaign) => campaign);
  const isLagging = useIsLagging();
  const asked = JSON.stringify(bands);
  const [answer, setAnswer] = useState<{ asked: string; odds: FightOdds }>();

  useEffect(() => {
    if (isLagging) return undefined;
    const work = new AbortController();
    const { signal } = work;
    const onPart = (odds: FightOdds): void => setAnswer({ asked, odds });
    pool
      .run({ task: 'fightOdds', campaign, input: JSON.parse(asked) as Band[], runs: 1, signal, onPart })
      .catch((error: unknown) => signal.aborted || console.warn(error));
    return () => work.abort();
  }, [campaign, asked, isLagging]);

  return answer?.asked === asked ? answer.odds : undefined;
}
