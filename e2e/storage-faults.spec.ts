import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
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

// The faults that need a real browser or process. `renderer/store` tests what becomes of damaged and rival files.

async function startPlaying(app: App): Promise<void> {
  await openSampleFiles(app.page);
  await rename(app.page, 'Ours');
  await expect.poll(() => namesOnDisk(app.home), { timeout: 5000, intervals: [100] }).toEqual(['Ours']);
  await expect.poll(() => campaignFiles(app.home)).toEqual([expect.stringContaining('Ours')]);
}

test('undo survives a restart, and a store whose files are garbled costs no campaign @own-browser', async ({
  app,
}) => {
  await startPlaying(app);
  await expectName(await app.restart(), 'Ours');
  await button(app.page, /^Undo/).click();
  await expectName(app.page, 'The Salt Road');
  await expectOnDisk(app.home, 'The Salt Road');

  await app.quit();
  const storeFiles = readdirSync(app.profile, { recursive: true, encoding: 'utf8' })
    .map((name) => join(app.profile, name))
    .filter((path) => path.includes('IndexedDB') && statSync(path).isFile());
  expect(storeFiles).not.toEqual([]);
  for (const path of storeFiles) writeFileSync(path, 'garbled');

  const page = await app.start();
  await expect(page.getByText('working straight from your campaign folder')).toBeVisible();
  await button(page, /^The Salt Road/).click();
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

  await test.step('with no store at all, play goes on from the files', async () => {
    await page.addInitScript(() => {
      indexedDB.open = () => {
        throw new DOMException('Internal error opening backing store', 'UnknownError');
      };
    });
    await page.reload();
    await expect(page.getByText('working straight from your campaign folder')).toBeVisible();
    await expectName(page, 'Played on');
    await rename(page, 'From the files');
    await expect(saveStatus(page)).toHaveText('Saved');
    expect(namesOnDisk(app.home)).toEqual(['From the files']);
  });
});

test('a suspended host is noticed, and everything but the folder still works @own-browser @odds', async ({
  app,
  page,
}) => {
  test.skip(process.platform === 'win32' || app.host !== 'browser', 'It suspends the browser host.');
  await openSampleFiles(page);
  await expectOnDisk(app.home, 'The Salt Road');
  const warning = page.getByRole('alert').filter({ hasText: 'cannot be saved to your campaign folder' });

  process.kill(app.hostPid, 'SIGSTOP');
  try {
    await rename(page, 'Unheard');
    const exported = await app.savedFile(() => button(page, 'Export…').click());
    expect(JSON.parse(exported.text).campaign.name).toBe('Unheard');
    await expect(saveStatus(page)).toHaveText('Not in folder');
    await expect(warning).toContainText('not answering');
    const elsewhere = await app.savedFile(() => button(warning, 'Export elsewhere').click());
    expect(JSON.parse(elsewhere.text).campaign.name).toBe('Unheard');

    await app.openFile(exported.path, () => button(page, 'Import a campaign…').click());
    await button(page, 'Keep both').click();
    await expectName(page, 'Unheard (imported)');
    await goTo(page, 'Forecast');
    await expect(page.getByText(/journeys · chances within/)).toBeVisible();
    // The forecast would keep a core busy while the host is waited for.
    await goTo(page, 'Files');
  } finally {
    process.kill(app.hostPid, 'SIGCONT');
  }
  await expectOnDisk(app.home, 'Unheard', 'Unheard (imported)');
  await expect(saveStatus(page)).toHaveText('Saved');
  await expect(warning).toBeHidden();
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
