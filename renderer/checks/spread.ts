import type { DiceOdds } from '#shared/core/dice';
import type { Bar } from '../ui';

type Chances = DiceOdds['chances'];

const MOST_BARS = 60;
/** Tails that hold less than this between them would only squeeze the rest of a wide chart. */
const UNSEEN = 0.0001;

export function chanceOfAtLeast(chances: Chances, least: number): number {
  return chances.reduce((sum, { total, chance }) => (total >= least ? sum + chance : sum), 0);
}

function withoutTails(chances: Chances): Chances {
  let below = 0;
  return chances.filter(({ chance }) => {
    below += chance;
    return below > UNSEEN / 2 && below - chance < 1 - UNSEEN / 2;
  });
}

/** A bar for each total, or for each run of totals where there are many. Those short of `least` are muted. */
export function barsOf(chances: Chances, least: number): Bar[] {
  const shown = chances.length > MOST_BARS ? withoutTails(chances) : chances;
  const size = Math.ceil(shown.length / MOST_BARS);
  return Array.from({ length: Math.ceil(shown.length / size) }, (_, index) => {
    const run = shown.slice(index * size, (index + 1) * size);
    const low = run[0]?.total ?? 0;
    const high = run.at(-1)?.total ?? 0;
    return {
      label: low === high ? String(low) : `${low} to ${high}`,
      value: chanceOfAtLeast(run, low),
      muted: high < least,
    };
  });
}
