import { DAY, newDice } from '../../core';
import type { Campaign, Reminder } from '../../model';
import { isActive, runOutbreaks } from '../../rules/outbreaks';
import { raiseReminders } from '../../rules/plots';
import { nextDawn } from '../../rules/time';
import { copyForPlay } from './copy';
import { count, type Counts } from './counts';
import { startingPoint, unattended } from './play-out';

/** In dawns. */
export const SPANS = { week: 7, month: 30 };
export type Span = keyof typeof SPANS;

/** In how many runs an outbreak began in a place within each span: by disease, and then by place. Tallies are `added`. */
export type SpreadTally = { runs: number } & Record<Span, Map<string, Counts<string>>>;

export interface TownOdds extends Record<Span, number> {
  placeId: string;
  diseaseId: string;
}

const startsOutbreak = ({ effects }: Reminder): boolean =>
  effects?.some(({ kind }) => kind === 'outbreak') === true;

/** An outbreak is abroad, or a plot will start one. */
export function maySpread({ outbreaks, reminders }: Pick<Campaign, 'outbreaks' | 'reminders'>): boolean {
  return outbreaks.some(({ stage }) => stage !== 'over') || reminders.some(startsOutbreak);
}

/**
 * Gives a function that plays the world's next month so many times, by the clock's own rules for outbreaks and plots.
 * No group is played, so nobody carries a disease anywhere. A run's number fixes its dice.
 */
export function spreadPlayer(campaign: Campaign): (first: number, runs: number) => SpreadTally {
  const reminders = campaign.reminders.filter(({ effects }) =>
    effects?.some(({ kind }) => kind !== 'reveal'),
  );
  const start = startingPoint({ ...campaign, reminders, world: { ...campaign.world, map: null, traps: [] } });
  const firstDawn = nextDawn(start);

  function playRun(tally: SpreadTally, run: number): void {
    const play = unattended(copyForPlay(start), newDice(`spread ${run}`), null);
    const future = play.campaign;
    const reached = new Map<string, Set<string>>();
    let seen: Campaign['outbreaks'] | undefined;
    function noteNew(spans: readonly Span[]): void {
      if (seen === future.outbreaks) return;
      for (const outbreak of (seen = future.outbreaks)) {
        const { diseaseId, placeId } = outbreak;
        const places = reached.get(diseaseId) ?? new Set();
        if (!isActive(outbreak) || places.has(placeId)) continue;
        reached.set(diseaseId, places.add(placeId));
        for (const span of spans) {
          const counts = tally[span].get(diseaseId) ?? new Map<string, number>();
          tally[span].set(diseaseId, counts);
          count(counts, placeId);
        }
      }
    }
    noteNew([]);
    for (let day = 1; day <= SPANS.month; day++) {
      const dawn = firstDawn + (day - 1) * DAY;
      for (let next; (next = future.reminders[0]) && next.at < dawn; raiseReminders(play))
        future.clock = next.at;
      future.clock = dawn;
      runOutbreaks(play);
      raiseReminders(play);
      noteNew(day <= SPANS.week ? ['week', 'month'] : ['month']);
    }
  }

  return (first, runs) => {
    const tally: SpreadTally = { runs, week: new Map(), month: new Map() };
    for (let run = first; run < first + runs; run++) playRun(tally, run);
    return tally;
  };
}

/** Each place that a disease may yet reach, likeliest first. */
export function townOddsOf({ runs, week, month }: SpreadTally): TownOdds[] {
  return [...month]
    .flatMap(([diseaseId, places]) =>
      [...places].map(([placeId, times]) => ({
        placeId,
        diseaseId,
        week: (week.get(diseaseId)?.get(placeId) ?? 0) / runs,
        month: times / runs,
      })),
    )
    .sort((a, b) => b.month - a.month || b.week - a.week || (a.placeId < b.placeId ? -1 : 1));
}
