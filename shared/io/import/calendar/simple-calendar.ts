// Simple Calendar, a module of Foundry. Months and days count from 0, and festivals are months.
import { leapYearsBetween, modulo } from '../../../core';
import type { Calendar, Moon } from '../../../model';
import { startingOn } from '../../../rules/time';
import { Unreadable } from '../limits';
import { arrayOf, type JsonObject, objectOf, textOf } from '../text/json';
import {
  bareCalendar,
  type BareMonth,
  type CalendarFormat,
  countedAndNamed,
  currentDay,
  firstDayOf,
  isOn,
  moonOf,
  nameOf,
  noteHours,
  numberOf,
  type Remarks,
  wholeOf,
} from './found';
import { withFoundSeasons } from './seasons';

/** Its first version named each part "…Settings". */
function partsOf(object: JsonObject) {
  const part = (name: string): unknown => object[name] ?? object[`${name.replace(/s$/, '')}Settings`];
  const list = (name: string): JsonObject[] => arrayOf(part(name)).map(objectOf);
  const months = list('months');
  const isFirstVersion = !object.months;
  return {
    months,
    weekdays: arrayOf(part('weekdays')),
    seasons: list('seasons'),
    moons: list('moons'),
    year: objectOf(part('year')),
    leapYear: objectOf(part('leapYear')),
    time: objectOf(part('time')),
    /** The first version gave a month and a day by their numbers. */
    placeOf(month: unknown, day: unknown, what: string): { month: number; passed: number } {
      const [index, passed] = [
        wholeOf(month, `the month of ${what}`, 0),
        wholeOf(day, `the day of ${what}`, 0),
      ];
      if (!isFirstVersion) return { month: index, passed };
      const found = months.findIndex(({ numericRepresentation }) => Number(numericRepresentation) === index);
      return { month: found, passed: passed - 1 - (Number(months[found]?.numericRepresentationOffset) || 0) };
    },
  };
}
type Parts = ReturnType<typeof partsOf>;

function leapPatternOf({ rule, customMod }: JsonObject): string | null {
  const name = textOf(rule).trim().toLowerCase();
  if (name === 'gregorian') return '400,!100,4';
  if (name === '' || name === 'none') return null;
  if (name !== 'custom')
    throw new Unreadable(`“${name.slice(0, 50)}” is not a leap rule of Simple Calendar.`);
  const every = Math.abs(wholeOf(customMod, 'the years between leap years', 0));
  return every > 0 ? String(every) : null;
}

function monthOf(month: JsonObject, index: number, years: string | null, week: number): BareMonth {
  const name = nameOf(month, `Month ${index + 1}`);
  const days = wholeOf(month.numberOfDays, `the days of ${name}`);
  const gained = wholeOf(month.numberOfLeapYearDays, `the leap year’s days of ${name}`, days) - days;
  const skipped = wholeOf(month.numericRepresentationOffset, `the first day’s number in ${name}`, 0);
  const weekday = wholeOf(month.startingWeekday, `the first weekday of ${name}`, 0);
  const isFestival = isOn(month.intercalary);
  return {
    name,
    days,
    ...(isFestival && { isFestival }),
    ...(isFestival && !isOn(month.intercalaryInclude) && { isOutsideWeek: true }),
    ...(weekday > 0 && week > 0 && { firstWeekday: (weekday - 1) % week }),
    ...(skipped > 0 && { firstNumber: skipped + 1 }),
    ...(years !== null && gained !== 0 && { leaps: [{ years, days: gained }] }),
  };
}

/** A month that the calendar lacks counts as its nearest, as it does there. */
function dayIn(calendar: Calendar, year: number, { month, passed }: ReturnType<Parts['placeOf']>): number {
  return firstDayOf(calendar, year, Math.max(0, Math.min(month, calendar.months.length - 1))) + passed;
}

/** The year in which a moon last started afresh, and how far on the next such year is, as a share. */
function lastReset(
  { yearReset, yearX }: JsonObject,
  year: number,
  leaps: string | null,
): [number, number] | null {
  const every =
    yearReset === 'x-years'
      ? Number(yearX)
      : yearReset === 'leap-year'
        ? Number(leaps?.split(',').at(-1))
        : 0;
  if (!(every > 0)) return null;
  let last = year - modulo(year, every);
  if (yearReset === 'leap-year' && leaps && leapYearsBetween(leaps, last, last + 1) === 0) last -= every;
  return [last, (year - last) / every];
}

