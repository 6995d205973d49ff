import { STARTING_LIBRARY } from '../../content';
import { addToChecksum, EMPTY_CHECKSUM, isRecord, newDice } from '../../core';
import { groupBy } from '../../core/text';
import { isAlike } from './differences';
import {
  itemsOf,
  linksOf,
  packKey,
  relink,
  type Packed,
  type PackList,
  type Rename,
  isRegional,
} from './pack-links';

const STARTING = itemsOf(STARTING_LIBRARY);
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Whether the GM made, brought in or changed a record: it is not one that Waybook came with. */
export function isOwnRecord(list: PackList, record: { id: string }): boolean {
  return !isAlike(STARTING.get(packKey(list, record.id)), record);
}

/** An id such as "#12" or "t1" means something else in every other campaign. */
function isLasting(list: PackList, id: string): boolean {
  return UUID.test(id) || STARTING.has(packKey(list, id));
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
function contentOf(list: PackList, item: Packed, links: Rename): string {
  return JSON.stringify({ ...relink(list, item, links), id: '' }, sortKeys);
}

/** One record that is coming in, and what the library already has of it. */
export interface Match {
  theirs: Packed;
  /** The library's own version. */
  mine?: Packed;
  /** Copies of this very version that were kept beside it before, oldest first. */
  copies: Packed[];
  /** Further records of its name. Adding a pack in version 1 left these, with no trace of where they came from. */
  namesakes: Packed[];
  /** A free id for it to come in under. */
  id: string;
  /** Another record coming in, which this one only repeats. */
  repeats?: Match;
}

/** Many ways are called "Road" and many people "Innkeeper", so each goes by its places as well. `ends` tells places apart. */
function matchKey(list: PackList, item: Packed, ends: Rename): string {
  const sites = isRegional(list) ? linksOf(list, item).filter((link) => link.list === 'places') : [];
  const between = sites.map(({ id }) => ends('places', id)).sort();
  return [item.name, ...between].join('\n').toLowerCase();
}

const idOf = ({ id }: { id: string }): string => id;

/** Gives each match that lacks one a spare record with the same key. */
function pairOff(
  matches: Match[],
  spare: Set<Packed>,
  keyOf: (item: Packed) => string,
  theirKey: (match: Match) => string,
): void {
  const byKey = groupBy([...spare].reverse(), keyOf);
  for (const match of matches.filter(({ mine }) => !mine)) {
    match.mine = byKey.get(theirKey(match))?.pop();
    if (match.mine) spare.delete(match.mine);
  }
}

/** A record with no lasting id takes one from its name, and from how many of that name came before it. */
function identify(list: PackList, incoming: readonly Packed[], nameOf: Rename): Match[] {
  const seen = new Map<string, number>();
  return incoming.map((theirs) => {
    if (isLasting(list, theirs.id)) return { theirs, copies: [], namesakes: [], id: theirs.id };
    const name = matchKey(list, theirs, nameOf);
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return { theirs, copies: [], namesakes: [], id: idFrom(`${seen.get(name)} ${name}`) };
  });
}

/** Marks the new records that say just what another says, as in a pack made from a doubled library. */
function markRepeats(list: PackList, matches: Match[], nameOf: Rename): void {
  const isNew = ({ mine, copies }: Match): boolean => !mine && copies.length === 0;
  const first = new Map<string, Match>();
  for (const match of [...matches.filter((each) => !isNew(each)), ...matches.filter(isNew)]) {
    const says = contentOf(list, match.theirs, nameOf);
    if (isNew(match)) match.repeats = first.get(says);
    if (!first.has(says)) first.set(says, match);
  }
}

/**
 * Finds each incoming record in the library: by its identity, else by name. What records say plays no part, so that
 * they pair off alike after any choice. `nameOf` names what the incoming records link to, and `roots` give a record and
 * its match one id.
 */
export function matchList(
  list: PackList,
  held: readonly Packed[],
  incoming: readonly Packed[],
  nameOf: Rename,
  roots: { mine: Rename; theirs: Rename },
): Match[] {
  const matches = identify(list, incoming, nameOf);
  const myName = (item: Packed): string => matchKey(list, item, roots.mine);
  const theirName = ({ theirs }: Match): string => matchKey(list, theirs, roots.theirs);
  const spare = new Set(held);
  const heldById = new Map(held.map((item) => [item.id, item]));
  const taken = new Set([...heldById.keys(), ...matches.map(({ id }) => id)]);

  pairOff(matches, spare, idOf, idOf);
  // A copy's id comes from the record and its version, so it is found again whatever the GM has done to it since.
  const copyIds = matches.map((match) => {
    const version = addToChecksum(EMPTY_CHECKSUM, contentOf(list, match.theirs, nameOf));
    let id = idFrom(`${version} ${match.id}`);
    for (; taken.has(id); id = idFrom(id)) {
      const copy = heldById.get(id);
      if (copy && spare.delete(copy)) match.copies.push(copy);
    }
    return id;
  });
  pairOff(matches, spare, myName, theirName);
  const namesakes = groupBy([...spare], myName);
  matches.forEach((match, at) => {
    match.namesakes = namesakes.get(theirName(match)) ?? [];
    namesakes.delete(theirName(match));
    if (match.mine || match.copies.length > 0) match.id = copyIds[at] ?? match.id;
  });
  // Two places may be alike in all but where they are.
  if (!isRegional(list)) markRepeats(list, matches, nameOf);
  return matches;
}
