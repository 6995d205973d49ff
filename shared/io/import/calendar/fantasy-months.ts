// Fantasy-Calendar's timespans and leap days, as months and festivals.
import { leapPattern, type LeapTerm, modulo } from '../../../core';
import type { Leap } from '../../../model';
import { Unreadable } from '../limits';
import { arrayOf, type JsonObject, objectOf, textOf } from '../text/json';
import { type BareMonth, isOn, nameOf, type Remarks, wholeOf } from './found';

/** A timespan comes in every `every`th year. `before` is the year in which it would have come for the 0th time. */
interface Coming {
  every: number;
  before: number;
}

/** Its "+" means that the offset does not apply. A cycle lists its leap years, and keeps its length as the offset. */
function termsOf(leap: JsonObject): LeapTerm[] {
  const name = nameOf(leap, 'a leap day');
  const offset = wholeOf(leap.offset, `the offset of ${name}`, 0);
  return (textOf(leap.interval) || '1').split(',').map((text) => {
    const number = wholeOf(text.replace(/[!+]/g, ''), `the interval of ${name}`);
    const term = isOn(leap.cyclic_interval)
      ? { every: offset, offset: number, isException: false }
      : { every: number, offset: text.includes('+') ? 0 : offset, isException: text.includes('!') };
    if (term.every < 1) throw new Unreadable(`${term.every} cannot be the interval of ${name}.`);
    return term;
  });
}

/** Days that are added in some of the years in which a timespan comes. The terms count its comings, not the years. */
function added(days: number, { every, before }: Coming, terms?: LeapTerm[]): Leap[] {
  const inYears = (terms ?? [{ every: 1, offset: 0, isException: false }]).map((term) => ({
    ...term,
    every: term.every * every,
    offset: before + term.offset * every,
  }));
  return days === 0 || inYears.every(({ isException }) => isException)
    ? []
    : [{ years: leapPattern(inYears), days }];
}

/** What comes every year is no leap day. */
function lengthOf(all: Leap[]): Pick<BareMonth, 'days' | 'leaps'> {
  const leaps = all.filter(({ years }) => years !== '1');
  const days = all.reduce((sum, leap) => sum + (leap.years === '1' ? leap.days : 0), 0);
  return leaps.length > 0 ? { days, leaps } : { days };
}

interface Weeks {
  length: number;
  restart: boolean;
}

/** One timespan, cut wherever a day of its own stands inside it. */
export function monthsOfTimespan(
  timespan: JsonObject,
  index: number,
  leapDays: JsonObject[],
  { hasYearZero, weeks, remarks }: { hasYearZero: boolean; weeks: Weeks; remarks: Remarks },
): BareMonth[] {
  const name = nameOf(timespan, `Month ${index + 1}`);
  const length = wholeOf(timespan.length, `the days of ${name}`);
  const every = Math.max(1, wholeOf(timespan.interval, `the interval of ${name}`, 1));
  const offset = modulo(wholeOf(timespan.offset, `the offset of ${name}`, 0), every);
  const coming = { every, before: hasYearZero || offset === 0 ? offset : offset - every };
  const isFestival = textOf(timespan.type).trim().toLowerCase() === 'intercalary';
  const kind = isFestival && { isFestival, isOutsideWeek: true };
  if (length < 0) throw new Unreadable(`${length} cannot be the days of ${name}.`);
  if (arrayOf(timespan.week).length > 0)
    remarks.cautions.push(`${name} has a week of its own, which is left out.`);

  const standsApart = (leap: JsonObject): boolean =>
    !isFestival && isOn(leap.intercalary) && !isOn(leap.adds_week_day);
  const extra = leapDays
    .filter((leap) => !standsApart(leap))
    .flatMap((leap) => {
      if (isOn(leap.adds_week_day))
        remarks.cautions.push(
          `${nameOf(leap, 'A leap day')} lengthens ${name}, but not its week as in the file.`,
        );
      return added(isOn(leap.removes_day) ? -1 : 1, coming, termsOf(leap));
    });
  const apart = leapDays
    .filter(standsApart)
    .map((leap) => ({
      leap,
      after: Math.max(0, Math.min(length, wholeOf(leap.day, 'the place of a leap day', 0))),
    }))
    .sort((a, b) => a.after - b.after);

  const months: BareMonth[] = [];
  let [passed, numbered] = [0, 0];
  function runTo(day: number, leaps: Leap[]): void {
    const firstNumber = passed + numbered + 1;
    months.push({
      name,
      ...lengthOf([...added(day - passed, coming), ...leaps]),
      ...kind,
      ...(firstNumber > 1 && { firstNumber }),
      ...(numbered > 0 && weeks.restart && weeks.length > 0 && { firstWeekday: passed % weeks.length }),
    });
    passed = day;
  }
  for (const { leap, after } of apart) {
    if (after > passed) runTo(after, []);
    const festival = { name: nameOf(leap, 'Leap day'), ...lengthOf(added(1, coming, termsOf(leap))) };
    months.push({ ...festival, isFestival: true, isOutsideWeek: true });
    if (after === length || isOn(leap.not_numbered)) continue;
    if (festival.days > 0) numbered++;
    else
      remarks.cautions.push(`${festival.name} takes no number, so the days of ${name} after it keep theirs.`);
  }
  if (passed < length || extra.length > 0 || months.length === 0) runTo(length, extra);
  return months;
}

export function leapDaysOf(yearData: JsonObject, timespan: number): JsonObject[] {
  return arrayOf(yearData.leap_days)
    .map(objectOf)
    .filter((leap) => Number(leap.timespan) === timespan);
}
