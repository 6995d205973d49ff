import { Dexie } from 'dexie';
import type { Database, Engine } from './database';

export const DATABASE_NAME = 'waybook';

export async function connect(version: number, engine?: Engine): Promise<Database> {
  // Without strict durability a transaction is reported done before the disk has it.
  const options = { ...engine, chromeTransactionDurability: 'strict', cache: 'disabled' } as const;
  const database = new Dexie(DATABASE_NAME, options);
  database.version(version).stores({
    heads: 'id',
    states: 'id',
    deltas: '[id+revision]',
    pages: '[id+index], [id+revision]',
    history: '[id+number]',
    stepBodies: '[id+number]',
    pictures: 'hash, cameAt',
    settings: 'key',
  });
  await database.open();
  return database as Database;
}
