// What the readers of the two formats share.
import { counted, isRecord, modulo, someNames } from '../../../core';
import { type Calendar, calendarSchema, fewestDays, type Month, type Moon } from '../../../model';
import { dateOn, dayOfDate, daysInMonth } from '../../../rules/time';
import { IMPORT_LIMITS, Unreadable } from '../limits';
import { type JsonObject, textOf } from '../text/json';

/** What a reader has to tell the GM. */
export interface Remarks {
  /** Things that Waybook has no place for, as a list would name them. */
  leftOut: string[];
  /** Sentences on where its dates may differ from the file's, or where it had to guess. */
  cautions: string[];
}

export interface CalendarFormat {
  name: string;
  isCalendar: (object: JsonObject) => boolean;
  /** `file` is the whole of what `object` was found in. Day 1 is the file's current date. */
  read: (object: JsonObject, file: JsonObject, remarks: Remarks) => Calendar;
}

/** Both tools save a number as text when it was typed into a form. Only a missing one takes `usual`. */
export function numberOf(value: unknown, what: string, usual?: number): number {
  const text = textOf(value).trim();
  const number = text === '' ? usual : Number(text);
  if (number !== undefined && Math.abs(number) <= 1e9) return number;
  throw new Unreadable(
    text === '' ? `The file does not give ${what}.` : `“${text.slice(0, 50)}” cannot be ${what}.`,
  );
}

export function wholeOf(value: unknown, what: string, usual?: number): number {
  const number = numberOf(value, what, usual);
  if (!Number.isInteger(number) || Math.abs(number) > 1_000_000)
    throw new Unreadable(`${number} cannot be ${what}.`);
  return number;
}

export const isOn = (value: unknown): boolean => value === true || value === 'true' || value === 1;

/** Of a record, or of a bare name. */
export function nameOf(value: unknown, unnamed: string): string {
  return (
    textOf(isRecord(value) ? value.name : value)
      .trim()
      .slice(0, IMPORT_LIMITS.name) || unnamed
  );
}

/** "12 events (Fair, Assize and 10 more)". */
export function countedAndNamed(items: unknown[], noun: string): string {
  const names = items.map((item) => ({ name: nameOf(item, 'unnamed').slice(0, 60) }));
  return `${counted(items.length, noun)} (${someNames(names, 4)})`;
}

export function checkedCalendar(calendar: Calendar): Calendar {
  const { data, error } = calendarSchema.safeParse(calendar);
  if (data) return data;
  const { path = [], message = '' } = error.issues[0] ?? {};
  const [part = 'calendar', index] = path;
  const list: unknown = calendar[part as keyof Calendar];
  const subject = Array.isArray(list) && typeof index === 'number' ? nameOf(list[index], '') : '';
  throw new Unreadable(`Waybook cannot hold ${subject || `this calendar’s ${String(part)}`}. ${message}`);
}

/** A month before it has a season. */
export type BareMonth = Omit<Month, 'seasonId'>;

/** The months and weeks alone, checked so that dates can be counted in them. Day 1 is the first day of `year`. */
export function bareCalendar(
  parts: Pick<Calendar, 'weekdays' | 'weeksRestart' | 'hasYearZero'> & { months: BareMonth[] },
  year: number,
  weekday: number,
): Calendar {
  if (parts.months.length === 0) throw new Unreadable('This calendar has no months.');
  const months = parts.months.map((month) => ({ ...month, seasonId: 'year' }));
  const month = Math.max(
    0,
    months.findIndex((each) => fewestDays(each) > 0),
  );
  const calendar = checkedCalendar({
    ...parts,
    months,
    seasons: [{ id: 'year', name: 'All year', weather: 'spring' }],
    moons: [],
    era: '',
    start: { year, month, day: months[month]?.firstNumber ?? 1, weekday: 0 },
  });
  const start = {
    ...dateOn(calendar, firstDayOf(calendar, year, 0)),
    weekday: modulo(weekday, parts.weekdays.length || 1),
  };
  return { ...calendar, start };
}

/** The day on which a month begins, or would if it had any days that year. */
export function firstDayOf(calendar: Calendar, year: number, month: number): number {
  return dayOfDate(calendar, { year, month, day: calendar.months[month]?.firstNumber ?? 1 });
}

/** The day of the file's current date: so many days into the months from `month` up to but not including `end`. */
export function currentDay(
  calendar: Calendar,
  { year, month, end = month + 1, passed }: { year: number; month: number; end?: number; passed: number },
  remarks: Remarks,
): number {
  const isMonth = calendar.months[month] !== undefined;
  let length = 0;
  for (let index = month; index < end; index++) length += daysInMonth(calendar, year, index);
  const first = firstDayOf(calendar, year, isMonth ? month : 0);
  if (passed >= 0 && passed < length) return first + passed;
  remarks.cautions.push(
    `The file’s current date is not a day of its calendar, so the ${isMonth ? 'month' : 'year'} is taken from its start.`,
  );
  return first;
}

export function moonOf(name: string, index: number, cycle: number, newOn: number, remarks: Remarks): Moon[] {
  if (cycle >= 1)
    return [{ id: `moon-${index + 1}`, name, cycle, fullOn: newOn + cycle / 2, givesLight: true }];
  remarks.leftOut.push(`the moon ${name}, whose cycle is under a day`);
  return [];
}

export function noteHours(hours: unknown, minutes: unknown, remarks: Remarks): void {
  const [inDay, inHour] = [Number(hours) || 24, Number(minutes) || 60];
  if (inDay !== 24 || inHour !== 60)
    remarks.cautions.push(`The file’s day has ${inDay} hours of ${inHour} minutes. Waybook’s has 24 of 60.`);
}
