import { DAY, peek } from '../../core';
import type { Calendar, DayPattern, Reminder } from '../../model';
import type { Play } from '../engine';
import { firstFitting } from '../time';
import { nameOfReminder, setReminders } from './stages';

/** The next time after `clock` that it is the hour of `at`. */
export function nextAtHour(clock: number, at: number): number {
  const today = clock - (clock % DAY) + (at % DAY);
  return today > clock ? today : today + DAY;
}

/** It waits for the very next day that fits, and has not been put off. */
export function isAtNextFit(calendar: Calendar, clock: number, { at, repeats }: Reminder): boolean {
  return (
    !!repeats && repeats.kind !== 'days' && firstFitting(calendar, repeats, nextAtHour(clock, at)) === at
  );
}

/** Months and weekdays have no ids. One has been moved if its name is elsewhere, and renamed if the list is as long as it was. */
function placeAfter(index: number, before: readonly string[], after: readonly string[]): number | null {
  const placesIn = (names: readonly string[]): number[] =>
    names.flatMap((name, at) => (name === before[index] ? at : []));
  // The parts of a month that a festival cuts in two have one name.
  const [were, are] = [placesIn(before), placesIn(after)];
  const isRenamed = after.length === before.length && are.length !== were.length;
  return isRenamed ? index : (are[were.indexOf(index)] ?? null);
}

function patternAfter(pattern: DayPattern, before: Calendar, after: Calendar): DayPattern | null {
  if (pattern.kind === 'weekday') {
    const weekday = placeAfter(pattern.weekday, before.weekdays, after.weekdays);
    return weekday === null ? null : { ...pattern, weekday };
  }
  if (pattern.kind === 'moon' || pattern.month === null) return { ...pattern };
  const namesIn = ({ months }: Calendar): string[] => months.map(({ name }) => name);
  const month = placeAfter(pattern.month, namesIn(before), namesIn(after));
  return month === null ? null : { ...pattern, month };
}

/**
 * A reminder that repeats by the calendar keeps to its weekday, date or moon, and any other to its day of the campaign.
 * One whose day the calendar has lost comes once more.
 */
export function followCalendar({ campaign, journal }: Play, before: Calendar): void {
  const [calendar, { clock }] = [peek(campaign.calendar), campaign];
  const followed = peek(campaign.reminders).map((reminder): Reminder => {
    const { repeats: old, ...once } = reminder;
    if (!old || old.kind === 'days') return reminder;
    const repeats = patternAfter(old, before, calendar);
    const from = isAtNextFit(before, clock, reminder) ? nextAtHour(clock, once.at) : once.at;
    const at = repeats && firstFitting(calendar, repeats, from);
    // One that the GM has moved off its day stays where it was put.
    if (repeats && at !== null)
      return { ...once, repeats, at: firstFitting(before, old, once.at) === once.at ? at : once.at };
    journal?.add('repeatLost', { reminder: nameOfReminder(reminder) });
    return once;
  });
  setReminders(campaign, followed);
}
