import { byId } from '../../core';
import type { Calendar } from '../../model';
import { daysInMonth } from './calendar';

/** The calendar with other months, and its first day moved only as far as it must be to stay one of their days. */
export function withMonths(calendar: Calendar, months: Calendar['months']): Calendar {
  const { start } = calendar;
  const kept = months.findIndex((month) => month === calendar.months[start.month]);
  const month = Math.max(0, kept >= 0 ? kept : Math.min(start.month, months.length - 1));
  const day = Math.max(1, Math.min(start.day, daysInMonth({ ...calendar, months }, start.year, month)));
  return { ...calendar, months, start: { ...start, month, day } };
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
