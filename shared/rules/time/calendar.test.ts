import { describe, expect, test } from 'vitest';
import { CALENDAR_PRESETS } from '../../content';
import { timeOn } from '../../core';
import { calendarSchema } from '../../model';
import { newGame } from '../../testing';
import { dateOf, dayOfDate, formatDate } from './calendar';
import { withMonths } from './months';

const GREGORIAN = CALENDAR_PRESETS.find(({ name }) => name === 'Gregorian').calendar;
const from = (year, month, day) => ({ ...GREGORIAN, start: { year, month, day, weekday: 0 } });

const TWO_MONTHS = {
  months: [
    { name: 'Light', days: 10, seasonId: 'all' },
    { name: 'Dark', days: 5, seasonId: 'all' },
  ],
  weekdays: ['Oneday', 'Twoday', 'Threeday'],
  seasons: [{ id: 'all', name: 'All year', weather: 'spring' }],
  weeksRestart: false,
  moons: [],
  hasYearZero: true,
  era: 'AR',
  start: { year: 812, month: 1, day: 4, weekday: 2 },
};

test('a calendar of the GM’s own rolls over its weeks, months and years', () => {
  expect([1, 2, 3, 18].map((day) => formatDate(TWO_MONTHS, timeOn(day, 0), 'long'))).toEqual([
    'Threeday 4 Dark 812 AR',
    'Oneday 5 Dark 812 AR',
    'Twoday 1 Light 813 AR',
    'Twoday 1 Light 814 AR',
  ]);
});

describe('the Gregorian calendar', () => {
  test.each([
    [2023, '1 March'],
    [2024, '29 February'],
    [1900, '1 March'],
    [2000, '29 February'],
  ])('follows 28 February %i with %s', (year, date) => {
    expect(formatDate(from(year, 1, 28), timeOn(2, 0))).toBe(date);
  });

  test.each([
    [1899, 11, 31],
    [2024, 1, 29],
  ])('agrees with the real one for five centuries from %i-%i-%i', (year, month, day) => {
    const calendar = from(year, month, day);
    for (let passed = 0; passed < 183_000; passed += 397) {
      const real = new Date(Date.UTC(year, month, day + passed));
      const date = { year: real.getUTCFullYear(), month: real.getUTCMonth(), day: real.getUTCDate() };
      expect(dateOf(calendar, timeOn(passed + 1, 23))).toEqual(date);
      expect(dayOfDate(calendar, date)).toBe(passed + 1);
    }
  });

  test('lets a campaign start on 29 February only in a leap year', () => {
    expect([2024, 2023, 1900].map((year) => calendarSchema.safeParse(from(year, 1, 29)).success)).toEqual([
      true,
      false,
      false,
    ]);
  });
});

test('the first day stays in its month, and within it, as months are edited', () => {
  const [light, dark] = TWO_MONTHS.months;
  expect(withMonths(TWO_MONTHS, [dark, light]).start).toMatchObject({ month: 0, day: 4 });
  expect(withMonths(TWO_MONTHS, [light, { ...dark, days: 2 }]).start).toMatchObject({ month: 1, day: 2 });
  expect(withMonths(TWO_MONTHS, [light]).start).toMatchObject({ month: 0, day: 4 });
});

test('a change of calendar leaves a line in the journal', () => {
  expect(newGame().play({ type: 'setCalendar', calendar: GREGORIAN })).toMatchObject([
    { kind: 'ruling', text: 'The GM changes the calendar' },
  ]);
});
