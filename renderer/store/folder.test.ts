import {
  copyFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { closeCampaign, deleteCampaign, openCampaign, restoreBackup } from './campaigns';
import { dispatch } from './commit';
import {
  DAY,
  home,
  inFiles,
  launch,
  launchPlaying,
  onScreen,
  paths,
  playOf,
  rename,
  saveAll,
  titles,
} from './test-support';

// What people and sync programs do to the campaign folder.

vi.mock('node:timers/promises', async (original) => ({ ...(await original()), setTimeout: vi.fn() }));

const HOUR = 3_600_000;
const listOf = (app) => app.state.getState().campaigns;
const deletedOf = (app) => app.state.getState().deleted;

async function travel(app) {
  dispatch(app, DAY);
  await saveAll(app);
}

afterEach(() => vi.useRealTimers());

describe('a second file of a campaign', () => {
  /** The copy is taken before a day's travel. */
  async function withCopy(nameOf = (name) => name.replace('.waybook', ' (conflicted copy).waybook')) {
    const app = await launchPlaying(5);
    const { id, clock } = playOf(app).campaign;
    const [original] = paths();
    const bytes = readFileSync(original);
    await travel(app);
    const path = join(home, nameOf(basename(original)));
    writeFileSync(path, bytes);
    await saveAll(app);
    return { app, id, clock, original, path, bytes, copy: listOf(app).find((each) => each.id !== id) };
  }

  test('is deleted without disturbing the campaign', async () => {
    const app = await launchPlaying(5);
    await travel(app);
    const { campaign } = playOf(app);
    copyFileSync(paths()[0], join(home, 'conflicted copy.waybook'));
    await saveAll(app);
    await deleteCampaign(app, listOf(app).find(({ id }) => id !== campaign.id).id);
    await saveAll(app);
    expect(playOf(app)).toMatchObject({ campaign, stepsDone: 1 });
  });

  test('is announced, and listed as a second copy', async () => {
    const { app, copy } = await withCopy();
    expect(titles(app)).toBe('A campaign has two files, so both were kept');
    expect(copy.name).toBe('The Salt Road (second copy)');
  });

  test.each([
    ['the deleted campaigns', (app) => deletedOf(app)],
    ['its backups', async (app, copy) => (await app.host.listBackups(copy)).backups],
  ])('can be brought back once deleted, from %s', async (_, listed) => {
    const { app, copy, clock } = await withCopy();
    const names = () => new Set(inFiles().map(({ campaign }) => campaign.name));
    await deleteCampaign(app, copy.id);
    await saveAll(app);
    expect(inFiles()).toEqual([await onScreen(app)]);
    await restoreBackup(
      app,
      (await listed(app, copy)).find(({ reason }) => reason === 'delete'),
    );
    expect(names()).toEqual(new Set(['The Salt Road', 'The Salt Road (second copy)']));
    expect(playOf(app).campaign).toMatchObject({ id: copy.id, name: 'The Salt Road (second copy)', clock });
  });

  test('can be restored to how it was found, once played', async () => {
    const { app, copy, clock } = await withCopy();
    await openCampaign(app, copy.id);
    await travel(app);
    await restoreBackup(app, (await app.host.listBackups(copy)).backups.at(-1));
    expect(playOf(app).campaign).toMatchObject({ id: copy.id, clock });
  });

  test('does not take the place of its deleted original', async () => {
    const { app, id, copy } = await withCopy();
    await deleteCampaign(app, id);
    await saveAll(app);
    expect([listOf(app), deletedOf(app)]).toMatchObject([[{ id: copy.id }], [{ id }]]);
  });

  test('is not mistaken for an earlier one of the same name', async () => {
    const { app, copy, path, bytes } = await withCopy();
    await openCampaign(app, copy.id);
    await travel(app);
    writeFileSync(path, bytes);
    await saveAll(app);
    expect(listOf(app)).toHaveLength(3);
  });

  test('kept as a snapshot is left as it is', async () => {
    const { app, path, bytes } = await withCopy((name) => `Before the dragon - ${name}`);
    await travel(app);
    expect(readFileSync(path).equals(bytes)).toBe(true);
    expect(paths()).toHaveLength(2);
  });

  test('that proves damaged is set aside, and not offered', async () => {
    const app = await launchPlaying(5);
    writeFileSync(join(home, 'conflicted copy.waybook'), readFileSync(paths()[0]).subarray(0, 5000));
    await saveAll(app);
    expect(titles(app)).toBe('conflicted copy.waybook was damaged, and has been set aside');
    expect(listOf(app)).toHaveLength(1);
  });

  test('that is the only file left is backed up before it is written over', async () => {
    const app = await launchPlaying(5);
    const { id } = playOf(app).campaign;
    await travel(app);
    const { clock } = playOf(app).campaign;
    renameSync(paths()[0], join(home, 'Before the dragon.waybook'));
    await travel(app);
    await restoreBackup(app, (await app.host.listBackups({ id })).backups[0]);
    expect(playOf(app).campaign.clock).toBe(clock);
  });
});

test('the damaged file of a closed campaign is mended while there is a working copy', async () => {
  const app = await launchPlaying(5);
  await travel(app);
  const last = await onScreen(app);
  await closeCampaign(app);
  truncateSync(paths()[0], 5000);
  await saveAll(await launch(app.indexedDB));
  expect(inFiles()).toEqual([last]);
});

describe('a deleted campaign', () => {
  test('comes back as it was deleted, though the clock has been put back', async () => {
    const app = await launchPlaying(5);
    vi.setSystemTime(Date.now() + HOUR);
    await travel(app);
    vi.useRealTimers();
    await travel(app);
    const last = await onScreen(app);
    await deleteCampaign(app, last.campaign.id);
    await saveAll(app);
    await restoreBackup(app, deletedOf(app)[0]);
    expect(await onScreen(app)).toEqual(last);
  });

  test('stays on another computer if its last backup is damaged', async () => {
    const here = await launchPlaying(5);
    await travel(here);
    const last = await onScreen(here);
    const there = await launch();
    await saveAll(there);
    await deleteCampaign(here, last.campaign.id);
    const backups = join(home, 'Backups', readdirSync(join(home, 'Backups'))[0]);
    truncateSync(
      join(
        backups,
        readdirSync(backups).find((name) => name.includes('delete')),
      ),
      5000,
    );
    await saveAll(there);
    expect(inFiles()).toEqual([last]);
  });
});

test('a window that goes on from a rival’s file does not pass for its own earlier play', async () => {
  const here = await launchPlaying(5);
  const { id } = playOf(here).campaign;
  const [path] = paths();
  const there = await launch();
  await openCampaign(there, id);
  const common = readFileSync(path);
  await travel(here);
  const earlier = playOf(here).edits;
  writeFileSync(path, common);
  rename(there, 'There');
  await saveAll(there);
  await saveAll(here);
  await openCampaign(here, id);
  rename(here, 'Here');
  expect(playOf(here).edits).not.toMatchObject(earlier);
  await saveAll(here);
});

describe('a file saved by another program', () => {
  const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

  test.each([
    ['a byte-order mark', (text) => `\uFEFF${text}`],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['indentation', (text) => JSON.stringify(JSON.parse(text), null, 2)],
    ['one line', (text) => JSON.stringify(JSON.parse(text))],
    ['a name in capitals', (text) => text, (name) => name.toUpperCase()],
  ])('opens the same with %s, and plays on', async (_name, save, nameOf = (name) => name) => {
    const before = await onScreen(await launchPlaying(150));
    const [path] = paths();
    const text = readFileSync(path, 'utf8');
    rmSync(path);
    writeFileSync(join(home, nameOf(basename(path))), save(text));
    const app = await launch();
    await openCampaign(app, before.campaign.id);
    expect(await onScreen(app)).toEqual(before);
    await travel(app);
    expect(listOf(app)).toHaveLength(1);
    expect(inFiles()).toEqual([await onScreen(app)]);
  });

  test.each([
    ['UTF-16', utf16, 'not UTF-8'],
    ['UTF-16 without its mark', (text) => Buffer.from(text, 'utf16le'), 'not UTF-8'],
    ['a slip of the hand', (text) => text.replace('"secret":false', '"secret":"no"'), 'journal[0].secret'],
  ])('with %s is set aside, and the notice names the cause', async (_name, save, cause) => {
    const app = await launchPlaying(5);
    const ascii = readFileSync(paths()[0], 'utf8').replace(/[^\n -~]/g, '-');
    writeFileSync(paths()[0], save(ascii));
    await saveAll(app);
    expect(titles(app)).toContain('was damaged');
    expect(app.state.getState().notices[0].text).toContain(cause);
    expect(inFiles()).toEqual([await onScreen(app)]);
  });
});
