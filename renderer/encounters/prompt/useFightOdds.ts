import { useEffect, useState } from 'react';
import type { Band } from '#shared/rules/encounters';
import { battlefieldOf, type FightOdds } from '#shared/views/forecast';
import { useCampaign } from '../../store';
import type { OddsAnswer, OddsJob } from './odds.worker';
import OddsWorker from './odds.worker?worker&inline';

// One worker for the life of the window, which keeps its compiled code.
let worker: Worker | undefined;
let jobs = 0;

/** Undefined until the worker has answered for these very creatures, and for good if it fails. */
export function useFightOdds(bands: Band[]): FightOdds | undefined {
  const campaign = useCampaign((campaign) => campaign);
  const asked = JSON.stringify(bands);
  const [answer, setAnswer] = useState<{ asked: string; odds: FightOdds }>();

  useEffect(() => {
    const listening = new AbortController();
    const job: OddsJob = {
      id: ++jobs,
      battlefield: battlefieldOf(campaign),
      bands: JSON.parse(asked) as Band[],
    };
    worker ??= new OddsWorker();
    worker.addEventListener(
      'message',
      ({ data: { id, odds } }: MessageEvent<OddsAnswer>) => id === job.id && setAnswer({ asked, odds }),
      listening,
    );
    worker.postMessage(job);
    return () => listening.abort();
  }, [campaign, asked]);

  return answer?.asked === asked ? answer.odds : undefined;
}
