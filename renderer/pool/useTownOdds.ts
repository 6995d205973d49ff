import { useEffect, useState } from 'react';
import { outbreakDay } from '#shared/rules/outbreaks';
import { added, type SpreadTally, type TownOdds, townOddsOf } from '#shared/views/forecast';
import { currentCampaign, useCampaign } from '../store';
import { pool } from './workers';

/** So many fix a chance to two points. */
const RUNS = 2500;
/** The figures are shown after so many, and again at the end. */
const FIRST_RUNS = 200;

export interface SpreadOdds {
  towns: TownOdds[];
  state: 'rough' | 'done' | 'failed';
}

/** Each town's chance of being reached. Undefined until there is a first estimate, and while it is not wanted. */
export function useTownOdds(isWanted: boolean): SpreadOdds | undefined {
  // All that the answer depends on, so that an hour's march or a wound does not start it again.
  const grounds = useCampaign((campaign) => {
    const { id, outbreaks, world, library, reminders } = campaign;
    const parts = [id, outbreaks, world.places, world.ways, library, reminders];
    return isWanted ? [...parts, outbreakDay(campaign)] : undefined;
  });
  const [answer, setAnswer] = useState<SpreadOdds & { grounds: typeof grounds }>();

  useEffect(() => {
    if (!grounds) return undefined;
    const work = new AbortController();
    const { signal } = work;
    let tally: SpreadTally | undefined;
    function onPart(part: SpreadTally): void {
      tally = tally ? added(tally, part) : part;
      if (tally.runs === FIRST_RUNS || tally.runs === RUNS)
        setAnswer({ grounds, towns: townOddsOf(tally), state: tally.runs < RUNS ? 'rough' : 'done' });
    }
    pool
      .run({ task: 'spread', campaign: currentCampaign(), input: undefined, runs: RUNS, signal, onPart })
      .catch((error: unknown) => {
        if (signal.aborted) return;
        console.warn(error);
        setAnswer({ grounds, towns: [], state: 'failed' });
      });
    return () => work.abort();
  }, [grounds]);

  return grounds && answer?.grounds === grounds ? answer : undefined;
}
