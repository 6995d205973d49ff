import { describe, expect, test } from 'vitest';
import { timeOn } from '../../../core';
import { formatDate, phaseOn, seasonOf } from '../../../rules/time';
import { readCalendar } from './read-calendar';

function read(file, options) {
  const { calendar, problems } = readCalendar(JSON.stringify(file), options);
  return {
    calendar,
    said: problems.map(({ message }) => message).join(' '),
    dates: (...days) => days.map((day) => formatDate(calendar, timeOn(day, 0), 'long')),
    seasons: (...days) => days.map((day) => seasonOf(calendar, timeOn(day, 0)).weather),
  };
}

describe('Simple Calendar', () => {
  const month = (name, days, leap = days, more = {}) => ({
    name,
    numberOfDays: days,
    numberOfLeapYearDays: leap,
    startingWeekday: null,
    ...more,
  });
  const simple = (more = {}) => ({
    id: 'a',
    name: 'Fen',
    currentDate: { year: 4, month: 0, day: 9 },
    leapYear: { rule: 'custom', customMod: 4 },
    months: [month('Wet', 10), month('Truce', 0, 1, { intercalary: true }), month('Dry', 10, 11)],
    weekdays: [{ name: 'Ash' }, { name: 'Elm' }, { name: 'Oak' }],
    year: { yearZero: 0, firstWeekday: 1, postfix: ' AF' },
    seasons: [
      { name: 'The Glare', icon: 'summer', startingMonth: 2, startingDay: 1 },
      { name: 'Deep winter', startingMonth: 0, startingDay: 0 },
    ],
    moons: [{ name: 'Eel', cycleLength: 8, firstNewMoon: { yearReset: 'none', year: 4, month: 0, day: 1 } }],
    ...more,
  });

  test('starts on the current date, with weekdays counted from year 0', () => {
    // 21 + 20 + 20 + 20 weekdays, and 9 more, after an Elm.
    expect(read({ calendar: simple() }).dates(1, 2, 3, 13, 14)).toEqual([
      'Elm 10 Wet 4 AF',
      'Truce 4 AF',
      'Oak 1 Dry 4 AF',
      'Ash 11 Dry 4 AF',
      'Elm 1 Wet 5 AF',
    ]);
  });

  test('keeps the day on which a season begins, and the phase of a moon', () => {
    const { calendar, seasons, said } = read({ calendar: simple() });
    expect(seasons(3, 4, 14)).toEqual(['winter', 'summer', 'winter']);
    expect([1, 5, 9].map((day) => phaseOn(calendar.moons[0], day))).toEqual(['new', 'full', 'new']);
    expect(said).toBe('');
  });

  test('counts a moon that is set back from the last time that it was', () => {
    const firstNewMoon = { yearReset: 'leap-year', year: 0, month: 0, day: 9 };
    const { calendar, said } = read(simple({ moons: [{ name: 'Eel', cycleLength: 8, firstNewMoon }] }));
    expect(phaseOn(calendar.moons[0], 1)).toBe('new');
    expect(said).toContain('sets Eel back');
  });

  test('follows a month’s own first weekday and numbers, and a festival within the week', () => {
    const months = [
      month('Wet', 10, 10, { startingWeekday: 3, numericRepresentationOffset: 1 }),
      month('Truce', 1, 1, { intercalary: true, intercalaryInclude: true }),
    ];
    const year = { yearZero: 4, firstWeekday: 0 };
    expect(read(simple({ months, year })).dates(1, 2)).toEqual(['Oak 11 Wet 4', 'Elm Truce 4']);
  });

  test('reads one calendar of an export, and names the rest and its notes', () => {
    const file = {
      calendars: [simple(), simple({ id: 'b', name: 'Hill', year: {} })],
      notes: { b: [{ name: 'Moot' }] },
    };
    expect(read(file).said).toBe('Left out: the file’s other calendars (Hill).');
    expect(read(file, { index: 1 }).said).toBe('Left out: 1 note (Moot); the file’s other calendars (Fen).');
  });

  test('reads its first version, which counts from 1', () => {
    const { months, weekdays, leapYear, year } = simple();
    const file = {
      currentDate: { year: 4, month: 2, day: 1 },
      monthSettings: months.map((each, index) => ({ ...each, numericRepresentation: [1, -1, 2][index] })),
      weekdaySettings: weekdays,
      leapYearSettings: leapYear,
      yearSettings: year,
    };
    expect(read(file).dates(1)).toEqual(['Oak 1 Dry 4 AF']);
  });

  test.each([
    [{ currentDate: { year: 5, month: 1, day: 0 } }, 'not a day of its calendar'],
    [{ time: { hoursInDay: 30 } }, '30 hours'],
    [{ seasons: [] }, 'no seasons'],
    [{ seasons: [{ name: 'Mud' }, { name: 'Flies', startingDay: 3 }] }, 'no day has Mud'],
  ])('reads %j with a caution', (more, words) => {
    expect(read(simple(more))).toMatchObject({
      calendar: { era: 'AF' },
      said: expect.stringContaining(words),
    });
  });

  test.each([
    [{ months: [month('Wet', 'ten')] }, '“ten” cannot be the days of Wet.'],
    [{ months: [month('Wet', 5000)] }, 'Waybook cannot hold Wet. The most allowed is 1000.'],
    [{ months: [month('Wet', 0)] }, 'at least one day'],
    [{ currentDate: { year: 1e15 } }, 'cannot be the current year'],
  ])('refuses %j', (more, words) => {
    expect(read(simple(more))).toMatchObject({ calendar: null, said: expect.stringContaining(words) });
  });
});

