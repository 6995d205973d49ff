import { eventsOf, figure, text } from './declare';

/** "Bren (the ferryman)". */
export function introduced({ person, line }: { person: string; line: string }): string {
  return line ? `${person} (${line.replace(/\.$/, '')})` : person;
}

export const PEOPLE_EVENTS = {
  /** With a `day`, it is recorded after the fact. */
  personMet: eventsOf('encounter')({ person: text, line: text, day: figure.nullable() }, (e) =>
    e.day === null ? `${e.group} meets ${introduced(e)}` : `${e.group} met ${introduced(e)} on day ${e.day}`,
  ),
  personHeardOf: eventsOf('encounter')(
    { person: text, line: text },
    (e) => `${e.group} hears of ${introduced(e)}`,
  ),
};
