// Fantasy-Calendar's export. Timespans count from 0 and days from 1. Its epoch counts the days since its first year began.
import { modulo, sum } from '../../../core';
import { type Calendar, countedYear, daysOfMonth, MOST_MONTHS, type Moon } from '../../../model';
import { dateOn, runningWeekday, startingOn } from '../../../rules/time';
import { Unreadable } from '../limits';
import { arrayOf, type JsonObject, objectOf, textOf } from '../text/json';
import { leapDaysOf, monthsOfTimespan } from './fantasy-months';
import {
  bareCalendar,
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
import { type FoundSeason, withFoundSeasons } from './seasons';

/** The calendar with day 1 at epoch 0, and where each timespan begins among its months. */
interface Timespans {
  bare: Calendar;
  firsts: number[];
}

function timespansOf(data: JsonObject, remarks: Remarks): Timespans {
  const yearData = objectOf(data.year_data);
  const hasYearZero = isOn(objectOf(data.settings).year_zero_exists);
  const weekdays = arrayOf(yearData.global_week).map((weekday, index) => nameOf(weekday, `Day ${index + 1}`));
  const weeks = { length: weekdays.length, restart: !isOn(yearData.overflow) };
  const timespans = arrayOf(yearData.timespans).map(objectOf);
  if (timespans.length > MOST_MONTHS)
    throw new Unreadable(`Waybook has room for ${MOST_MONTHS} months and festivals.`);
  const cut = timespans.map((timespan, index) =>
    monthsOfTimespan(timespan, index, leapDaysOf(yearData, index), { hasYearZero, weeks, remarks }),
  );
  const strays = arrayOf(yearData.leap_days).filter((leap) => !timespans[Number(objectOf(leap).timespan)]);
  if (strays.length > 0) remarks.leftOut.push(`${countedAndNamed(strays, 'leap day')} of no month`);
  return {
    bare: bareCalendar(
      { months: cut.flat(), weekdays, weeksRestart: weeks.restart, hasYearZero },
      hasYearZero ? 0 : 1,
      wholeOf(yearData.first_day, 'the first weekday', 1) - 1,
    ),
    firsts: [...cut, []].map((_, index) => cut.slice(0, index).flat().length),
  };
}

function dayOf(
  { bare, firsts }: Timespans,
  year: number,
  { timespan, day }: JsonObject,
  what: string,
): number {
  const month = firsts[wholeOf(timespan, `the month of ${what}`, 0)] ?? 0;
  return firstDayOf(bare, year, month) + wholeOf(day, `the day of ${what}`, 1) - 1;
}

/** The era that today is in, and the days and weekdays that were cut off the years which eras ended early. */
function erasOf(data: JsonObject, spans: Timespans, today: number, remarks: Remarks) {
  const { bare } = spans;
  const eras = arrayOf(data.eras).map((each) => {
    const [name, settings, date] = [
      nameOf(each, 'An era'),
      objectOf(objectOf(each).settings),
      objectOf(objectOf(each).date),
    ];
    const year = wholeOf(date.year, `the year of ${name}`, 1);
    const isFirst = isOn(settings.starting_era);
    const begins = isFirst ? -Infinity : dayOf(spans, year, date, name);
    return {
      name,
      year,
      begins,
      restarts: !isFirst && isOn(settings.restart),
      endsYear: !isFirst && isOn(settings.ends_year),
      short: textOf(objectOf(each).abbreviation).trim(),
    };
  });
  const begun = eras.filter(({ begins }) => begins <= today).sort((a, b) => a.begins - b.begins);
  const lost = { days: 0, weekdays: 0 };
  for (const { name, year, begins } of eras.filter(({ endsYear }) => endsYear)) {
    const nextYear = firstDayOf(bare, year, bare.months.length);
    if (nextYear <= today) {
      lost.days += nextYear - begins - 1;
      lost.weekdays +=
        runningWeekday(bare, dateOn(bare, nextYear)) - runningWeekday(bare, dateOn(bare, begins + 1));
    }
    remarks.cautions.push(`${name} ends the year ${year} early. Here that year runs to its end.`);
  }
  const current = begun.at(-1);
  const isRecounted = begun.some(({ restarts }) => restarts);
  if (isRecounted)
    remarks.cautions.push('An era counts its years afresh. Here they run on from the calendar’s first year.');
  const others = eras.filter((era) => isRecounted || era !== current);
  if (others.length > 0) remarks.leftOut.push(countedAndNamed(others, isRecounted ? 'era' : 'other era'));
  return { era: current && !isRecounted ? (current.short || current.name).slice(0, 50) : '', lost };
}

/** `zero` is the day of epoch 0. */
function moonsOf(data: JsonObject, zero: number, remarks: Remarks): Moon[] {
  return arrayOf(data.moons).flatMap((each, index) => {
    const moon = objectOf(each);
    const name = nameOf(moon, `Moon ${index + 1}`);
    const lit = (found: Moon): Moon => ({ ...found, givesLight: !isOn(moon.hidden) });
    if (!isOn(moon.custom_phase)) {
      const newOn = zero + numberOf(moon.shift, `the shift of ${name}`, 0);
      return moonOf(name, index, numberOf(moon.cycle, `the cycle of ${name}`), newOn, remarks).map(lit);
    }
    const phases = textOf(moon.custom_cycle).split(',').map(Number);
    const newOn = zero + Math.max(0, phases.indexOf(0));
    remarks.cautions.push(
      `${name} has its own list of phases. Here it waxes and wanes evenly over as many days.`,
    );
    return moonOf(name, index, phases.length, newOn, remarks).map(lit);
  });
}

/** What `preset_order` counts in, by the number of seasons. */
const PRESETS: Record<number, string[]> = {
  2: ['winter', 'summer'],
  4: ['winter', 'spring', 'summer', 'autumn'],
};

/** When each begins in today's year. They go by dates, or else follow each other by their lengths from epoch 0. */
function seasonsOf(
  data: JsonObject,
  spans: Timespans,
  today: number,
  zero: number,
  remarks: Remarks,
): FoundSeason[] {
  const { bare } = spans;
  const { year } = dateOn(bare, today);
  const settings = objectOf(objectOf(data.seasons).global_settings);
  const seasons = arrayOf(objectOf(data.seasons).data).map((each, index, all) => ({
    fields: objectOf(each),
    name: nameOf(each, `Season ${index + 1}`),
    like: PRESETS[all.length]?.[Number(arrayOf(settings.preset_order)[index])],
  }));
  if (seasons.some(({ fields }) => fields.time)) remarks.leftOut.push('each season’s sunrise and sunset');
  if (!isOn(settings.periodic_seasons ?? seasons.some(({ fields }) => fields.timespan === undefined)))
    return seasons.map((season) => ({ ...season, begins: dayOf(spans, year, season.fields, season.name) }));

  const lengths = seasons.map(({ fields, name }) =>
    Math.max(
      1,
      numberOf(fields.transition_length, `the length of ${name}`, 90) +
        numberOf(fields.duration, `the length of ${name}`, 0),
    ),
  );
  const round = sum(lengths);
  const [first, next] = [firstDayOf(bare, year, 0), firstDayOf(bare, year, bare.months.length)];
  const once = zero + numberOf(settings.season_offset, 'the seasons’ offset', 0);
  const coming = seasons
    .map((season, index) => ({
      ...season,
      begins: first + Math.ceil(modulo(once + sum(lengths.slice(0, index)) - first, round)),
    }))
    .sort((a, b) => a.begins - b.begins);
  const counted = countedYear(bare, year);
  const meanYear = sum(bare.months.map((month) => daysOfMonth(month, counted, counted + 400))) / 400;
  const last = coming.at(-1);
  if (!last || Math.abs(round - meanYear) < 1) return coming;
  remarks.cautions.push(
    'The file’s seasons drift against its year. Here every year has them on this year’s dates.',
  );
  const inYear = coming.filter(({ begins }) => begins < next);
  const later = coming.filter((season) => season.begins >= next && season !== last);
  if (later.length > 0) remarks.leftOut.push(`${countedAndNamed(later, 'season')} of other years`);
  return inYear.includes(last) ? inYear : [{ ...last, begins: first }, ...inYear];
}

function noteLeftOut(object: JsonObject, data: JsonObject, remarks: Remarks): void {
  const lists = {
    event: object.events ?? objectOf(data.event_data).events,
    location: objectOf(data.seasons).locations,
  };
  for (const [noun, list] of Object.entries(lists))
    if (arrayOf(list).length > 0) remarks.leftOut.push(countedAndNamed(arrayOf(list), noun));
  if (arrayOf(objectOf(data.cycles).data).length > 0) remarks.leftOut.push('the cycles of names');
  const { enabled = true, hours, minutes } = objectOf(data.clock);
  if (isOn(enabled)) noteHours(hours, minutes, remarks);
}

function read(object: JsonObject, _: JsonObject, remarks: Remarks): Calendar {
  const data = objectOf(object.static_data);
  const spans = timespansOf(data, remarks);
  const { bare, firsts } = spans;
  if (!object.dynamic_data)
    remarks.cautions.push('The file has no current date, so its first year is taken from the start.');
  const now = objectOf(object.dynamic_data);
  const year = wholeOf(now.year, 'the current year', 1);
  if (year === 0 && !bare.hasYearZero)
    throw new Unreadable('The current year is 0, which this calendar does not have.');
  const timespan = wholeOf(now.timespan, 'the month of the current date', 0);
  const passed = wholeOf(now.day, 'the day of the current date', 1) - 1;
  const today = currentDay(
    bare,
    { year, month: firsts[timespan] ?? -1, end: firsts[timespan + 1], passed },
    remarks,
  );

  noteLeftOut(object, data, remarks);
  const { era, lost } = erasOf(data, spans, today, remarks);
  const zero = 1 + lost.days;
  const weekday = modulo(bare.start.weekday - lost.weekdays, bare.weekdays.length || 1);
  const moons = moonsOf(data, zero, remarks);
  const dated = startingOn({ ...bare, era, moons, start: { ...bare.start, weekday } }, today);
  const seasons = seasonsOf(data, spans, today, zero, remarks);
  return withFoundSeasons(
    dated,
    seasons.map((season) => ({ ...season, begins: season.begins - today + 1 })),
    remarks,
  );
}

export const FANTASY_CALENDAR: CalendarFormat = {
  name: 'Fantasy-Calendar',
  isCalendar: (object) => 'year_data' in objectOf(object.static_data),
  read,
};
