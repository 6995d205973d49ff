import { isRecord } from './plain';

/**
 * What turns one JSON value into another, in about as many bytes as changed. Undo, the store and the hand-off
 * to the host all use it. It knows nothing of campaigns, except that an `id` names a record in a list.
 */
export type Delta =
  | { to: unknown }
  /** Null removes a field. */
  | { fields: Record<string, Delta | null> }
  | { list: Piece[] };

/** A new list is made of runs of the old one, items of it that changed, and new items. */
type Piece = { from: number; count: number } | { from: number; delta: Delta } | { add: unknown };

type Fields = Record<string, unknown>;

/** How many items two lists share at their starts, and then at their ends. */
function sharedEnds(before: readonly unknown[], after: readonly unknown[]): [number, number] {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (tail < most - head && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return [head, tail];
}

/** The places in `after` of the items that `before` does not hold. A copy of an item counts as new. */
export function newPlaces(before: readonly unknown[], after: readonly unknown[]): number[] {
  const [head, tail] = sharedEnds(before, after);
  const held = new Set(before.slice(head, before.length - tail));
  return after.slice(head, after.length - tail).flatMap((item, at) => (held.has(item) ? [] : head + at));
}

function idOf(item: unknown): string | undefined {
  return isRecord(item) && typeof item.id === 'string' ? item.id : undefined;
}

/** Ways to tell that two items are one, surest first. The last pairs what is left and has no id, in order. */
const LIKENESSES: ((item: unknown) => unknown)[] = [
  (item) => item,
  (item) => idOf(item) ?? JSON.stringify(item),
  (item) => (idOf(item) ? item : typeof item),
];

/** For each item of `after`, its place in `before` if it has one. */
function origins(before: readonly unknown[], after: readonly unknown[]): (number | undefined)[] {
  // In a grid of like values, what has not moved must stay where it is.
  const found: (number | undefined)[] = after.map((item, at) =>
    before.length === after.length && item === before[at] ? at : undefined,
  );
  const taken = new Set(found.filter((from) => from !== undefined));
  for (const keyOf of LIKENESSES) {
    if (taken.size === Math.min(before.length, after.length)) break;
    const free = new Map<unknown, number[]>();
    for (let from = before.length - 1; from >= 0; from--) {
      if (taken.has(from)) continue;
      const key = keyOf(before[from]);
      if (!free.get(key)?.push(from)) free.set(key, [from]);
    }
    after.forEach((item, at) => {
      if (found[at] !== undefined) return;
      const from = free.get(keyOf(item))?.pop();
      if (from !== undefined) taken.add((found[at] = from));
    });
  }
  return found;
}

function diffLists(before: readonly unknown[], after: readonly unknown[]): Delta | undefined {
  const [head, tail] = sharedEnds(before, after);
  const middle = after.slice(head, after.length - tail);
  const list: Piece[] = [];
  function keep(from: number, count: number): void {
    const last = list.at(-1);
    if (last && 'count' in last && last.from + last.count === from) last.count += count;
    else if (count > 0) list.push({ from, count });
  }
  keep(0, head);
  origins(before.slice(head, before.length - tail), middle).forEach((origin, at) => {
    if (origin === undefined) return void list.push({ add: middle[at] });
    const delta = diff(before[head + origin], middle[at]);
    if (delta) list.push({ from: head + origin, delta });
    else keep(head + origin, 1);
  });
  keep(before.length - tail, tail);
  const isSame = before.length === after.length && list.length <= 1 && list.every((one) => 'count' in one);
  return isSame ? undefined : { list };
}

function fieldOf(record: Fields, key: string): unknown {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

function diffFields(before: Fields, after: Fields): Delta | undefined {
  const fields: [string, Delta | null][] = [];
  for (const key of Object.keys(after)) {
    const is = after[key];
    if (is === before[key]) continue;
    const delta = diff(fieldOf(before, key), is);
    if (delta) fields.push([key, is === undefined ? null : delta]);
  }
  for (const key of Object.keys(before))
    if (!Object.hasOwn(after, key) && before[key] !== undefined) fields.push([key, null]);
  return fields.length > 0 ? { fields: Object.fromEntries(fields) } : undefined;
}

/** Undefined where the two are equal. Parts that they share by reference are not looked into. */
export function diff(before: unknown, after: unknown): Delta | undefined {
  if (before === after) return undefined;
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after);
  return isRecord(before) && isRecord(after) ? diffFields(before, after) : { to: after };
}

/** The records that patching has copied already. Nothing else holds them yet, so they may be changed in place. */
type Copies = Set<Fields>;

function patchList(before: readonly unknown[], pieces: Piece[], copies: Copies): unknown[] {
  const after = [];
  for (const piece of pieces) {
    if ('add' in piece) after.push(piece.add);
    else if ('delta' in piece) after.push(patchPart(before[piece.from], piece.delta, copies));
    else for (const item of before.slice(piece.from, piece.from + piece.count)) after.push(item);
  }
  return after;
}

function patchPart(before: unknown, delta: Delta, copies: Copies): unknown {
  if ('to' in delta) return delta.to;
  if ('list' in delta && Array.isArray(before)) return patchList(before, delta.list, copies);
  if (!('fields' in delta && isRecord(before))) throw new Error('A change does not fit what it changes.');
  const after = copies.has(before) ? before : { ...before };
  copies.add(after);
  for (const [key, change] of Object.entries(delta.fields)) {
    if (!change) {
      delete after[key];
      continue;
    }
    // Assigning to a field named "__proto__" would not make one.
    const value = patchPart(fieldOf(after, key), change, copies);
    Object.defineProperty(after, key, { value, enumerable: true, writable: true, configurable: true });
  }
  return after;
}

/** Leaves `before` alone, and shares with it all that the deltas do not change. */
export function patchAll<Value>(before: Value, deltas: readonly Delta[]): Value {
  const copies: Copies = new Set();
  return deltas.reduce<unknown>((value, delta) => patchPart(value, delta, copies), before) as Value;
}

export function patch<Value>(before: Value, delta: Delta | undefined): Value {
  return delta ? patchAll(before, [delta]) : before;
}
