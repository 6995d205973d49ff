import { byId, itemAt, leapYearsBetween, modulo } from '../../core';
import { type Calendar, countedYear, type Leap, type Month } from '../../model';
import { type CalendarDate, dateOn, dayOfDate, daysInMonth, runningWeekday, writtenYear } from './calendar';

/** The nearest date that its year has: in the same month, or else in the next that has any days. */
function nearestDate(calendar: Calendar, { year, month: wanted, day }: CalendarDate): CalendarDate {
  const held = calendar.months.flatMap((_, index) => (daysInMonth(calendar, year, index) > 0 ? index : []));
  const month = held.find((index) => index >= wanted) ?? held.at(-1) ?? 0;
  const first = calendar.months[month]?.firstNumber ?? 1;
  return { year, month, day: Math.max(first, Math.min(day, first + daysInMonth(calendar, year, month) - 1)) };
}

/** The calendar with other months, and its first day moved only as far as it must be to stay one of their days. */
export function withMonths(calendar: Calendar, months: Month[]): Calendar {
  const { start } = calendar;
  const kept = months.findIndex((month) => month === calendar.months[start.month]);
  const date = nearestDate({ ...calendar, months }, { ...start, month: kept >= 0 ? kept : start.month });
  return { ...calendar, months, start: { ...start, ...date } };
}

/** The calendar with what was `day` as day 1. Every date keeps its weekday and its moons. */
export function startingOn(calendar: Calendar, day: number): Calendar {
  const date = dateOn(calendar, day);
  return {
    ...calendar,
    moons: calendar.moons.map((moon) => ({ ...moon, fullOn: modulo(moon.fullOn - day, moon.cycle) + 1 })),
    start: { ...date, weekday: runningWeekday(calendar, date) },
  };
}

/** The same for a date, or for the nearest to it if the year has no such day. */
export function withFirstDay(calendar: Calendar, date: CalendarDate): Calendar {
  return startingOn(calendar, dayOfDate(calendar, nearestDate(calendar, date)));
}

export type MonthsLeap = Leap & { month: number };

/** The leap rules of all the months, as one list. */
export function leapsOf({ months }: Calendar): MonthsLeap[] {
  return months.flatMap(({ leaps = [] }, month) => leaps.map((leap) => ({ ...leap, month })));
}

export function withLeaps(calendar: Calendar, all: MonthsLeap[]): Calendar {
  const months = calendar.months.map((month) => ({ ...month }));
  for (const month of months) delete month.leaps;
  for (const { month, ...leap } of all) (itemAt(months, month).leaps ??= []).push(leap);
  return withMonths(calendar, months);
}

const YEARS_LOOKED_AHEAD = 2000;

/** The next few years in which a rule applies, from this one, as they are written. */
export function nextLeapYears(calendar: Calendar, { years }: Leap, from: number, most: number): number[] {
  const found: number[] = [];
  const first = countedYear(calendar, from);
  for (let year = first; year < first + YEARS_LOOKED_AHEAD && found.length < most; year++)
    if (leapYearsBetween(years, year, year + 1) > 0) found.push(writtenYear(calendar, year));
  return found;
}

/** The months of a season that is removed go to the season before it. */
export function withSeasons(calendar: Calendar, seasons: Calendar['seasons']): Calendar {
  const heirOf = (id: string): string =>
    calendar.seasons.at(calendar.seasons.findIndex((season) => season.id === id) - 1)?.id ?? id;
  const months = calendar.months.map((month) =>
    byId(seasons, month.seasonId) ? month : { ...month, seasonId: heirOf(month.seasonId) },
  );
  return { ...calendar, seasons, months };
}
