import type { Calendar, Month } from '../../model';
import { dateOn, dayOfDate, daysInMonth } from './calendar';

/** The days of the campaign that a month or a festival takes up in one year. */
export interface MonthRun {
  month: Month;
  first: number;
  length: number;
}

/** A month as a wall calendar shows it, with the festivals that cut or follow it. Those that open a year join its first. */
export function monthPage(calendar: Calendar, day: number): { year: number; name: string; runs: MonthRun[] } {
  const { year } = dateOn(calendar, day);
  const pages: { name?: string; runs: MonthRun[] }[] = [{ runs: [] }];
  for (const [index, month] of calendar.months.entries()) {
    const { name, isFestival, firstNumber = 1 } = month;
    const length = daysInMonth(calendar, year, index);
    let page = pages.at(-1);
    if (!page || length === 0) continue;
    const goesOn = isFestival || page.name === undefined || (firstNumber > 1 && name === page.name);
    if (!goesOn) pages.push((page = { runs: [] }));
    if (!isFestival) page.name = name;
    page.runs.push({ month, first: dayOfDate(calendar, { year, month: index, day: firstNumber }), length });
  }
  const { name, runs = [] } = pages.findLast(({ runs: [run] }) => run && run.first <= day) ?? {};
  return { year, name: name ?? runs[0]?.month.name ?? '', runs };
}
