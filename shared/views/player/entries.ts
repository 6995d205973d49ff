import type { Campaign, Entry, Working } from '../../model';
import { eventOf, resultsOf } from '../../wording';

type PublicRoll = Pick<Working, 'dice' | 'faces' | 'natural' | 'total' | 'outcome'>;

/** All that the players may know of an entry. */
export type PublicEntry = Omit<Entry, 'aside' | 'revealedAfter' | 'roll' | 'secret'> & { roll?: PublicRoll };

// A DC typed into a table's row or a note: "DC 14", "(dc14)", "Difficulty Class: 14", "**DC** 12/15", "14 DC".
const NAME = String.raw`(?:DC|Difficulty(?: Class)?)`;
const GAP = String.raw`(?:[\s*_:=(–—-]|&nbsp;|of\b|is\b|about\b|around\b){0,8}`;
const NUMBER = String.raw`\d{1,3}(?:[-–/]\d{1,3})?`;
const DC = String.raw`(?:${NAME}${GAP}${NUMBER}|${NUMBER}[ -]?DC(?![\p{L}\d])(?!${GAP}\d))`;
const DC_IN_TEXT = new RegExp(String.raw` ?\(${DC}\)|(?<![\p{L}\d])${DC}`, 'giu');

export function withoutDcs(text: string): string {
  // Brackets and marks of emphasis stay, so that what follows them still reads as it was meant to.
  return text.replaceAll(DC_IN_TEXT, (found) =>
    found.endsWith(')') ? '' : found.replace(/\d[-–/\d]*/, '?'),
  );
}

function dataWithoutDcs<Data>(data: Data): Data {
  if (typeof data === 'string') return withoutDcs(data) as Data;
  if (typeof data !== 'object' || data === null) return data;
  if (Array.isArray(data)) return data.map(dataWithoutDcs) as Data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, dataWithoutDcs(value)])) as Data;
}

function publicRoll({ dice, faces, natural, total, outcome }: Working): PublicRoll {
  return { dice, faces, natural, total, outcome };
}

export function isPublic({ secret }: Entry): boolean {
  return !secret;
}

/** It names each field that may pass, so a new one is kept back. */
function publicEntry(entry: Entry): PublicEntry {
  const { at, session, journey, miles, group, kind, who, quiet, roll, aside } = entry;
  return {
    at,
    session,
    journey,
    miles,
    group,
    kind,
    text: withoutDcs(entry.text),
    who,
    // The weather's die would show the size of its table, and a roll beside an aside would tell what that says.
    roll: roll && kind !== 'weather' && aside === undefined ? publicRoll(roll) : undefined,
    event: dataWithoutDcs(eventOf(entry)),
    results: dataWithoutDcs(resultsOf(entry)),
    consequences: entry.consequences.map(withoutDcs),
    quiet,
  };
}

/**
 * What a group's members have lived through: together with everyone, in it, in a group that has joined it, or in the
 * one that it parted from, until then.
 */
export function livedBy<E extends Entry>({ groupId, formerly }: Campaign, entries: readonly E[]): E[] {
  const ours = new Set([groupId, ...formerly]);
  const lived: E[] = [];
  for (let at = entries.length - 1; at >= 0; at--) {
    const entry = entries[at] as E;
    if (entry.group && !ours.has(entry.group.id)) continue;
    lived.push(entry);
    // A parting or a joining is written twice over, and the other group's entry comes just before.
    const other = entry.kind === 'travel' ? entries[at - 1]?.group : undefined;
    if (!other || ours.has(other.id)) continue;
    const event = eventOf(entry);
    if ((event?.type === 'formed' || event?.type === 'groupsJoin') && event.other === other.name)
      ours.add(other.id);
  }
  return lived.reverse();
}

/** The one way from the journal to the players. */
export function publicEntries(entries: readonly Entry[]): PublicEntry[] {
  return entries.filter(isPublic).map(publicEntry);
}
