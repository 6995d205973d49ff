import { DAY, peek, refuse } from '../../core';
import { type Campaign, LAST_SECOND, type PackedPlot, type Reminder } from '../../model';
import { newId, type Play } from '../engine';
import { firstFitting } from '../time';
import { isAtNextFit, nextAtHour } from './calendar-edits';
import { effectInWords } from './effects';
import { nameOfReminder, plotsOf, setReminders } from './stages';

export function packPlots({ reminders, calendar, clock }: Campaign): PackedPlot[] {
  const midnight = clock - (clock % DAY);
  return plotsOf(reminders).map((stages) => {
    const [first] = stages;
    return {
      id: first.plot?.id ?? first.id,
      name: first.plot?.name ?? nameOfReminder(first),
      isPlot: first.plot !== undefined,
      stages: stages
        .map((reminder) => {
          const { id: _id, plot: _plot, ...stage } = reminder;
          // The next market day is the next one there too, however far off it is here.
          return {
            ...stage,
            at: isAtNextFit(calendar, clock, reminder) ? stage.at % DAY : stage.at - midnight,
          };
        })
        .sort((a, b) => a.at - b.at),
    };
  });
}

function unpackPlot(play: Play, { id, name, isPlot, stages }: PackedPlot): Reminder[] {
  const { campaign } = play;
  const { calendar, clock } = campaign;
  const midnight = clock - (clock % DAY);
  const isByCalendar = ({ repeats }: Pick<Reminder, 'repeats'>): boolean =>
    !!repeats && repeats.kind !== 'days';
  // If today's hour has gone by, the whole plot begins tomorrow.
  const isLate = stages.some((stage) => !isByCalendar(stage) && midnight + stage.at <= clock);
  return stages.map(({ repeats, ...stage }, index) => {
    const wanted = midnight + stage.at + (isLate && !isByCalendar({ repeats }) ? DAY : 0);
    const from = Math.max(wanted, nextAtHour(clock, wanted));
    if (from > LAST_SECOND) refuse('The clock runs for ten thousand years at most.');
    for (const effect of stage.effects ?? []) effectInWords(campaign, effect);
    const at = !repeats || repeats.kind === 'days' ? from : firstFitting(calendar, repeats, from);
    if (at === null) play.journal?.add('repeatLost', { reminder: nameOfReminder(stage) });
    return {
      ...stage,
      id: isPlot || index > 0 ? newId(play) : id,
      at: at ?? from,
      ...(repeats && at !== null && { repeats }),
      ...(isPlot && { plot: { id, name } }),
    };
  });
}

export function unpackPlots(play: Play, plots: readonly PackedPlot[]): void {
  const ids = new Set(plots.map(({ id }) => id));
  const kept = peek(play.campaign.reminders).filter(({ id, plot }) => !ids.has(plot?.id ?? id));
  setReminders(play.campaign, [...kept, ...plots.flatMap((plot) => unpackPlot(play, plot))]);
}
