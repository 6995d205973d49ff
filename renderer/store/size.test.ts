import { Dexie } from 'dexie';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { firstSample } from '#shared/testing';
import { MAX_CAMPAIGN_SIZE, MAX_FILE_BYTES, sizeOf } from '#shared/io/file';
import { MOST_PLACES, MOST_WAYS } from '#shared/model';
import { blankCreature } from '#shared/rules/tables';
import { withBestiary } from '../../shared/testing/large';
import { addCampaign, openCampaign } from './campaigns';
import { dispatch, redo, undo } from './commit';
import { mustFit } from './room';
import {
  DAY,
  inFiles,
  launch,
  launchPlaying,
  onScreen,
  playOf,
  rename,
  saveAll,
  titles,
} from './test-support';

/** Twenty of these make a megabyte. */
const wordy = (count, letter = 'a') =>
  Array.from({ length: count }, (_, at) => ({
    ...blankCreature(`w${at}`, 'Sage'),
    notes: letter.repeat(50_000),
  }));

test('a deletion from a large library stores and sends about one creature', async () => {
  const app = await launch();
  await addCampaign(app, { campaign: withBestiary(600, 50), edits: {}, entryCount: 0, pages: [] });
  const { db } = app.vault;
  const snapshot = await db.states.toArray();
  const save = vi.spyOn(app.host, 'saveCampaign');
  dispatch(app, { type: 'unshelve', shelf: 'creatures', id: 'beast-0' });
  await saveAll(app);
  expect(await db.states.toArray()).toEqual(snapshot);
  const written = [await db.deltas.toArray(), await db.stepBodies.toArray(), save.mock.calls];
  expect(JSON.stringify(written).length).toBeLessThan(3000);
  expect(inFiles()).toEqual([await onScreen(app)]);
  expect(await onScreen(await launch(app.indexedDB))).toEqual(await onScreen(app));
});

test('deltas give way to a new snapshot once they outweigh the old, and the file keeps up', async () => {
  const app = await launchPlaying();
  for (const letter of 'abcde') dispatch(app, { type: 'shelve', creatures: wordy(1, letter) });
  await saveAll(app);
  expect((await app.vault.db.deltas.toArray()).length).toBeLessThan(4);
  expect(inFiles()).toEqual([await onScreen(app)]);
  expect(await onScreen(await launch(app.indexedDB))).toEqual(await onScreen(app));
});

describe('the undo history', () => {
  test('keeps the newest steps that fit in 32 MB', async () => {
    const app = await launchPlaying();
    // The first step holds 6 MB, and each later one 6 MB to do and 6 MB to undo.
    for (const letter of 'abcd') dispatch(app, { type: 'shelve', creatures: wordy(120, letter) });
    await app.commits.drained();
    expect((await app.vault.db.stepBodies.toCollection().keys()).map(([, number]) => number)).toEqual([3, 4]);
    for (let step = 0; step < 4; step++) await undo(app);
    expect(playOf(app).campaign.library.creatures.at(-1).notes[0]).toBe('b');
    await app.commits.drained();
  });

  test('is read on demand, however fast the keys are pressed', async () => {
    const first = await launchPlaying();
    for (const name of 'ABCD') rename(first, name);
    await first.commits.drained();
    const app = await launch(first.indexedDB);
    const read = vi.spyOn(app.vault, 'stepBody');
    await Promise.all([undo(app), undo(app), undo(app)]);
    await redo(app);
    expect(playOf(app).campaign.name).toBe('B');
    expect(new Set(read.mock.calls.map(([, { number }]) => number))).toEqual(new Set([2, 3, 4]));
    await app.commits.drained();
  });

  test('does not take back a command that overtook the undo', async () => {
    const first = await launchPlaying();
    rename(first, 'A');
    await first.commits.drained();
    const app = await launch(first.indexedDB);
    const undoing = undo(app);
    rename(app, 'B');
    await undoing;
    expect(playOf(app).campaign.name).toBe('B');
    await app.commits.drained();
  });
});

describe('limits', () => {
  test('the most places and ways fit, with long ids and 25 bends to each way', () => {
    const { places, ways } = firstSample('size').world;
    const [id, point] = [crypto.randomUUID(), { x: 12_345.678901234567, y: 12_345.678901234567 }];
    const place = { ...places[0], id, onMap: point, notes: 'n'.repeat(1000) };
    const way = {
      ...ways[0],
      id,
      fromId: id,
      toId: id,
      notes: '',
      bends: Array.from({ length: 25 }, () => point),
    };
    expect(MOST_PLACES * sizeOf(place) + MOST_WAYS * sizeOf(way)).toBeLessThan(MAX_CAMPAIGN_SIZE);
  });

  test('a step that would pass 64 MB is refused', async () => {
    const app = await launchPlaying();
    const before = playOf(app).campaign;
    expect(dispatch(app, { type: 'shelve', creatures: wordy(1400) }).message).toMatch(/room for 64 MB/);
    expect(playOf(app).campaign).toBe(before);
  });

  test('a larger campaign opens only in a window with the memory for it', () => {
    const campaign = { library: { creatures: wordy(1400) } };
    expect(() => mustFit(campaign)).toThrow(/holds 68 MB .* memory for 64 MB/);
    vi.stubGlobal('performance', { memory: { jsHeapSizeLimit: 2 ** 31 } });
    expect(() => mustFit(campaign)).not.toThrow();
    vi.unstubAllGlobals();
  });

  test('the GM is told before the file is full', async () => {
    const app = await launchPlaying();
    vi.spyOn(app.host, 'saveCampaign').mockResolvedValue({ saved: true, bytes: 0.95 * MAX_FILE_BYTES });
    dispatch(app, DAY);
    await saveAll(app);
    expect(titles(app)).toContain('is nearly full');
  });
});

test('a store that version 0.1.0 wrote opens whole, with a new undo history', async () => {
  const { version, tables } = JSON.parse(
    readFileSync(new URL('fixtures/version-1-store.json', import.meta.url), 'utf8'),
  );
  const indexedDB = new IDBFactory();
  const old = new Dexie('waybook', { indexedDB, IDBKeyRange });
  old
    .version(version)
    .stores(Object.fromEntries(Object.entries(tables).map(([name, { schema }]) => [name, schema])));
  for (const [name, { rows }] of Object.entries(tables)) await old.table(name).bulkPut(rows);
  old.close();

  const app = await launch(indexedDB);
  await saveAll(app);
  const [{ id }] = tables.heads.rows;
  await openCampaign(app, id);
  const { name, clock, dice } = JSON.parse(tables.states.rows[0].json);
  const opened = await onScreen(app);
  expect(opened.campaign).toMatchObject({ name, clock, dice });
  const lines = tables.pages.rows.flatMap(({ text }) => text.split('\n'));
  expect(opened.journal.map(({ text }) => text)).toEqual(lines.map((line) => JSON.parse(line).text));
  expect(playOf(app).steps).toEqual([]);
  expect(titles(app)).toContain('have moved to this version');
  dispatch(app, DAY);
  await undo(app);
  await saveAll(app);
  expect(inFiles()).toEqual([opened]);
  expect(titles(await launch(indexedDB))).not.toContain('have moved');
});
