import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, renameSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addEdit } from '#shared/io/file';
import {
  campaignFiles,
  expectName,
  expectOnDisk,
  namesOnDisk,
  openSampleFiles,
  rename,
} from './storage/helpers';
import { button, goTo, trySample, saveStatus } from './support/play';
import { type App, expect, test } from './support';

async function startPlaying(app: App): Promise<string> {
  await openSampleFiles(app.page);
  await rename(app.page, 'Ours');
  await expectOnDisk(app.home, 'Ours');
  await expect.poll(() => campaignFiles(app.home)[0]).toContain('Ours');
  return campaignFiles(app.home)[0]!;
}

test('a store whose files are garbled costs no campaign @own-browser', async ({ app }) => {
  await startPlaying(app);
  await app.quit();
  const storeFiles = readdirSync(app.profile, { recursive: true, encoding: 'utf8' })
    .map((name) => join(app.profile, name))
    .filter((path) => path.includes('IndexedDB') && statSync(path).isFile());
  expect(storeFiles).not.toEqual([]);
  for (const path of storeFiles) writeFileSync(path, 'garbled');

  const page = await app.start();
  await expect(page.getByText('came back from your campaign folder')).toBeVisible();
  await button(page, /^Ours/).click();
  await goTo(page, 'Files');
  await rename(page, 'Played on');
  await expectOnDisk(app.home, 'Played on');
});

test('a store that is lost costs no play', async ({ app, page }) => {
  await startPlaying(app);

  await test.step('a store cleared in mid-play is filled again', async () => {
    const devtools = await page.context().newCDPSession(page);
    const origin = await page.evaluate(() => location.origin);
    await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
    await rename(page, 'Played on');
    await expectOnDisk(app.home, 'Played on');
    await expect(saveStatus(page)).toHaveText('Saved');
  });

  await test.step('a wiped store comes back from the folder, and the app says so', async () => {
    await app.wipeStore();
    page = await app.start();
    await expect(page.getByText('A campaign came back from your campaign folder')).toBeVisible();
    await button(page, /^Played on/).click();
    await expectName(page, 'Played on');
  });
});

test('with no store at all, play goes on from the files', async ({ app, page }) => {
  await startPlaying(app);
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Internal error opening backing store', 'UnknownError');
    };
  });
  await page.reload();
  await expect(page.getByText('working straight from your campaign folder')).toBeVisible();
  await expectName(page, 'Ours');
  await rename(page, 'Played on');
  await expect(saveStatus(page)).toHaveText('Saved');
  expect(namesOnDisk(app.home)).toEqual(['Played on']);
});

test('a truncated file is set aside, and the store or else a backup serves', async ({ app }) => {
  const path = await startPlaying(app);
  await app.quit();
  truncateSync(path, 4000);
  const damaged = readFileSync(path, 'utf8');
  await expect((await app.start()).getByText('Nothing that you played is missing')).toBeVisible();
  await expectOnDisk(app.home, 'Ours');
  const setAside = readdirSync(join(app.home, 'Damaged'));
  expect(setAside.map((name) => readFileSync(join(app.home, 'Damaged', name), 'utf8'))).toEqual([damaged]);

  await app.wipeStore();
  truncateSync(campaignFiles(app.home)[0]!, 0);
  const page = await app.start();
  await expect(page.getByText('was damaged, and play may be missing')).toBeVisible();
  await button(page, /^The Salt Road/).click();
  await expectName(page, 'The Salt Road');
});

