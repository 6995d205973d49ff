import type { Collection, Table } from 'dexie';
import isEqual from 'fast-deep-equal/es6';
import type { Edits } from '#shared/io/file';
import type { Database, HeadRow, PageRow, Step } from './database';

// The scribe runs this, and starts quickly because it takes only types from the rules.

/** Opening reads every delta, so a new snapshot takes their place at least this often. */
const MOST_DELTAS = 1000;

export type Head = Omit<HeadRow, 'room'>;

export interface Snapshot {
  json: string;
  checksum: number;
}

export interface StepWithBody extends Step {
  json: string;
}

/** A change as text and numbers, which cost next to nothing to send to a worker. */
export interface Write {
  /** What the store must hold for it to apply. */
  base: Edits;
  head: Head;
  revision: number;
  /** JSON. */
  delta: string;
  /** Is stored in place of all the deltas. */
  snapshot?: Snapshot;
  /** The journal's pages that it touches. A line that is left undefined stays as it is. */
  pages: { index: number; lines: (string | undefined)[] }[];
  pageCount: number;
  newStep?: StepWithBody;
  /** The numbers of the steps that leave the history. */
  dropped: number[];
}

/** Unless it is `done`, nothing was written. */
export type Outcome = 'done' | 'missing' | 'clash' | 'needsSnapshot';

/** A campaign's rows from `first` up to, but without, `end`. */
export function rowsOf<Row>(
  table: Table<Row, [string, number]>,
  id: string,
  first = 0,
  end = Infinity,
): Collection<Row> {
  return table.where(':id').between([id, first], [id, end]);
}

export function putSnapshot(db: Database, head: Head, snapshot: Snapshot): Promise<unknown> {
  return Promise.all([
    db.heads.put({ ...head, room: snapshot.json.length }),
    db.states.put({ id: head.id, ...snapshot }),
    rowsOf(db.deltas, head.id).delete(),
  ]);
}

export function putStep(db: Database, id: string, { json, ...step }: StepWithBody): Promise<unknown> {
  return Promise.all([db.history.put({ ...step, id }), db.stepBodies.put({ id, number: step.number, json })]);
}

function textAfter(written: (string | undefined)[], before: PageRow | undefined): string {
  const old = before?.text.split('\n');
  const lines = written.map((line, at) => line ?? old?.[at]);
  if (!lines.every(Boolean)) throw new Error('The stored journal has a gap.');
  return lines.join('\n');
}

/** One transaction: all its reads, and then all its writes. */
export function carryOut(db: Database, write: Write): Promise<Outcome> {
  const { head, revision, delta, snapshot, newStep } = write;
  const { id } = head;
  const dropped = write.dropped.map((number): [string, number] => [id, number]);
  return db.transaction('rw', db.tables, async () => {
    const [held, oldPages] = await Promise.all([
      db.heads.get(id),
      db.pages.bulkGet(write.pages.map(({ index }) => [id, index])),
    ]);
    if (!held) return 'missing';
    // A worker that was given up on may have made this very write.
    if (isEqual(held.edits, head.edits)) return 'done';
    if (!isEqual(held.edits, write.base)) return 'clash';
    const room = held.room - delta.length;
    const hasRoom = room > 0 && revision % MOST_DELTAS > 0;
    if (!snapshot && !hasRoom) return 'needsSnapshot';
    const newPages = write.pages
      .map(({ index, lines }, at) => ({ id, index, revision, text: textAfter(lines, oldPages[at]) }))
      .filter(({ text }, at) => text !== oldPages[at]?.text);
    await Promise.all([
      ...(snapshot
        ? [putSnapshot(db, head, snapshot)]
        : [db.heads.put({ ...head, room }), db.deltas.put({ id, revision, json: delta })]),
      db.pages.bulkPut(newPages),
      head.entryCount < held.entryCount && rowsOf(db.pages, id, write.pageCount).delete(),
      db.history.bulkDelete(dropped),
      db.stepBodies.bulkDelete(dropped),
      newStep && putStep(db, id, newStep),
    ]);
    return 'done';
  });
}
