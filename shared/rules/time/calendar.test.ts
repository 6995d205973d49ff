import { describe, expect, test } from 'vitest';
import { CALENDAR_PRESETS } from '../../content';
import { leapYearsBetween, timeOn } from '../../core';
import { calendarSchema } from '../../model';
import { newGame } from '../../testing';
import { dateOf, dateOn, dayOfDate, formatDate, seasonOf, weekdayOn } from './calendar';
import { nextDayMatching } from './day-patterns';
import { monthPage } from './month-page';
import { phaseOn } from './moons';
import { startingOn, withMonths } from './months';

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

const month = (name, days, more = {}) => ({ name, days, seasonId: 'all', ...more });
const APART = { isFestival: true, isOutsideWeek: true };
const FESTIVE = {
  ...TWO_MONTHS,
  months: [
    month('Eve', 1, { isFestival: true }),
    month('Light', 4),
    month('Fair', 1, APART),
    month('Truce', 0, { ...APART, leaps: [{ years: '4+1', days: 2 }] }),
    month('Light', 3, { firstNumber: 5 }),
    month('Dark', 5, { leaps: [{ years: '6,!3,2', days: -1 }] }),
  ],
  era: '',
  start: { year: 5, month: 1, day: 4, weekday: 1 },
};
const long = (calendar, ...days) => days.map((day) => formatDate(calendar, timeOn(day, 0), 'long'));

describe('festivals', () => {
  test('outside the week make it wait, and one in leap years comes only then', () => {
    expect(long(FESTIVE, 1, 2, 3, 4, 5, 13, 18, 19)).toEqual([
      'Twoday 4 Light 5',
      'Fair 5',
      '1 Truce 5',
      '2 Truce 5',
      'Threeday 5 Light 5',
      'Twoday Eve 6',
      'Fair 6',
      'Oneday 5 Light 6',
    ]);
  });

  test('share a page with the month that they open, cut or follow', () => {
    const names = (day) => monthPage(FESTIVE, day).runs.map(({ month, first }) => `${month.name} ${first}`);
    expect(names(3)).toEqual(['Eve -3', 'Light -2', 'Fair 2', 'Truce 3', 'Light 5']);
    expect(names(8)).toEqual(['Dark 8']);
    expect(names(13)).toEqual(['Eve 13', 'Light 14', 'Fair 18', 'Light 19']);
  });
});

test('weeks may restart each month, or one month begin on a day of its own', () => {
  expect(long({ ...TWO_MONTHS, weeksRestart: true }, 2, 3, 13)).toEqual([
    'Twoday 5 Dark 812 AR',
    'Oneday 1 Light 813 AR',
    'Oneday 1 Dark 813 AR',
  ]);
  const months = [month('Light', 10, { firstWeekday: 2 }), month('Dark', 5)];
  expect([3, 4, 13].map((day) => weekdayOn({ ...TWO_MONTHS, months }, day))).toEqual([2, 0, 2]);
});

test.each([
  [true, [-2, -1, 0, 1]],
  [false, [-2, -1, 1, 2]],
])('with hasYearZero %s, the years run %j', (hasYearZero, years) => {
  const calendar = { ...TWO_MONTHS, hasYearZero, start: { ...TWO_MONTHS.start, year: -2 } };
  expect([1, 16, 31, 46].map((day) => dateOn(calendar, day).year)).toEqual(years);
});

test.each([
  ['4,!100,400', (year) => year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0)],
  ['19+3, 19+6', (year) => (year - 3) % 19 === 0 || (year - 6) % 19 === 0],
  ['8-1', (year) => (year + 1) % 8 === 0],
  [
    '!1009,997+5,!13,3',
    (year) => year % 1009 !== 0 && ((year - 5) % 997 === 0 || (year % 13 !== 0 && year % 3 === 0)),
  ],
])('the leap years of %s are counted as they come', (pattern, isLeap) => {
  let count = 0;
  for (let year = -21_000; year < 21_000; year++) {
    if (year % 37 === 0) expect(leapYearsBetween(pattern, -21_000, year)).toBe(count);
    if (isLeap(year)) count++;
  }
  expect(leapYearsBetween(pattern, 21_000, -21_000)).toBe(-count);
});