describe('Fantasy-Calendar', () => {
  const span = (name, length, more = {}) => ({
    name,
    type: 'month',
    length,
    interval: 1,
    offset: 0,
    ...more,
  });
  const fantasy = (years = {}, more = {}, now = {}) => ({
    static_data: {
      year_data: {
        first_day: 2,
        overflow: true,
        global_week: ['Ash', 'Elm', 'Oak'],
        timespans: [span('Wet', 10), span('Dry', '10')],
        leap_days: [],
        ...years,
      },
      ...more,
    },
    dynamic_data: { year: 3, timespan: 0, day: 1, ...now },
  });
  const lengthsOf = ({ dates }, years) => {
    const all = dates(...Array.from({ length: 400 }, (_, index) => index + 1));
    return years.map((year) => all.filter((date) => date.endsWith(` ${year}`)).length);
  };

  test.each([
    [{}, {}, 'Oak 1 Wet 3'],
    [{}, { settings: { year_zero_exists: true } }, 'Elm 1 Wet 3'],
    [{ overflow: false }, {}, 'Ash 1 Wet 3'],
  ])('counts weekdays from its first year: %j %j', (years, more, date) => {
    expect(read(fantasy(years, more)).dates(1)).toEqual([date]);
  });

  test.each([
    [{ interval: '3', offset: 1 }, [20, 21, 20, 20, 21, 20]],
    [{ interval: '+!4,2', offset: 0 }, [20, 20, 20, 21, 20, 20]],
    [{ interval: '+4,!2,1', offset: 1 }, [20, 21, 20, 21, 20, 21]],
    [{ interval: '1,2', offset: 5, cyclic_interval: true }, [20, 20, 20, 21, 21, 20]],
  ])('follows the leap day %j', (leap, lengths) => {
    expect(lengthsOf(read(fantasy({ leap_days: [{ timespan: 1, ...leap }] })), [3, 4, 5, 6, 7, 8])).toEqual(
      lengths,
    );
  });

  test('counts a leap month’s leap day by the times that the month comes', () => {
    const timespans = [span('Wet', 10), span('Spare', 5, { interval: 2, offset: 1 })];
    const file = fantasy({ timespans, leap_days: [{ timespan: 1, interval: '2' }] });
    expect(lengthsOf(read(file), [3, 4, 5, 6, 7])).toEqual([16, 10, 15, 10, 16]);
  });

  test('cuts a month around a day of its own, which the current date counts', () => {
    const leap_days = [
      { name: 'Truce', timespan: 0, intercalary: true, day: 4, interval: '3', not_numbered: true },
    ];
    expect(read(fantasy({ leap_days }, {}, { day: 6 })).dates(-1, 0, 1, 7)).toEqual([
      'Oak 4 Wet 3',
      'Truce 3',
      'Ash 5 Wet 3',
      'Ash 1 Dry 3',
    ]);
  });

  test('runs from negative years into year 1', () => {
    expect(read(fantasy({}, {}, { year: -1, timespan: 1, day: 10 })).dates(1, 2)).toEqual([
      'Ash 10 Dry -1',
      'Elm 1 Wet 1',
    ]);
  });

  test('takes moons and running seasons from the epoch', () => {
    const seasons = {
      data: [
        { name: 'Murk', transition_length: 8, duration: 2 },
        { name: 'Glare', transition_length: 10 },
      ],
      global_settings: { periodic_seasons: true, season_offset: -3, preset_order: [0, 1] },
    };
    const found = read(fantasy({}, { seasons, moons: [{ name: 'Eel', cycle: 8, shift: 2 }] }));
    expect(found.seasons(7, 8, 17, 18)).toEqual(['winter', 'summer', 'summer', 'winter']);
    expect([3, 7].map((day) => phaseOn(found.calendar.moons[0], day))).toEqual(['new', 'full']);
    expect(found.said).toBe('');
  });

  test('leaves out of its count the days that an era cut off a year', () => {
    const eras = [{ name: 'AF', settings: { ends_year: true }, date: { year: 1, timespan: 1, day: 6 } }];
    const { dates, said } = read(fantasy({}, { eras }));
    expect(dates(1)).toEqual(['Elm 1 Wet 3 AF']);
    expect(said).toContain('AF ends the year 1 early');
  });
});

test.each(['', 'Roll,Result', '{"name": "Wolf"}', '[1]', '{"calendar": {"months": ['])(
  '%j is no calendar',
  (text) => {
    expect(readCalendar(text)).toMatchObject({ calendar: null, problems: [{ kind: 'file' }] });
  },
);
