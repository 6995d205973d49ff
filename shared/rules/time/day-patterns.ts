import { byId, modulo, peek } from '../../core';
import { type Calendar, countedYear, type DayPattern, daysOfMonth, type Month } from '../../model';
import { dateOn, dayAndMonth, dayOfDate, weekdayOn, writtenYear } from './calendar';
import { nextQuarter, PHASE_NAMES } from './moons';

/** A day that does not come within this many years is taken never to come. */
const MOST_YEARS = 1000;

/** The first day after `after` that `pick` finds in a month, given the month's first day and its length. */
function firstInMonths(
  calendar: Calendar,
  after: number,
  pick: (month: Month, index: number, first: number, length: number) => number | null,
): number | null {
  const from = countedYear(calendar, dateOn(calendar, after).year);
  const opening = { year: writtenYear(calendar, from), month: 0, day: calendar.months[0]?.firstNumber ?? 1 };
  let first = dayOfDate(calendar, opening);
  for (let year = from; year <= from + MOST_YEARS; year++)
    for (const [index, month] of calendar.months.entries()) {
      const length = daysOfMonth(month, year);
      const found = length > 0 && first + length - 1 > after ? pick(month, index, first, length) : null;
      if (found !== null && found > after && found >= first && found < first + length) return found;
      first += length;
    }
  return null;
}

/** The first day of the campaign after `after` that fits. Null if the calendar has no such day. */
export function nextDayMatching(held: Calendar, pattern: DayPattern, after: number): number | null {
  const calendar = peek(held);
  if (pattern.kind === 'moon') {
    const moon = byId(calendar.moons, pattern.moonId);
    return moon ? nextQuarter(moon, pattern.phase, after) : null;
  }
  if (pattern.kind === 'date')
    return firstInMonths(calendar, after, ({ isFestival, firstNumber = 1 }, index, first) =>
      (pattern.month === null ? !isFestival : pattern.month === index)
        ? first + pattern.day - firstNumber
        : null,
    );
  const week = calendar.weekdays.length;
  if (pattern.weekday >= week) return null;
  return firstInMonths(calendar, after, ({ isOutsideWeek }, _, first) => {
    const day = Math.max(first, after + 1);
    return isOutsideWeek ? null : day + modulo(pattern.weekday - (weekdayOn(calendar, day) ?? 0), week);
  });
}

/** Follows "every": "Marketday", "14 Thaw", "month on day 14", "full moon". Null if the calendar has lost what it names. */
export function patternInWords({ weekdays, months, moons }: Calendar, pattern: DayPattern): string | null {
  if (pattern.kind === 'weekday') return weekdays[pattern.weekday] ?? null;
  if (pattern.kind === 'moon') {
    const moon = byId(moons, pattern.moonId);
    return moon ? `${PHASE_NAMES[pattern.phase]} moon${moons.length > 1 ? ` of ${moon.name}` : ''}` : null;
  }
  if (pattern.month === null) return `month on day ${pattern.day}`;
  const month = months[pattern.month];
  return month ? dayAndMonth(month, pattern.day, Math.max(month.days, pattern.day)) : null;
}
