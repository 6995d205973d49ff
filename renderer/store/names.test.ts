import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newCampaign } from '#shared/content';
import { firstSample } from '#shared/testing';
import { createCampaign, duplicateCampaign, restoreBackup } from './campaigns';
import { dispatch } from './commit';
import { DAY, home, inFiles, launch, launchPlaying, paths, playOf, rename, saveAll } from './test-support';

test('a new campaign is filed at once, under a name that no file may have', async () => {
  const chosen = { name: 'CON: the <first>?', ruleset: 'willpower' };
  await createCampaign(await launch(), newCampaign({ ...chosen, id: 'new', seed: 'new' }));
  expect(inFiles()).toMatchObject([{ campaign: chosen }]);
});

test('a restore takes play back, and leaves the name', async () => {
  const app = await launchPlaying();
  const { id, clock } = playOf(app).campaign;
  const { backups } = await app.host.listBackups({ id });
  dispatch(app, DAY);
  rename(app, 'Thursdays');
  await restoreBackup(app, backups[0]);
  expect(playOf(app).campaign).toMatchObject({ name: 'Thursdays', clock });
});

test('no two copies or samples have the same name', async () => {
  const app = await launchPlaying();
  const { id } = playOf(app).campaign;
  const text = readFileSync(paths()[0]);
  for (const name of ['a', 'b']) {
    writeFileSync(join(home, `${name}.waybook`), text);
    await duplicateCampaign(app, id);
    await createCampaign(app, firstSample(name));
  }
  await saveAll(app);
  const names = app.state.getState().campaigns.map(({ name }) => name.replace('The Salt Road', '…'));
  expect(new Set(names)).toEqual(
    new Set(['…', '… 2', '… 3', '… (copy)', '… (copy) 2', '… (second copy)', '… (second copy) 2']),
  );
});
