import { counted, DAY, dayOf, timeOn } from '../../core';
import {
  type Calendar,
  type Campaign,
  type DayPattern,
  LAST_SECOND,
  type Reminder,
  type Repeat,
} from '../../model';
import { nextDayMatching, patternInWords } from './day-patterns';

/** The first time from `at` on, at the same hour, whose day fits the pattern. Null if none does. */
export function firstFitting(calendar: Calendar, pattern: DayPattern, at: number): number | null {
  const day = nextDayMatching(calendar, pattern, dayOf(at) - 1);
  const time = day === null ? Infinity : timeOn(day, 0) + (at % DAY);
  return time <= LAST_SECOND ? time : null;
}

/** The reminder as it next comes round, if it does. */
export function nextRound(calendar: Calendar, reminder: Reminder): Reminder | null {
  const { at, repeats } = reminder;
  if (!repeats) return null;
  const next = repeats.kind === 'days' ? at + repeats.days * DAY : firstFitting(calendar, repeats, at + DAY);
  return next === null || next > LAST_SECOND ? null : { ...reminder, at: next };
}

/** Every time that a reminder falls in these days, soonest first. */
export function remindersBetween(
  { calendar, reminders }: Pick<Campaign, 'calendar' | 'reminders'>,
  firstDay: number,
  lastDay: number,
): Reminder[] {
  const found: Reminder[] = [];
  for (const reminder of reminders) {
    const { at, repeats } = reminder;
    const early = firstDay - dayOf(at);
    let next: Reminder | null = reminder;
    // The rounds before the first day are passed over at once, so a far month costs no more than this one.
    if (early > 0 && repeats) {
      const passed = repeats.kind === 'days' ? early - 1 - ((early - 1) % repeats.days) : early - 1;
      next = nextRound(calendar, { ...reminder, at: at + passed * DAY });
    }
    for (; next && dayOf(next.at) <= lastDay; next = nextRound(calendar, next))
      if (dayOf(next.at) >= firstDay) found.push(next);
  }
  return found.sort((a, b) => a.at - b.at);
}

/** "every 3 days", "every full moon". */
export function repeatInWords(calendar: Calendar, repeats: Repeat): string {
  if (repeats.kind !== 'days') return `every ${patternInWords(calendar, repeats)}`;
  return repeats.days === 1 ? 'every day' : `every ${counted(repeats.days, 'day')}`;
}
