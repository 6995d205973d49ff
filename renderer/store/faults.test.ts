import { IDBFactory } from 'fake-indexeddb';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { firstSample } from '#shared/testing';
import { FILE_METHODS } from '#shared/host';
import { closeCampaign, openCampaign } from './campaigns';
import { dispatch } from './commit';
import { closingWouldLosePlay, saveStateOf } from './save-state';
import { withTimeLimits } from './time-limits';
import { exportCampaign } from './transfer';
import {
  DAY,
  note,
  home,
  launch,
  saveAll,
  launchPlaying,
  playOf,
  titles,
  paths,
  rename,
  onScreen,
  inFiles,
} from './test-support';

describe('when the store fails', () => {
  test('a wiped store is refilled from the folder, and the app says so', async () => {
    const first = await launchPlaying(150);
    rename(first, 'Played on');
    await saveAll(first);
    const app = await launch();
    await saveAll(app);
    expect(titles(app)).toBe('A campaign came back from your campaign folder');
    const [listed] = app.state.getState().campaigns;
    expect(await app.vault.head(listed.id)).toMatchObject({ name: 'Played on', entryCount: 150 });
    await openCampaign(app, listed.id);
    expect(await onScreen(app)).toEqual(await onScreen(first));
  });

  test('a store wiped in mid-play loses neither old entries nor unfiled steps', async () => {
    const app = await launchPlaying(1000);
    dispatch(app, DAY);
    await app.commits.drained();
    await app.vault.remove(playOf(app).campaign.id, playOf(app).edits);
    dispatch(app, DAY);
    dispatch(app, DAY);
    await saveAll(app);
    const shown = await onScreen(app);
    expect(shown.journal[0]).toEqual(note(0));
    expect(shown.campaign.clock).toBe(firstSample('store').clock + 3 * 86_400);
    expect(inFiles()).toEqual([shown]);
  });

  test('when a commit fails, play goes on, and “Saved” waits for the file', async () => {
    const app = await launchPlaying(1000);
    vi.spyOn(app.vault, 'commit').mockRejectedValue(new DOMException('full', 'QuotaExceededError'));
    dispatch(app, DAY);
    await app.commits.drained();
    expect(saveStateOf(app.state.getState())).toBe('saving');
    await saveAll(app);
    expect(saveStateOf(app.state.getState())).toBe('saved');
    expect(await onScreen(await launch(app.indexedDB))).toEqual(await onScreen(app));
  });

  test('with the store and the folder both failing, nothing is shown as saved, and export works', async () => {
    const app = await launchPlaying(1000);
    vi.spyOn(app.vault, 'commit').mockRejectedValue(new DOMException('full', 'QuotaExceededError'));
    vi.spyOn(app.host, 'saveCampaign').mockResolvedValue({ failure: 'The disk is full.' });
    dispatch(app, DAY);
    await saveAll(app);
    expect(saveStateOf(app.state.getState())).toBe('unsaved');
    await exportCampaign(app, playOf(app).campaign.id);
    expect(JSON.parse(app.host.saveFile.mock.calls[0][0].content)).toMatchObject(await onScreen(app));
  });

  test('with both failing, closing the window is guarded until the play is filed, even from the first screen', async () => {
    const app = await launchPlaying();
    vi.spyOn(app.vault, 'commit').mockRejectedValue(new DOMException('full', 'QuotaExceededError'));
    const save = vi.spyOn(app.host, 'saveCampaign').mockResolvedValue({ failure: 'The disk is full.' });
    dispatch(app, DAY);
    await closeCampaign(app);
    expect(closingWouldLosePlay(app.state.getState())).toBe(true);
    save.mockRestore();
    await saveAll(app);
    expect(closingWouldLosePlay(app.state.getState())).toBe(false);
  });

  test.each([
    ['is cut short', (json) => json.slice(0, 9)],
    ['has a wrong figure', (json) => json.replace(/"clock":\d/, '"clock":-1')],
  ])('a working copy that %s gives way to the file', async (_, spoil) => {
    const first = await launchPlaying(10);
    await first.vault.db.states.toCollection().modify((row) => void (row.json = spoil(row.json)));
    const app = await launch(first.indexedDB);
    expect(await onScreen(app)).toEqual(inFiles()[0]);
    expect(titles(app)).toContain('came back');
  });

  test('a newer Waybook’s store is left untouched', async () => {
    await launchPlaying();
    const indexedDB = new IDBFactory();
    const request = indexedDB.open('waybook', 990);
    await new Promise((resolve) => request.addEventListener('success', resolve));
    const app = await launch(indexedDB);
    await saveAll(app);
    expect(app.state.getState()).toMatchObject({
      storeTrouble: 'newer',
      campaigns: [{ name: 'The Salt Road' }],
    });
    expect(titles(app)).not.toContain('came back');
    expect(await indexedDB.databases()).toEqual([{ name: 'waybook', version: 990 }]);
    expect(request.result.objectStoreNames).toHaveLength(0);
  });
});

