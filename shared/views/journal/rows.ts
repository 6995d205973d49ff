import { dayOf } from '../../core';
import type { Entry } from '../../model';
import { entryText, eventOf, type EventType, resultsOf } from '../../wording';

/** A line of the journal as it is read. A key holds while entries are added after it. */
export type JournalRow<E> =
  | { type: 'session'; key: string; session: number }
  | { type: 'day'; key: string; at: number }
  | { type: 'entry'; key: string; entry: E }
  | { type: 'fold'; key: string; entries: [E, ...E[]]; isOpen: boolean };

interface Layout {
  /** Whether the fold with this key is open. Left out, nothing folds. */
  isOpen?: (key: string) => boolean;
  bySession?: boolean;
}

const FEWEST_ALIKE = 3;

export function sessionName(session: number): string {
  return session === 0 ? 'Before game session 1' : `Game session ${session}`;
}

/** Splits a list wherever the next item is not like the last. */
export function runsOf<T>(items: readonly T[], likeness: (item: T) => unknown): [T, ...T[]][] {
  const runs: [T, ...T[]][] = [];
  let last: unknown;
  for (const item of items) {
    const like = likeness(item);
    const run = runs.at(-1);
    if (run && like === last) run.push(item);
    else runs.push([item]);
    last = like;
  }
  return runs;
}

/** A deleted note keeps its place in the journal, so that undo can bring it back. */
export const DELETED_NOTE = { text: '', secret: true } as const;

function isDeleted({ kind, text, secret }: Pick<Entry, 'kind' | 'text'> & { secret?: boolean }): boolean {
  return kind === 'note' && text === DELETED_NOTE.text && secret === DELETED_NOTE.secret;
}

/** Oldest first, without deleted notes. A note belongs to the game session and journey of the day that it is about. */
export function inOrderOfTime<E extends Pick<Entry, 'at' | 'session' | 'journey' | 'kind' | 'text'>>(
  journal: readonly E[],
): E[] {
  const sorted = journal.filter((entry) => !isDeleted(entry)).sort((a, b) => a.at - b.at);
  const first = sorted.find(({ kind }) => kind !== 'note');
  let previous: E | undefined;
  return sorted.map((entry) => {
    if (entry.kind !== 'note') return (previous = entry);
    const { session, journey } = previous ?? (first && first.session < entry.session ? first : entry);
    return session === entry.session && journey === entry.journey ? entry : { ...entry, session, journey };
  });
}

/** Equal for entries of one moment that differ only in which character did the deed. Any other is like itself alone. */
function likenessOf(entry: Entry): unknown {
  const { at, kind, who, roll, aside, secret } = entry;
  const event = who.length === 1 && !roll && !aside && !secret && kind !== 'death' && eventOf(entry);
  return event && 'name' in event
    ? JSON.stringify([at, kind, { ...event, name: '' }, resultsOf(entry)])
    : entry;
}

/** "Kesh, Odo and Maren join the party", if the entries all say the same of different characters. */
export function jointSentence(entries: readonly Entry[]): string | undefined {
  const isShared =
    runsOf(entries, likenessOf).length === 1 &&
    new Set(entries.map(({ who }) => who[0])).size === entries.length;
  const deeds = isShared
    ? entries.map(eventOf).filter((event) => event !== undefined && 'name' in event)
    : [];
  return (
    deeds[0] &&
    entryText(
      deeds[0],
      deeds.map(({ name }) => name),
    )
  );
}

const MIRRORED: readonly unknown[] = [
  'groupsMeet',
  'groupsJoin',
  'formed',
  'takesOver',
] satisfies EventType[];

/** Each group has its own entry for what groups share: a meeting, a parting or the weather. The GM reads it once. */
function toldOnce<E extends Entry>(entries: readonly E[]): E[] {
  const shown: E[] = [];
  for (const [index, entry] of entries.entries()) {
    const [{ kind, at, text, roll, group }, last] = [entry, shown.at(-1)];
    const isMirror = entry.quiet && kind === 'travel' && MIRRORED.includes(eventOf(entry)?.type);
    // A search may have found this one alone.
    const isOthers = (next?: E): boolean => next?.at === at && next.group?.id !== group?.id;
    if (isMirror && (isOthers(entries[index - 1]) || isOthers(entries[index + 1]))) continue;
    const isShared = kind === 'weather' && !roll && last?.at === at && last.text === text;
    if (isShared && group && last.group && last.group.id !== group.id)
      shown[shown.length - 1] = {
        ...last,
        group: { ...last.group, name: `${last.group.name} · ${group.name}` },
      };
    else shown.push(entry);
  }
  return shown;
}

/** Entries, given oldest first, as rows with the newest on top under each heading. */
export function journalRows<E extends Entry & { seq: number }>(
  entries: readonly E[],
  { isOpen, bySession }: Layout,
): JournalRow<E>[] {
  const rows: JournalRow<E>[] = [];
  for (const sitting of runsOf(toldOnce(entries), ({ session }) => bySession && session).reverse()) {
    const [{ session, seq }] = sitting;
    if (bySession) rows.push({ type: 'session', key: `session ${seq}`, session });
    for (const day of runsOf(sitting, ({ at }) => dayOf(at)).reverse()) {
      rows.push({ type: 'day', key: `day ${day[0].seq}`, at: day[0].at });
      for (const run of runsOf(day, (entry) => entry.quiet || likenessOf(entry)).reverse()) {
        const key = `fold ${run[0].seq}`;
        const folds = isOpen !== undefined && (run[0].quiet || run.length >= FEWEST_ALIKE);
        if (folds) rows.push({ type: 'fold', key, entries: run, isOpen: isOpen(key) });
        if (folds && !isOpen(key)) continue;
        for (const entry of run.toReversed()) rows.push({ type: 'entry', key: `entry ${entry.seq}`, entry });
      }
    }
  }
  return rows;
}
