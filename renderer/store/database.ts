import type { Dexie, DexieOptions, Table } from 'dexie';
// Not loaded on demand, since the host may be gone by the time that it is needed.
import { IDBFactory as MemoryFactory, IDBKeyRange as MemoryKeyRange } from 'fake-indexeddb';
import { type CampaignHead, FORMAT_VERSION } from '#shared/io/file';
import { connect, DATABASE_NAME } from './connection';

export interface HeadRow extends CampaignHead {
  /** The format version of the campaign and its journal. */
  version: number;
  /** The number of the last step that has not been undone. */
  stepsDone: number;
  /** How many more characters of deltas are cheaper to store than a new snapshot. */
  room: number;
  /** The hash of its map's picture. */
  picture?: string;
}

export interface PageRow {
  id: string;
  index: number;
  /** The campaign's revision when this page last changed, which tells what its file still lacks. */
  revision: number;
  text: string;
}

/** One command, undo or redo, to be laid over the campaign's snapshot. */
export interface DeltaRow {
  id: string;
  /** The campaign's revision after it. */
  revision: number;
  /** JSON. Null where only the journal changed. */
  json: string;
}

export interface Step {
  number: number;
  label: string;
  /** The length of its body, which is stored apart and read only to undo or redo it. */
  size: number;
}

interface PictureRow {
  hash: string;
  blob: Blob;
  /** When it was last stored, in milliseconds. */
  cameAt: number;
}

export type Database = Dexie & {
  heads: Table<HeadRow, string>;
  /** The snapshots. Only a checked campaign is stored, so one that matches its checksum needs no checking again. */
  states: Table<{ id: string; json: string; checksum?: number }, string>;
  deltas: Table<DeltaRow, [string, number]>;
  pages: Table<PageRow, [string, number]>;
  history: Table<Step & { id: string }, [string, number]>;
  stepBodies: Table<{ id: string; number: number; json: string }, [string, number]>;
  pictures: Table<PictureRow, string>;
  settings: Table<{ key: 'lastOpen'; value: string | null }, string>;
};

export type Engine = Required<Pick<DexieOptions, 'indexedDB' | 'IDBKeyRange'>> & { indexedDB: IDBFactory };

/** A database that cannot be used is left as it is: another process may only be holding it. */
export async function openDatabase(engine: Engine): Promise<Database | 'newer' | 'unreadable'> {
  try {
    // Dexie would open a newer database, and add tables to it. It stores ten times the declared version.
    const found = (await engine.indexedDB.databases()).find(({ name }) => name === DATABASE_NAME);
    return (found?.version ?? 0) >= (FORMAT_VERSION + 1) * 10
      ? 'newer'
      : await connect(FORMAT_VERSION, engine);
  } catch {
    return 'unreadable';
  }
}

/** Stands in when the real one cannot be used, so that play goes on from the campaign files. */
export function openInMemory(): Promise<Database> {
  return connect(FORMAT_VERSION, { indexedDB: new MemoryFactory(), IDBKeyRange: MemoryKeyRange });
}
