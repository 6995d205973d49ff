import { current, isDraft, original } from 'immer';
import { refuse } from './refusal';

type Records = readonly { id: string }[];

const WORTH_INDEXING = 8;
/** Each edit makes a new list, which is mostly looked in a few times. An index costs about as much as so many searches. */
const SEARCHES_BEFORE_INDEXING = 16;
/** A list's index or, until it has one, how often it has been searched. */
const indexes = new WeakMap<Records, Map<string, number> | number>();

function indexOf(items: Records): Map<string, number> {
  const index = new Map<string, number>();
  items.forEach(({ id }, place) => index.set(id, place));
  return index;
}

function likelyPlace(items: Records, id: string): number {
  const known = indexes.get(items) ?? 0;
  if (typeof known !== 'number') return known.get(id) ?? -1;
  indexes.set(items, known < SEARCHES_BEFORE_INDEXING ? known + 1 : indexOf(items));
  return items.findIndex((item) => item.id === id);
}

/**
 * Where a record is, or -1. Reading through a long draft would make a draft of every record on the way, so
 * this first tries the place that the record had before the command.
 */
function placeOf(items: Records, id: string | null): number {
  if (id === null) return -1;
  if (items.length > WORTH_INDEXING) {
    const likely = likelyPlace(isDraft(items) ? (original<unknown>(items) as Records) : items, id);
    if (items[likely]?.id === id) return likely;
  }
  for (let place = 0; place < items.length; place++) if (items[place]?.id === id) return place;
  return -1;
}

export function byId<Item extends { id: string }>(
  items: readonly Item[],
  id: string | null,
): Item | undefined {
  const place = placeOf(items, id);
  return place < 0 ? undefined : items[place];
}

/** A draft as it now stands, to be read and not changed. It is far quicker to look through. */
export function peek<Value>(value: Value): Value {
  return isDraft(value) ? (current<unknown>(value) as Value) : value;
}

export function mustFind<Item extends { id: string }>(
  items: readonly Item[],
  id: string,
  what: string,
): Item {
  return byId(items, id) ?? refuse(`That ${what} is no longer in the campaign.`, 'missing');
}

/** Leaves the list untouched when nothing matches. Gives how many were removed. */
export function removeWhere<Item>(items: Item[], matches: (item: Item) => boolean): number {
  const before = items.length;
  for (let index = before - 1; index >= 0; index--) {
    if (matches(items[index] as Item)) items.splice(index, 1);
  }
  return before - items.length;
}

/** Each record replaces the one of the same id, or goes at the end. */
export function putAll<Item extends { id: string }>(items: Item[], records: readonly Item[]): void {
  const places = indexOf(peek(items));
  for (const record of records) {
    const place = places.get(record.id) ?? items.length;
    places.set(record.id, place);
    items[place] = record;
  }
}

export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;
}
