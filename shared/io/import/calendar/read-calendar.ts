import { listed } from '../../../core';
import type { Calendar } from '../../../model';
import { startingOn } from '../../../rules/time';
import { readOrRefuse, Unreadable } from '../limits';
import { findObjects, objectOf, readJson } from '../text/json';
import type { Problem } from '../types';
import { FANTASY_CALENDAR } from './fantasy-calendar';
import { checkedCalendar, nameOf, type Remarks } from './found';
import { SIMPLE_CALENDAR } from './simple-calendar';

const FORMATS = [SIMPLE_CALENDAR, FANTASY_CALENDAR];
const MOST_CALENDARS = 50;

export interface CalendarOptions {
  /** Which of a file's calendars to read, from 0. */
  index?: number;
}

export interface CalendarRead {
  /** Its day 1 is the file's current date. Null if it could not be read, and `problems` then says why. */
  calendar: Calendar | null;
  problems: Problem[];
  /** The tool that wrote the file, and the names of all its calendars. */
  format: string;
  names: string[];
}

/** Reads the JSON of Simple Calendar or Fantasy-Calendar. */
export function readCalendar(source: string, { index = 0 }: CalendarOptions = {}): CalendarRead {
  // Kept through a refusal, so that the GM can try another of the file's calendars.
  const found = { format: '', names: [] as string[] };

  function read(text: string): CalendarRead {
    const file = readJson(text, 'calendar.json');
    const all = FORMATS.flatMap((format) =>
      findObjects(file, format.isCalendar).map((object) => ({ format, object })),
    );
    const chosen = all[index] ?? all[0];
    if (!chosen)
      throw new Unreadable(
        'This is not a calendar exported as JSON from Simple Calendar or Fantasy-Calendar.',
      );
    found.format = chosen.format.name;
    found.names = all.slice(0, MOST_CALENDARS).map(({ object }, at) => nameOf(object, `Calendar ${at + 1}`));
    const remarks: Remarks = { leftOut: [], cautions: [] };
    const calendar = checkedCalendar(
      startingOn(chosen.format.read(chosen.object, objectOf(file), remarks), 1),
    );
    const others = found.names.filter((_, at) => all[at] !== chosen);
    if (others.length > 0) remarks.leftOut.push(`the file’s other calendars (${listed(others)})`);
    const problems = remarks.cautions.map((message): Problem => ({ kind: 'row', message }));
    if (remarks.leftOut.length > 0)
      problems.push({ kind: 'guess', message: `Left out: ${remarks.leftOut.join('; ')}.` });
    return { ...found, calendar, problems };
  }

  return readOrRefuse(source, read, (message) => ({
    ...found,
    calendar: null,
    problems: [{ kind: 'file', message }],
  }));
}
