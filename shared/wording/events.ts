import { z } from 'zod';
import { listed } from '../core';
import type { Being, Entry } from '../model';
import { AILMENT_EVENTS } from './ailments';
import { CHECK_EVENTS } from './checks';
import { CONSEQUENCES } from './consequences';
import { type Phrase, THE_PARTY, type Wording } from './declare';
import { ENCOUNTER_EVENTS } from './encounters';
import { GROUP_EVENTS } from './groups';
import { INSIDE_EVENTS } from './inside';
import { NAVIGATION_EVENTS } from './navigation';
import { OUTBREAK_EVENTS } from './outbreaks';
import { PEOPLE_EVENTS } from './people';
import { PLOT_EVENTS } from './plots';
import { RULING_EVENTS } from './rulings';
import { THING_EVENTS } from './things';
import { TRAVEL_EVENTS } from './travel';

const EVENTS = {
  ...TRAVEL_EVENTS,
  ...NAVIGATION_EVENTS,
  ...INSIDE_EVENTS,
  ...PLOT_EVENTS,
  ...GROUP_EVENTS,
  ...THING_EVENTS,
  ...ENCOUNTER_EVENTS,
  ...PEOPLE_EVENTS,
  ...CHECK_EVENTS,
  ...AILMENT_EVENTS,
  ...OUTBREAK_EVENTS,
  ...RULING_EVENTS,
};
type Events = typeof EVENTS;
type DataIn<Declared extends { shape: z.ZodRawShape }> = z.infer<z.ZodObject<Declared['shape']>>;
type Without<Data, Key> = {
  [Field in keyof Data as Field extends Key ? never : string extends Field ? never : Field]: Data[Field];
};
type Tagged<Table extends Record<string, { shape: z.ZodRawShape }>> = {
  [Type in keyof Table]: { type: Type } & Without<DataIn<Table[Type]>, never>;
}[keyof Table];

/** `group` is not stored with it, but comes from its entry. */
export type JournalEvent = Tagged<Events> & { group?: string };
export type Consequence = Tagged<typeof CONSEQUENCES>;
export type EventType = keyof Events;

/** What a rule must report: the event's data, what its aside needs, and for a deed the being in place of a name. */
export type FactsOf<Type extends EventType> = Without<DataIn<Events[Type]>, 'name'> &
  ('name' extends keyof Events[Type]['shape'] ? { who: Being } : unknown) &
  Parameters<NonNullable<Events[Type]['aside']>>[0];

export function wordingOf(type: EventType): Wording {
  return EVENTS[type];
}

function say(phrase: Phrase, data: { type: string; group?: string }, names: readonly string[] = []): string {
  return phrase.words(
    { ...data, group: data.group ?? THE_PARTY },
    (one, several = one) => `${listed(names)} ${names.length > 1 ? several : one}`,
  );
}

/** What happened, whoever decreed it. With `names`, a deed is said of all of those. */
export function eventInWords(event: JournalEvent, names?: readonly string[]): string {
  return say(wordingOf(event.type), event, names ?? ('name' in event ? [event.name] : []));
}

/** The same as the journal has it, where a ruling is marked as one. */
export function entryText(event: JournalEvent, names?: readonly string[]): string {
  return `${eventInWords(event, names)}${wordingOf(event.type).ruled ? ", by the GM's ruling" : ''}`;
}

export function consequenceInWords(consequence: Consequence): string {
  return say(CONSEQUENCES[consequence.type], consequence);
}

/** Stored data is checked as it is read, since a file can be edited by hand. Undeclared fields are left off. */
function reader<Read>(table: Record<string, Phrase>): (stored: unknown) => Read | undefined {
  const schemas = new Map<unknown, z.ZodType>(
    Object.entries(table).map(([type, { shape }]) => [type, z.object({ type: z.string(), ...shape })]),
  );
  return (stored) =>
    schemas.get((stored as { type?: unknown } | null)?.type)?.safeParse(stored).data as Read | undefined;
}

const readEvent = reader<JournalEvent>(EVENTS);
const readConsequence = reader<Consequence>(CONSEQUENCES);

/** Undefined where there is only text: in a note, an entry of the first release, or one whose event is damaged. */
export function eventOf({ event, group }: Pick<Entry, 'event' | 'group'>): JournalEvent | undefined {
  const read = readEvent(event);
  return read && group ? { ...read, group: group.name } : read;
}

/** The entry's consequences as data. */
export function resultsOf({ results }: Pick<Entry, 'results'>): Consequence[] {
  return Array.isArray(results) ? results.flatMap((result) => readConsequence(result) ?? []) : [];
}