describe('when the file fails', () => {
  test('a damaged file is rewritten from the store', async () => {
    const app = await launchPlaying(250);
    dispatch(app, DAY);
    await saveAll(app);
    truncateSync(paths()[0], 9000);
    await saveAll(app);
    expect(titles(app)).toContain('was damaged, and has been set aside');
    expect(app.state.getState().notices[0].text).toMatch(
      /its own working copy.*Nothing that you played is missing/,
    );
    expect(inFiles()).toEqual([await onScreen(app)]);
  });

  test('a file cut short between evenings is set aside as it was found, and the store serves', async () => {
    const first = await launchPlaying();
    rename(first, 'Ours');
    await saveAll(first);
    truncateSync(paths()[0], 4000);
    const damaged = readFileSync(paths()[0], 'utf8');
    const app = await launch(first.indexedDB);
    await saveAll(app);
    expect(app.state.getState().notices[0].text).toContain('Nothing that you played is missing');
    expect(inFiles()).toEqual([await onScreen(first)]);
    const aside = join(home, 'Damaged');
    expect(readdirSync(aside).map((name) => readFileSync(join(aside, name), 'utf8'))).toEqual([damaged]);
  });

  test.each([
    [
      9000,
      'some play is missing',
      /used the backup of .*\(Day 1.* until .* is missing, with 2 journal entries/,
    ],
    [0, 'play may be missing', /used the backup of .*\(Day 1.*Anything played since then is missing/],
  ])(
    'with no working copy and %i bytes left, a backup serves and the notice says that %s',
    async (bytes, title, text) => {
      const app = await launchPlaying();
      const backedUp = await onScreen(app);
      rename(app, 'Ours');
      for (const text of ['one', 'two']) dispatch(app, { type: 'note', text });
      await saveAll(app);
      truncateSync(paths()[0], bytes);
      const fresh = await launch();
      await saveAll(fresh);
      expect(fresh.state.getState().notices[0]).toMatchObject({
        title: expect.stringContaining(`was damaged, and ${title}`),
        text: expect.stringMatching(text),
      });
      await openCampaign(fresh, fresh.state.getState().campaigns[0].id);
      expect(await onScreen(fresh)).toEqual(backedUp);
    },
  );

  test('with a folder that never answers, the campaign opens from the store, and is “Not in folder”', async () => {
    const first = await launchPlaying();
    rename(first, 'Ours');
    await saveAll(first);
    vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval', 'clearInterval'] });
    onTestFinished(() => vi.useRealTimers());
    const never = vi.fn(() => new Promise(() => {}));
    const silent = Object.fromEntries(FILE_METHODS.map((method) => [method, never]));
    const launching = launch(first.indexedDB, withTimeLimits({ ...silent, kind: 'browser' }));
    await vi.waitUntil(() => never.mock.calls.length > 0, { interval: 1, timeout: 30_000 });
    // It opens before the folder is given up on.
    await vi.advanceTimersByTimeAsync(2000);
    const app = await launching;
    expect(await onScreen(app)).toEqual(await onScreen(first));
    await vi.advanceTimersByTimeAsync(3000);
    expect(saveStateOf(app.state.getState())).toBe('notInFolder');
  });

  test.runIf(process.platform === 'linux')(
    'a write that fails part-way leaves the old file, warns, and resumes',
    async () => {
      const limitWrites = (bytes) => execFileSync('prlimit', [`--pid=${process.pid}`, `--fsize=${bytes}:`]);
      const app = await launchPlaying();
      const { id } = playOf(app).campaign;
      const [path] = paths();
      const before = readFileSync(path, 'utf8');
      limitWrites(10_000);
      try {
        rename(app, 'No room');
        await saveAll(app);
        await exportCampaign(app, id);
        expect(app.state.getState().fileTrouble).toEqual({
          [id]: expect.stringContaining('no room for a file this large'),
        });
      } finally {
        limitWrites('unlimited');
      }
      expect(readFileSync(path, 'utf8')).toBe(before);
      expect(JSON.parse(app.host.saveFile.mock.calls[0][0].content).campaign.name).toBe('No room');
      await saveAll(app);
      expect(app.state.getState().fileTrouble).toEqual({});
      expect(inFiles()).toMatchObject([{ campaign: { name: 'No room' } }]);
    },
  );

  test('an unusable folder is reported, export still works, and saving resumes', async () => {
    const app = await launchPlaying();
    renameSync(home, `${home}-away`);
    writeFileSync(home, '');
    dispatch(app, DAY);
    await saveAll(app);
    expect(saveStateOf(app.state.getState())).toBe('notInFolder');
    await exportCampaign(app, playOf(app).campaign.id);
    expect(JSON.parse(app.host.saveFile.mock.calls[0][0].content)).toMatchObject(await onScreen(app));
    rmSync(home);
    renameSync(`${home}-away`, home);
    await saveAll(app);
    expect(saveStateOf(app.state.getState())).toBe('saved');
    expect(inFiles()).toEqual([await onScreen(app)]);
  });
});
