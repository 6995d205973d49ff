import { z } from 'zod';
import { leapProblem, leapYearsBetween } from '../core';
import { amount, id, listOf, name, whole } from './fields';

export const WEATHER_SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;
export type WeatherSeason = (typeof WEATHER_SEASONS)[number];

export const MOST_MONTHS = 100;
const MOST_MOONS = 20;
const MOST_LEAPS = 10;

const weekday = whole(0, 99);
const dayNumber = whole(1, 20_000);

export const leapSchema = z.strictObject({
  years: z
    .string()
    .trim()
    .max(200, 'Keep it to 200 characters.')
    .superRefine((text, context) => {
      const message = leapProblem(text);
      if (message) context.addIssue({ code: 'custom', message });
    }),
  /** What the month gains in those years, or loses. */
  days: whole(-1000, 1000),
});
export type Leap = z.infer<typeof leapSchema>;

/** A month, or a festival between two months. One that comes only in leap years has no days but its leap days. */
const monthSchema = z.strictObject({
  name,
  days: whole(0, 1000),
  seasonId: id,
  /** The day on which its season begins. Until then, that of the month before holds. */
  seasonFrom: dayNumber.optional(),
  /** A festival of one day is dated by its name alone. */
  isFestival: z.boolean().optional(),
  /** Its days have no weekday, and the week waits for them. */
  isOutsideWeek: z.boolean().optional(),
  /** It always begins on this weekday. Other months take no notice. */
  firstWeekday: weekday.nullish(),
  /** The number of its first day, for the rest of a month that a festival cuts in two. */
  firstNumber: whole(1, 1001).optional(),
  leaps: listOf(leapSchema, MOST_LEAPS).optional(),
});
export type Month = z.infer<typeof monthSchema>;

/** The phases that fall on one day, in their order from the new moon. */
export const MOON_QUARTERS = ['new', 'firstQuarter', 'full', 'lastQuarter'] as const;
export type MoonQuarter = (typeof MOON_QUARTERS)[number];

const moonSchema = z.strictObject({
  id,
  name,
  /** Days from one full moon to the next. */
  cycle: amount(1, 100_000),
  /** Any day of the campaign on which it is full. A fraction says how early or late in that day. */
  fullOn: amount(-10_000_000, 10_000_000),
  givesLight: z.boolean(),
});
export type Moon = z.infer<typeof moonSchema>;

/** Years are counted through a year 0. In a calendar without one, that year is written −1, and so on back. */
export function countedYear({ hasYearZero }: { hasYearZero: boolean }, written: number): number {
  return hasYearZero || written > 0 ? written : written + 1;
}

/** The days that a month has in all, from the counted year `from` up to but not including `to`. */
export function daysOfMonth({ days, leaps }: Month, from: number, to = from + 1): number {
  let total = days * (to - from);
  if (leaps) for (const leap of leaps) total += leap.days * leapYearsBetween(leap.years, from, to);
  return total;
}

/** No year leaves the month shorter. */
export function fewestDays({ days, leaps = [] }: Month): number {
  return leaps.reduce((sum, leap) => sum + Math.min(0, leap.days), days);
}

export const calendarSchema = z
  .strictObject({
    months: listOf(monthSchema, MOST_MONTHS).min(1, 'Keep one month.'),
    weekdays: listOf(name, 100),
    /** Every month begins on the first weekday. */
    weeksRestart: z.boolean(),
    /** A season takes the weather of one of the four that every climate has a table for. */
    seasons: listOf(z.strictObject({ id, name, weather: z.enum(WEATHER_SEASONS) }), 50),
    moons: listOf(moonSchema, MOST_MOONS),
    /** Written after the year. */
    era: z.string().max(50),
    hasYearZero: z.boolean(),
    /** The date of day 1. Month and weekday count from 0. On a day outside the week, the weekday is the next to come. */
    start: z.strictObject({
      year: whole(-1_000_000, 1_000_000),
      month: whole(0, 99),
      day: dayNumber,
      weekday,
    }),
  })
  .superRefine((calendar, context) => {
    const { months, seasons, start, hasYearZero } = calendar;
    const fault = (path: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [path], message });
    if (!months.every((month) => seasons.some((season) => season.id === month.seasonId)))
      fault('months', 'Every month needs a season.');
    if (months.some((month) => fewestDays(month) < 0))
      fault('months', 'A month cannot lose more days than it has.');
    else if (!months.some((month) => fewestDays(month) > 0))
      fault('months', 'Every year needs at least one day.');
    if (start.year === 0 && !hasYearZero) fault('start', 'This calendar has no year 0.');
    const month = months[start.month];
    const passed = start.day - (month?.firstNumber ?? 1);
    if (!month || passed < 0 || passed >= daysOfMonth(month, countedYear(calendar, start.year)))
      fault('start', 'The first day of the campaign must be a day of this calendar.');
  });
export type Calendar = z.infer<typeof calendarSchema>;

/** Days that come round again. A date with no month is that day of every month, festivals apart. */
export const dayPatternSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('weekday'), weekday }),
  z.strictObject({ kind: z.literal('date'), month: whole(0, 99).nullable(), day: dayNumber }),
  z.strictObject({ kind: z.literal('moon'), moonId: id, phase: z.enum(MOON_QUARTERS) }),
]);
export type DayPattern = z.infer<typeof dayPatternSchema>;
