import { byId, dayOf } from '../../core';
import type { Calendar, WeatherSeason } from '../../model';

/** The month counts from 0 and the day from 1. */
export interface CalendarDate {
  year: number;
  month: number;
  day: number;
}

function leapDaysBefore(calendar: Calendar, year: number): number {
  if (!calendar.leapYears || calendar.months.length < 2) return 0;
  return Math.floor((year - 1) / 4) - Math.floor((year - 1) / 100) + Math.floor((year - 1) / 400);
}

export function daysInMonth(calendar: Calendar, year: number, month: number): number {
  const leapDay = month === 1 ? leapDaysBefore(calendar, year + 1) - leapDaysBefore(calendar, year) : 0;
  return (calendar.months[month]?.days ?? 0) + leapDay;
}

function commonYear(calendar: Calendar): number {
  let days = 0;
  for (const month of calendar.months) days += month.days;
  return days;
}

/** Days since the start of year 0. */
function ordinal(calendar: Calendar, { year, month, day }: CalendarDate): number {
  let days = year * commonYear(calendar) + leapDaysBefore(calendar, year) + day - 1;
  for (let earlier = 0; earlier < month; earlier++) days += daysInMonth(calendar, year, earlier);
  return days;
}

/** The day of the campaign on which a date falls. */
export function dayOfDate(calendar: Calendar, date: CalendarDate): number {
  return ordinal(calendar, date) - ordinal(calendar, calendar.start) + 1;
}

export function dateOf(calendar: Calendar, clock: number): CalendarDate {
  const { start } = calendar;
  let { year, month } = start;
  let day = start.day + dayOf(clock) - 1;
  // Whole years are skipped at once, so the cost does not grow with the campaign's age.
  const years = Math.floor((day - start.day) / (commonYear(calendar) + 1));
  if (years > 0) {
    year += years;
    day -= dayOfDate(calendar, { year, month, day: start.day }) - 1;
  }
  for (let length; day > (length = daysInMonth(calendar, year, month)); day -= length) {
    if (++month === calendar.months.length) {
      month = 0;
      year++;
    }
  }
  return { year, month, day };
}

/** Where a day of the campaign falls in the week, from 0. The days before day 1 count backward. */
export function placeInWeek({ weekdays: { length }, start }: Calendar, day: number): number {
  return (((start.weekday + day - 1) % length) + length) % length;
}

export function seasonOf(calendar: Calendar, clock: number): { name: string; weather: WeatherSeason } {
  const season = byId(calendar.seasons, calendar.months[dateOf(calendar, clock).month]?.seasonId ?? null);
  if (!season) throw new Error('The calendar has a month without a season.');
  return season;
}

/** "14 Thaw" when short; "Moonday 14 Thaw 812 AR" when long. */
export function formatDate(calendar: Calendar, clock: number, style: 'short' | 'long' = 'short'): string {
  const { year, month, day } = dateOf(calendar, clock);
  const short = `${day} ${calendar.months[month]?.name}`;
  if (style === 'short') return short;
  return [calendar.weekdays[placeInWeek(calendar, dayOf(clock))], short, String(year), calendar.era]
    .filter(Boolean)
    .join(' ');
}

/** "day 9 (14 Thaw)". */
export function dayAndDate(calendar: Calendar, at: number): string {
  return `day ${dayOf(at)} (${formatDate(calendar, at)})`;
}
