import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { firstSample } from '#shared/testing';
import { FORMAT_VERSION } from '#shared/io/file';

/** Loads the app afresh, as today's Waybook or as a later one with one more migration. */
async function launch(home, indexedDB, migration) {
  vi.resetModules();
  vi.doMock('../../shared/io/file/format', async (original) => ({
    ...(await original()),
    FORMAT_VERSION: FORMAT_VERSION + (migration ? 1 : 0),
  }));
  if (migration) (await import('../../shared/io/file/migrations')).MIGRATIONS.push(migration);
  const { createFileService } = await import('../../main/files');
  const { createContext, createState, resume } = await import('./start');
  const { createCampaign } = await import('./campaigns');
  const { dispatch } = await import('./commit');
  const { survey } = await import('./survey');
  const app = await createContext(createState(), createFileService({ home }), { indexedDB, IDBKeyRange });
  await resume(app);
  return {
    state: () => app.state.getState(),
    create: (campaign) => createCampaign(app, campaign),
    backups: async (id) => (await app.host.listBackups({ id })).backups,
    async play(command) {
      if (command) dispatch(app, command);
      await app.commits.drained();
      await survey(app);
    },
  };
}

test('a later Waybook migrates the store and the file after a backup, and today’s then leaves both alone', async () => {
  const home = mkdtempSync(join(tmpdir(), 'waybook-migration-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const indexedDB = new IDBFactory();
  const fileText = () =>
    readFileSync(
      join(
        home,
        readdirSync(home).find((name) => name.endsWith('.waybook')),
      ),
      'utf8',
    );
  await (await launch(home, indexedDB)).create(firstSample('migration'));
  const oldText = fileText();

  const later = await launch(home, indexedDB, (old) => ({
    ...old,
    campaign: { ...old.campaign, session: 40 },
  }));
  const { campaign } = later.state().sitting;
  expect(campaign.session).toBe(40);
  await later.play({ type: 'rollDice', dice: '1d6' });
  expect(JSON.parse(fileText())).toMatchObject({ version: FORMAT_VERSION + 1, campaign: { session: 40 } });
  const { backup } = (await later.backups(campaign.id)).find(({ reason }) => reason === 'migration');
  const [tag] = readdirSync(join(home, 'Backups'));
  expect(readFileSync(join(home, 'Backups', tag, backup), 'utf8')).toBe(oldText);

  const newText = fileText();
  const today = await launch(home, indexedDB);
  await today.play();
  expect(today.state()).toMatchObject({
    storeTrouble: 'newer',
    campaigns: [],
    refused: [{ message: expect.stringContaining('newer Waybook') }],
  });
  expect(fileText()).toBe(newText);
});
