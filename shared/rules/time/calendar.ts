import { byId, dayOf, itemAt, modulo, peek } from '../../core';
import {
  type Calendar,
  countedYear,
  daysOfMonth,
  fewestDays,
  type Month,
  type WeatherSeason,
} from '../../model';

/** The year and the day are as they are written. The month counts from 0, festivals included. */
export interface CalendarDate {
  year: number;
  month: number;
  day: number;
}

export function writtenYear({ hasYearZero }: Calendar, counted: number): number {
  return hasYearZero || counted > 0 ? counted : counted - 1;
}

export function daysInMonth(calendar: Calendar, year: number, month: number): number {
  const found = calendar.months[month];
  return found ? daysOfMonth(found, countedYear(calendar, year)) : 0;
}

/** The days from the start of day 1's year until a date, or only those that have a weekday. */
function daysUntil(calendar: Calendar, date: CalendarDate, onlyWeekdays = false): number {
  const [from, to] = [countedYear(calendar, calendar.start.year), countedYear(calendar, date.year)];
  let days = 0;
  let index = 0;
  for (const month of calendar.months) {
    if (!(onlyWeekdays && month.isOutsideWeek)) {
      days += daysOfMonth(month, from, index < date.month ? to + 1 : to);
      if (index === date.month) days += date.day - (month.firstNumber ?? 1);
    }
    index++;
  }
  return days;
}

/** The day of the campaign on which a date falls. Those before day 1 count backward through 0. */
export function dayOfDate(calendar: Calendar, date: CalendarDate): number {
  return daysUntil(calendar, date) - daysUntil(calendar, calendar.start) + 1;
}

function daysOfYears(months: Month[], from: number, to: number): number {
  let days = 0;
  for (const month of months) days += daysOfMonth(month, from, to);
  return days;
}

/** The counted year that is running so many days after `first` began. Halving finds it, however far off it is. */
function yearAfter(months: Month[], first: number, days: number): number {
  let shortest = 0;
  for (const month of months) shortest += month.leaps ? fewestDays(month) : month.days;
  const furthest = first + Math.floor(days / Math.max(1, shortest));
  let [low, high] = days < 0 ? [furthest, first] : [first, furthest];
  while (low < high) {
    const middle = low + Math.ceil((high - low) / 2);
    if (daysOfYears(months, first, middle) <= days) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The date of any day of the campaign, or of one before it. */
export function dateOn(held: Calendar, day: number): CalendarDate {
  const calendar = peek(held);
  const { months, start } = calendar;
  const first = countedYear(calendar, start.year);
  let left = daysUntil(calendar, start) + day - 1;
  const year = yearAfter(months, first, left);
  if (year !== first) left -= daysOfYears(months, first, year);
  let month = 0;
  for (let length; left >= (length = daysOfMonth(itemAt(months, month), year)); month++) left -= length;
  return { year: writtenYear(calendar, year), month, day: left + (months[month]?.firstNumber ?? 1) };
}

export function dateOf(calendar: Calendar, clock: number): CalendarDate {
  return dateOn(calendar, dayOf(clock));
}

/** Where a week that has never been restarted stands on a date. It waits on the days outside it. */
export function runningWeekday(calendar: Calendar, date: CalendarDate): number {
  const passed = daysUntil(calendar, date, true) - daysUntil(calendar, calendar.start, true);
  return modulo(calendar.start.weekday + passed, calendar.weekdays.length || 1);
}

/** Where a day of the campaign falls in the week, from 0. Null outside the week, or if there is none. */
export function weekdayOn(calendar: Calendar, day: number): number | null {
  const date = dateOn(calendar, day);
  const { isOutsideWeek, firstWeekday, firstNumber = 1 } = itemAt(calendar.months, date.month);
  const { length } = calendar.weekdays;
  if (isOutsideWeek || length === 0) return null;
  if (typeof firstWeekday === 'number') return (firstWeekday + date.day - firstNumber) % length;
  return calendar.weeksRestart ? (date.day - 1) % length : runningWeekday(calendar, date);
}

export function seasonOf(calendar: Calendar, clock: number): { name: string; weather: WeatherSeason } {
  const { months, seasons } = peek(calendar);
  const { month, day } = dateOf(calendar, clock);
  const hasBegun = day >= (months[month]?.seasonFrom ?? 0);
  const season = byId(seasons, months.at(hasBegun ? month : month - 1)?.seasonId ?? null);
  if (!season) throw new Error('The calendar has a month without a season.');
  return season;
}

/** "14 Thaw", or "Midsummer" for a festival of one day. */
export function dayAndMonth({ name, isFestival }: Month, day: number, length: number): string {
  return isFestival && length === 1 ? name : `${day} ${name}`;
}

/** "14 Thaw" when short; "Moonday 14 Thaw 812 AR" when long. */
export function formatDate(calendar: Calendar, clock: number, style: 'short' | 'long' = 'short'): string {
  const { year, month, day } = dateOf(calendar, clock);
  const short = dayAndMonth(itemAt(calendar.months, month), day, daysInMonth(calendar, year, month));
  if (style === 'short') return short;
  const weekday = calendar.weekdays[weekdayOn(calendar, dayOf(clock)) ?? -1];
  return [weekday, short, String(year), calendar.era].filter(Boolean).join(' ');
}

/** "day 9 (14 Thaw)". */
export function dayAndDate(calendar: Calendar, at: number): string {
  return `day ${dayOf(at)} (${formatDate(calendar, at)})`;
}
