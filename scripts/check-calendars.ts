// The part of check-worlds.ts that checks a calendar against its known dates.
import { z } from 'zod';
import { timeOn } from '#shared/core';
import { type Calendar, daysOfMonth } from '#shared/model';
import { dayOfDate } from '#shared/rules/time';
import { formatDate, readCalendar } from '../shared';

const dateSchema = z.object({ year: z.int(), month: z.string(), day: z.int() });
const factsSchema = z.object({
  months: z.int(),
  intercalary: z.array(z.string()),
  days_in_year: z.int(),
  days_in_leap_year: z.int(),
  weekdays: z.array(z.string()),
  dates: z.array(dateSchema.extend({ weekday: z.string().nullable(), day_of_year: z.int() })),
  moons: z.record(z.string(), z.number()),
  current: dateSchema.extend({ epoch: z.int() }).optional(),
});

function dayCalled(calendar: Calendar, { year, month, day }: z.infer<typeof dateSchema>): number {
  return dayOfDate(calendar, { year, month: calendar.months.findIndex(({ name }) => name === month), day });
}

function compare(what: string, found: unknown, expected: unknown): string[] {
  const [mine, theirs] = [JSON.stringify(found), JSON.stringify(expected)];
  return mine === theirs ? [] : [`${what}: ${mine}, not ${theirs}`];
}

export function calendarMisses(text: string, expected: unknown): string[] {
  const facts = factsSchema.parse(expected);
  const { calendar, problems } = readCalendar(text);
  if (!calendar) return problems.map(({ message }) => message);
  const { months, weekdays, moons, era, start } = calendar;
  const festivals = months.filter(({ isFestival }) => isFestival).map(({ name }) => name);
  const lengths = Array.from({ length: 400 }, (_, passed) =>
    months.reduce((sum, month) => sum + daysOfMonth(month, start.year + passed), 0),
  );
  const newYear = (year: number): number => dayOfDate(calendar, { year, month: 0, day: 1 });
  return [
    compare('months', months.length - festivals.length, facts.months),
    compare('festivals', festivals, facts.intercalary),
    compare(
      'years',
      [Math.min(...lengths), Math.max(...lengths)],
      [facts.days_in_year, facts.days_in_leap_year],
    ),
    compare('weekdays', weekdays, facts.weekdays),
    compare('moons', Object.fromEntries(moons.map(({ name, cycle }) => [name, cycle])), facts.moons),
    facts.current
      ? compare(
          'day and epoch of today',
          [dayCalled(calendar, facts.current), 1 - newYear(1)],
          [1, facts.current.epoch],
        )
      : [],
    ...facts.dates.map(({ year, month, day, weekday, day_of_year }) => {
      const written = formatDate(calendar, timeOn(newYear(year) + day_of_year - 1, 12), 'long');
      const words = (number?: number): string =>
        [weekday, number, month, year, era].filter(Boolean).join(' ');
      return festivals.includes(month) && written === words() ? [] : compare('date', written, words(day));
    }),
  ].flat();
}