function moonsOf(calendar: Calendar, parts: Parts, remarks: Remarks): Moon[] {
  const { year } = calendar.start;
  return parts.moons.flatMap((moon, index) => {
    const name = nameOf(moon, `Moon ${index + 1}`);
    const first = objectOf(moon.firstNewMoon);
    const reset = lastReset(first, year, leapPatternOf(parts.leapYear));
    if (reset)
      remarks.cautions.push(
        `The file sets ${name} back every few years. Here it runs on evenly from its present phase.`,
      );
    if (![0, 8].includes(arrayOf(moon.phases).length))
      remarks.leftOut.push(`the phases of ${name}, for the usual eight`);
    const [from, ahead] = reset ?? [wholeOf(first.year, `the year of ${name}’s new moon`, 0), 0];
    const day = dayIn(calendar, from, parts.placeOf(first.month, first.day, `${name}’s new moon`));
    // There a phase begins at its moment, and here it is the day nearest to it.
    const newOn = day + 0.5 - ahead - numberOf(moon.cycleDayAdjust, `the adjustment of ${name}`, 0);
    return moonOf(name, index, numberOf(moon.cycleLength, `the cycle of ${name}`), newOn, remarks);
  });
}

function noteLeftOut(object: JsonObject, file: JsonObject, parts: Parts, remarks: Remarks): void {
  const notes = arrayOf(Array.isArray(file.notes) ? file.notes : objectOf(file.notes)[textOf(object.id)]);
  const named = notes.map((note) => objectOf(note).name ?? objectOf(note).title);
  if (notes.length > 0) remarks.leftOut.push(countedAndNamed(named, 'note'));
  if (arrayOf(parts.year.yearNames).length > 0) remarks.leftOut.push('the names of the years');
  if (parts.seasons.some(({ sunriseTime }) => sunriseTime))
    remarks.leftOut.push('each season’s sunrise and sunset');
  noteHours(parts.time.hoursInDay, parts.time.minutesInHour, remarks);
}

function read(object: JsonObject, file: JsonObject, remarks: Remarks): Calendar {
  const parts = partsOf(object);
  const weekdays = parts.weekdays.map((weekday, index) => nameOf(weekday, `Day ${index + 1}`));
  const leaps = leapPatternOf(parts.leapYear);
  const months = parts.months.map((month, index) => monthOf(month, index, leaps, weekdays.length));
  const bare = bareCalendar(
    { months, weekdays, weeksRestart: false, hasYearZero: true },
    wholeOf(parts.year.yearZero, 'the year that weekdays are counted from', 0),
    wholeOf(parts.year.firstWeekday, 'the first weekday', 0),
  );

  const now = objectOf(object.currentDate);
  if (!object.currentDate)
    remarks.cautions.push('The file has no current date, so its year is taken from the start.');
  const year = wholeOf(now.year ?? parts.year.numericRepresentation, 'the current year', 1);
  const place = object.currentDate ? parts.placeOf(now.month, now.day, 'the current date') : null;
  const dated = startingOn(
    bare,
    place ? currentDay(bare, { year, ...place }, remarks) : firstDayOf(bare, year, 0),
  );

  const seasons = parts.seasons.map((season, index) => {
    const name = nameOf(season, `Season ${index + 1}`);
    const begins = dayIn(
      dated,
      dated.start.year,
      parts.placeOf(season.startingMonth, season.startingDay, name),
    );
    return { name, begins, like: textOf(season.icon) };
  });
  noteLeftOut(object, file, parts, remarks);
  return {
    ...withFoundSeasons(dated, seasons, remarks),
    moons: moonsOf(dated, parts, remarks),
    era: [parts.year.prefix, parts.year.postfix].map(textOf).join(' ').trim().slice(0, 50),
  };
}

export const SIMPLE_CALENDAR: CalendarFormat = {
  name: 'Simple Calendar',
  isCalendar: ({ months, monthSettings }) =>
    arrayOf(months ?? monthSettings).some((month) => 'numberOfDays' in objectOf(month)),
  read,
};