test('dates agree with counting the days one by one, through the years before 1', () => {
  const calendar = { ...FESTIVE, hasYearZero: false, start: { year: -30, month: 0, day: 1, weekday: 0 } };
  let [day, weekday] = [1, 0];
  for (let counted = -29; counted < 30; counted++) {
    const isShort = counted % 6 === 0 || (counted % 3 !== 0 && counted % 2 === 0);
    const lengths = [1, 4, 1, (counted - 1) % 4 === 0 ? 2 : 0, 3, isShort ? 4 : 5];
    for (const [month, length] of lengths.entries())
      for (let passed = 0; passed < length; passed++, day++) {
        const date = {
          year: counted > 0 ? counted : counted - 1,
          month,
          day: passed + (month === 4 ? 5 : 1),
        };
        expect([dateOn(calendar, day), dayOfDate(calendar, date)]).toEqual([date, day]);
        expect(weekdayOn(calendar, day)).toBe(month === 2 || month === 3 ? null : weekday++ % 3);
        expect(dateOn(startingOn(calendar, 400), day - 399)).toEqual(date);
      }
  }
});

test('a date millions of years off is found, and 400 years keep its weekday', () => {
  expect(long(from(2000, 1, 29), 1 + 146_097 * 1e6)).toEqual(['Monday 29 February 400002000']);
});

test('a season may begin within a month', () => {
  const seasons = [...TWO_MONTHS.seasons, { id: 'cold', name: 'Cold', weather: 'winter' }];
  const months = [
    month('Light', 10, { seasonFrom: 2 }),
    month('Dark', 5, { seasonId: 'cold', seasonFrom: 5 }),
  ];
  const calendar = { ...TWO_MONTHS, months, seasons };
  expect([1, 2, 3, 4].map((day) => seasonOf(calendar, timeOn(day, 0)).name)).toEqual([
    'All year',
    'Cold',
    'Cold',
    'All year',
  ]);
});

test.each([
  [{ kind: 'weekday', weekday: 2 }, 1, 5],
  [{ kind: 'weekday', weekday: 3 }, 1, null],
  [{ kind: 'date', month: 3, day: 2 }, 4, 4 + 16 + 13 + 14 + 13],
  [{ kind: 'date', month: null, day: 1 }, 1, 8],
  [{ kind: 'date', month: null, day: 6 }, 1, 6],
  [{ kind: 'date', month: null, day: 8 }, 1, null],
  [{ kind: 'moon', moonId: 'gone', phase: 'full' }, 1, null],
])('the next %j after day %i is day %s', (pattern, after, day) => {
  expect(nextDayMatching(FESTIVE, pattern, after)).toBe(day);
});

describe('editing', () => {
  test('the date of day 1 leaves each date its weekday and its moon', () => {
    const game = newGame();
    game.play(
      { type: 'setCalendar', calendar: GREGORIAN },
      { type: 'setFirstDay', changes: { year: 2024 } },
      { type: 'setFirstDay', changes: { day: 8 } },
    );
    // The day of an eclipse of the sun.
    const { calendar } = game.campaign;
    expect(long(calendar, 1)).toEqual(['Monday 8 April 2024']);
    expect(
      Math.abs(nextDayMatching(calendar, { kind: 'moon', moonId: 'moon', phase: 'new' }, -9) - 1),
    ).toBeLessThan(2);
    expect(phaseOn(calendar.moons[0], 5)).toBe('waxingCrescent');
  });

  test('a leap rule away moves a first day that depended on it', () => {
    const game = newGame();
    game.play(
      { type: 'setCalendar', calendar: startingOn(FESTIVE, 4) },
      { type: 'editLeaps', edit: { verb: 'remove', at: 0 } },
    );
    expect(formatDate(game.campaign.calendar, 0)).toBe('5 Light');
  });

  test.each([
    [{ month: 0, years: 'often', days: 1 }, 'Write it as'],
    [{ month: 0, years: '0', days: 1 }, 'Write it as'],
    [{ month: 0, years: '4', days: -31 }, 'more days than it has'],
    [{ month: 0, years: '4', days: -30 }, 'at least one day'],
  ])('refuses the leap rule %j', (leap, message) => {
    expect(
      newGame().refusalOf({ type: 'editLeaps', edit: { verb: 'add', items: [leap] } }).message,
    ).toContain(message);
  });
});
