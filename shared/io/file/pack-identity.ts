import { STARTING_LIBRARY } from '../../content';
import { isRecord, newDice } from '../../core';
import { groupBy } from '../../core/text';
import type { Shelf } from '../../model';
import { isAlike } from './differences';
import { addToChecksum, EMPTY_CHECKSUM } from './format';
import { itemsOf, packKey, relink, type Rename, type Shelved } from './pack-links';

const STARTING = itemsOf(STARTING_LIBRARY);
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Whether the GM made, brought in or changed a record: it is not one that Waybook came with. */
export function isOwnRecord(shelf: Shelf, record: { id: string }): boolean {
  return !isAlike(STARTING.get(packKey(shelf, record.id)), record);
}

/** An id such as "#12" or "t1" means something else in every other campaign. */
function isLasting(shelf: Shelf, id: string): boolean {
  return UUID.test(id) || STARTING.has(packKey(shelf, id));
}

/** A lasting id that every campaign works out alike. The dice that spell it are its own, not the campaign's. */
function idFrom(seed: string): string {
  const random = newDice(seed);
  return 'xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx'.replaceAll('x', () => Math.floor(random() * 16).toString(16));
}

function sortKeys(_key: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** All that a record says but for its id. */
function contentOf(shelf: Shelf, item: Shelved, links: Rename): string {
  return JSON.stringify({ ...relink(shelf, item, links), id: '' }, sortKeys);
}

/** One record that is coming in, and what the library already has of it. */
export interface Match {
  theirs: Shelved;
  /** The library's own version. */
  mine?: Shelved;
  /** Copies of this very version that were kept beside it before, oldest first. */
  copies: Shelved[];
  /** Further records of its name. Adding a pack in version 1 left these, with no trace of where they came from. */
  namesakes: Shelved[];
  /** A free id for it to come in under. */
  id: string;
  /** Another record coming in, which this one only repeats. */
  repeats?: Match;
}

const nameKey = ({ name }: Shelved): string => name.toLowerCase();

/** Gives each match that lacks one a spare record with the same key. */
function pairOff(matches: Match[], spare: Set<Shelved>, keyOf: (item: Shelved) => string): void {
  const byKey = groupBy([...spare].reverse(), keyOf);
  for (const match of matches.filter(({ mine }) => !mine)) {
    match.mine = byKey.get(keyOf({ ...match.theirs, id: match.id }))?.pop();
    if (match.mine) spare.delete(match.mine);
  }
}

/** A record with no lasting id takes one from its name, and from how many of that name came before it. */
function identify(shelf: Shelf, incoming: readonly Shelved[]): Match[] {
  const seen = new Map<string, number>();
  return incoming.map((theirs) => {
    if (isLasting(shelf, theirs.id)) return { theirs, copies: [], namesakes: [], id: theirs.id };
    const name = nameKey(theirs);
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return { theirs, copies: [], namesakes: [], id: idFrom(`${seen.get(name)} ${name}`) };
  });
}

/** Marks the new records that say just what another says, as in a pack made from a doubled library. */
function markRepeats(shelf: Shelf, matches: Match[], nameOf: Rename): void {
  const isNew = ({ mine, copies }: Match): boolean => !mine && copies.length === 0;
  const first = new Map<string, Match>();
  for (const match of [...matches.filter((each) => !isNew(each)), ...matches.filter(isNew)]) {
    const says = contentOf(shelf, match.theirs, nameOf);
    if (isNew(match)) match.repeats = first.get(says);
    if (!first.has(says)) first.set(says, match);
  }
}

/**
 * Finds each incoming record in the library: by its identity, else by name. What records say plays no part, so that
 * they pair off alike after any choice. `nameOf` names what the incoming records link to.
 */
export function matchShelf(
  shelf: Shelf,
  held: readonly Shelved[],
  incoming: readonly Shelved[],
  nameOf: Rename,
): Match[] {
  const matches = identify(shelf, incoming);
  const spare = new Set(held);
  const heldById = new Map(held.map((item) => [item.id, item]));
  const taken = new Set([...heldById.keys(), ...matches.map(({ id }) => id)]);

  pairOff(matches, spare, ({ id }) => id);
  // A copy's id comes from the record and its version, so it is found again whatever the GM has done to it since.
  const copyIds = matches.map((match) => {
    const version = addToChecksum(EMPTY_CHECKSUM, contentOf(shelf, match.theirs, nameOf));
    let id = idFrom(`${version} ${match.id}`);
    for (; taken.has(id); id = idFrom(id)) {
      const copy = heldById.get(id);
      if (copy && spare.delete(copy)) match.copies.push(copy);
    }
    return id;
  });
  pairOff(matches, spare, nameKey);
  const namesakes = groupBy([...spare], nameKey);
  matches.forEach((match, at) => {
    match.namesakes = namesakes.get(nameKey(match.theirs)) ?? [];
    namesakes.delete(nameKey(match.theirs));
    if (match.mine || match.copies.length > 0) match.id = copyIds[at] ?? match.id;
  });
  markRepeats(shelf, matches, nameOf);
  return matches;
}
