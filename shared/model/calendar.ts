import { z } from 'zod';
import { id, listOf, name, whole } from './fields';

export const WEATHER_SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;
export type WeatherSeason = (typeof WEATHER_SEASONS)[number];

function isLeapYear(year: number): boolean {
  return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
}

export const calendarSchema = z
  .strictObject({
    months: listOf(z.strictObject({ name, days: whole(1, 1000), seasonId: id }), 100).min(
      1,
      'Keep one month.',
    ),
    weekdays: listOf(name, 100),
    /** A season takes the weather of one of the four that every climate has a table for. */
    seasons: listOf(z.strictObject({ id, name, weather: z.enum(WEATHER_SEASONS) }), 50),
    /** Gives the second month a further day in Gregorian leap years. */
    leapYears: z.boolean(),
    /** Written after the year. */
    era: z.string().max(50),
    /** The date of day 1. Month and weekday count from 0. */
    start: z.strictObject({
      year: whole(-1_000_000, 1_000_000),
      month: whole(0, 99),
      day: whole(1, 1001),
      weekday: whole(0, 99),
    }),
  })
  .refine(({ months, seasons }) => months.every((month) => seasons.some((s) => s.id === month.seasonId)), {
    message: 'Every month needs a season.',
    path: ['months'],
  })
  .refine(
    ({ months, start, leapYears }) => {
      const leapDay = leapYears && start.month === 1 && isLeapYear(start.year) ? 1 : 0;
      return start.day <= (months[start.month]?.days ?? -1) + leapDay;
    },
    {
      message: 'The first day of the campaign must be a day of this calendar.',
      path: ['start'],
    },
  );
export type Calendar = z.infer<typeof calendarSchema>;
