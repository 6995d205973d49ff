import fc from 'fast-check';
import { readFileSync, rmSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { readCampaignFile } from '#shared/io/file';
import { deleteCampaign, duplicateCampaign, openBackupAsCopy, restoreBackup } from './campaigns';
import { amendEntry, dispatch, redo, undo } from './commit';
import { saveStateOf } from './save-state';
import { importCopy } from './transfer';
import {
  DAY,
  launch,
  saveAll,
  launchPlaying,
  playOf,
  paths,
  rename,
  onScreen,
  inFiles,
} from './test-support';

test('after any play, the screen, the store and the file agree, and undo restores exactly', async () => {
  const moves = fc.array(fc.constantFrom('day', 'day', 'undo', 'undo', 'redo', 'amend', 'save', 'restart'), {
    minLength: 8,
    maxLength: 25,
  });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(0, 95, 100, 690), moves, async (entryCount, script) => {
      for (const path of paths()) rmSync(path);
      let app = await launchPlaying(entryCount);
      const history = [await onScreen(app)];
      let at = 0;
      const record = async () => history.splice(++at, Infinity, await onScreen(app));
      for (const move of script) {
        const { journal } = await onScreen(app);
        if (move === 'day' && !dispatch(app, DAY)) await record();
        if (move === 'amend' && journal.length > 0) {
          amendEntry(app, 0, { secret: !journal[0].secret }, 'Hide');
          await record();
        }
        if (move === 'undo') [at] = [Math.max(0, at - 1), await undo(app)];
        if (move === 'redo') [at] = [Math.min(history.length - 1, at + 1), await redo(app)];
        if (move === 'save') await saveAll(app);
        if (move === 'restart') app = await app.commits.drained().then(() => launch(app.indexedDB));
        expect(await onScreen(app)).toEqual(history[at]);
      }
      await saveAll(app);
      expect(inFiles()).toEqual([history[at]]);
    }),
    { seed: 11, numRuns: 8 },
  );
});

test('undo reaches 300 steps back after a restart', async () => {
  const first = await launchPlaying();
  for (let step = 1; step <= 305; step++) rename(first, `Name ${step}`);
  await first.commits.drained();
  const app = await launch(first.indexedDB);
  for (let step = 0; step < 400; step++) await undo(app);
  expect(playOf(app).campaign.name).toBe('Name 5');
  await app.commits.drained();
});

test('undo and redo keep their order while their steps are read', async () => {
  const first = await launchPlaying();
  for (const name of ['One', 'Two', 'Three']) rename(first, name);
  await first.commits.drained();
  const app = await launch(first.indexedDB);
  await Promise.all([undo(app), undo(app), redo(app)]);
  expect(playOf(app).campaign.name).toBe('Two');
  await app.commits.drained();
});

test('“Saved” waits for the commit', async () => {
  const app = await launchPlaying();
  dispatch(app, DAY);
  expect(saveStateOf(app.state.getState())).toBe('saving');
  await app.commits.drained();
  expect(saveStateOf(app.state.getState())).toBe('saved');
});

test('opening and saving a long campaign touch only the end of its journal', async () => {
  const app = await launch((await launchPlaying(5000)).indexedDB);
  expect(playOf(app).entries).toHaveLength(300);
  const save = vi.spyOn(app.host, 'saveCampaign');
  dispatch(app, DAY);
  await saveAll(app);
  expect(save.mock.calls.map(([{ pages }]) => pages.map(({ index }) => index))).toEqual([[50]]);
});

describe('replacing and deleting', () => {
  const backupsOf = async (app) => (await app.host.listBackups({ id: playOf(app).campaign.id })).backups;

  test('a restore can itself be taken back', async () => {
    const app = await launchPlaying(5);
    const start = await onScreen(app);
    dispatch(app, DAY);
    const later = await onScreen(app);
    await restoreBackup(app, (await backupsOf(app))[0]);
    expect(inFiles()).toEqual([start]);
    await restoreBackup(
      app,
      (await backupsOf(app)).find(({ reason }) => reason === 'restore'),
    );
    expect(await onScreen(app)).toEqual(later);
  });

  test('copies leave the original alone', async () => {
    const app = await launchPlaying(5);
    const original = await onScreen(app);
    await duplicateCampaign(app, original.campaign.id);
    await openBackupAsCopy(app, (await backupsOf(app))[0]);
    dispatch(app, DAY);
    await saveAll(app);
    expect(inFiles()).toHaveLength(3);
    expect(inFiles()).toContainEqual(original);
  });

  test('a deleted campaign comes back with its last step', async () => {
    const app = await launchPlaying(5);
    dispatch(app, DAY);
    const before = await onScreen(app);
    await deleteCampaign(app, before.campaign.id);
    await saveAll(app);
    expect(paths()).toEqual([]);
    await restoreBackup(app, app.state.getState().deleted[0]);
    await saveAll(app);
    expect(inFiles()).toEqual([before]);
  });

  test.each([
    ['replace', 1, ['import', 'routine']],
    ['keepBoth', 2, ['routine']],
  ])('importing a campaign that is already here: %s', async (choice, files, reasons) => {
    const app = await launchPlaying(5);
    const exported = await readCampaignFile(readFileSync(paths()[0], 'utf8'));
    dispatch(app, DAY);
    await app.commits.drained();
    const importing = importCopy(app, exported);
    await vi.waitFor(() => app.state.getState().clash.answer(choice));
    await importing;
    expect(playOf(app).campaign.clock).toBe(exported.campaign.clock);
    expect(paths()).toHaveLength(files);
    expect((await backupsOf(app)).map(({ reason }) => reason)).toEqual(reasons);
  });
});

test('a step’s write begins before the screen can draw it, and the next waits its turn', async () => {
  const app = await launchPlaying(0);
  await app.commits.drained();
  const commit = vi.spyOn(app.vault, 'commit');
  rename(app, 'First');
  expect(commit).toHaveBeenCalledTimes(1);
  rename(app, 'Second');
  expect(commit).toHaveBeenCalledTimes(1);
  await app.commits.drained();
  expect(commit).toHaveBeenCalledTimes(2);
});

test('an encounter that waits is as it was rolled after a restart', async () => {
  const app = await launchPlaying();
  const [{ id: tableId }] = playOf(app).campaign.library.tables;
  const way = { on: 'way', id: playOf(app).campaign.world.ways[0].id, when: 'both' };
  dispatch(app, { type: 'putTable', ...way, tableId, checksPerDay: 6, quietShare: 0 });
  dispatch(app, { type: 'travelDay' });
  const before = await onScreen(app);
  expect(before.campaign.groups[0].prompts).toMatchObject([{ kind: 'encounter' }]);
  await saveAll(app);
  expect(await onScreen(await launch(app.indexedDB))).toEqual(before);
});
