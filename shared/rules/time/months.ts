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