test('a host in trouble loses no play @own-browser @odds', async ({ app, page }) => {
  test.skip(process.platform === 'win32' || app.host !== 'browser', 'It suspends the browser host.');
  const path = await startPlaying(app);

  await test.step('a write that fails part-way leaves the old file, warns, and resumes', async (step) => {
    step.skip(
      process.platform !== 'linux',
      'It limits the size of files that the host may write, with prlimit.',
    );
    const before = readFileSync(path, 'utf8');
    const limitWrites = (bytes: string) =>
      execFileSync('prlimit', [`--pid=${app.hostPid}`, `--fsize=${bytes}:`]);

    limitWrites('10000');
    await rename(page, 'No room');
    const warning = page.getByRole('alert').filter({ hasText: 'cannot be saved to your campaign folder' });
    await expect(warning).toContainText('no room for a file this large');
    expect(readFileSync(path, 'utf8')).toBe(before);
    const exported = await app.savedFile(() => button(warning, 'Export elsewhere').click());
    expect(JSON.parse(exported.text).campaign.name).toBe('No room');

    limitWrites('unlimited');
    await expect(warning).toBeHidden();
    await expectOnDisk(app.home, 'No room');
  });

  await test.step('a suspended host is noticed, and everything but the folder still works', async () => {
    process.kill(app.hostPid, 'SIGSTOP');
    try {
      await rename(page, 'Unheard');
      const exported = await app.savedFile(() => button(page, 'Export…').click());
      expect(JSON.parse(exported.text).campaign.name).toBe('Unheard');
      await expect(saveStatus(page)).toHaveText('Not in folder');
      await expect(page.getByRole('alert')).toContainText('not answering');

      await app.openFile(exported.path, () => button(page, 'Import a campaign…').click());
      await button(page, 'Keep both').click();
      await expectName(page, 'Unheard (imported)');
      await goTo(page, 'Forecast');
      await expect(page.getByText(/journeys · chances within/)).toBeVisible();
    } finally {
      process.kill(app.hostPid, 'SIGCONT');
    }
    await expectOnDisk(app.home, 'Unheard', 'Unheard (imported)');
    await expect(saveStatus(page)).toHaveText('Saved');
  });
});

test('play on two computers at once keeps both', async ({ app, page }) => {
  const theirs = JSON.parse(readFileSync(await startPlaying(app), 'utf8'));
  theirs.campaign.name = 'Theirs';
  theirs.edits = addEdit(theirs.edits, 'another');
  await rename(page, 'Mine');
  await expect.poll(() => campaignFiles(app.home)).toEqual([expect.stringContaining('Mine')]);
  await expectOnDisk(app.home, 'Mine');
  // The test plays the part of the sync program.
  const arriving = join(app.home, 'arriving');
  writeFileSync(arriving, JSON.stringify(theirs));
  renameSync(arriving, campaignFiles(app.home)[0]!);
  await expect(page.getByText('was changed in two places, so both were kept')).toBeVisible();
  await expectOnDisk(app.home, expect.stringMatching(/^Mine \(kept /), 'Theirs');
});

test('two tabs share the store', async ({ app, page }) => {
  test.skip(app.host !== 'browser', 'The desktop app has one window for the GM.');
  await startPlaying(app);
  const second = await page.context().newPage();
  await second.goto(page.url());

  await test.step('a second tab follows the first, and plays on from it', async () => {
    await expectName(second, 'Ours');
    await rename(second, 'From the second');
    await expectName(page, 'From the second');
    await button(page, /^Undo/).click();
    await expectName(second, 'Ours');
    await expectOnDisk(app.home, 'Ours');
  });

  await test.step('each tab keeps its campaign over a reload, until the other deletes it', async () => {
    await button(second, 'Ours: all campaigns').click();
    await trySample(second);
    await page.reload();
    await expectName(page, 'Ours');

    await button(second, /all campaigns/).click();
    await button(second, 'More for Ours').click();
    await second.getByRole('menuitem', { name: 'Delete' }).click();
    await expect(page.getByText('“Ours” was deleted in another window')).toBeVisible();
    await expectOnDisk(app.home, 'The Salt Road');
  });
});

test('with a folder that never answers, the app opens from its store', async ({ app, page }) => {
  test.skip(app.host !== 'browser', 'It holds back the browser host’s answers.');
  await startPlaying(app);
  await page.route('**/api/**', () => undefined);
  await page.reload();
  await expectName(page, 'Ours');
  await expect(saveStatus(page)).toHaveText('Not in folder');
});

test('a conflicted copy is listed, deleted and restored from its backups', async ({ app, page }) => {
  const path = await startPlaying(app);
  writeFileSync(path.replace('.waybook', ' (conflicted copy).waybook'), readFileSync(path));
  await expect(page.getByText('A campaign has two files, so both were kept')).toBeVisible();
  await button(page, /All campaigns/).click();
  await button(page, 'More for Ours (second copy)').click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await expectOnDisk(app.home, 'Ours');
  await button(page, 'Backups…').click();
  await button(page.getByRole('row', { name: 'When deleted' }), 'Restore').click();
  await expectName(page, 'Ours (second copy)');
  await expectOnDisk(app.home, 'Ours', 'Ours (second copy)');
});
