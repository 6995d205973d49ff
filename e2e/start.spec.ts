import { readFileSync } from 'node:fs';
import { campaignFiles } from './storage/helpers';
import { App, expect, test } from './support';
import { trySample, saveStatus } from './support/play';

async function startSample(app, page) {
  await trySample(page);
  await expect(saveStatus(page)).toContainText('Saved');
  await expect.poll(() => campaignFiles(app.home)).toHaveLength(1);
}

test('the page has no Node, and its policy stops inline scripts', async ({ app, page }) => {
  await expect(page.getByRole('button', { name: 'Try the sample campaign' })).toBeVisible();
  const found = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    return ['require', 'process', 'ran'].filter((name) => name in window);
  });
  expect(found).toEqual([]);
  await expect.poll(() => app.faults).toEqual([expect.stringContaining('Content Security Policy')]);
  app.faults.length = 0;
});

test('a reload still reaches the campaign folder, with no token in the address', async ({ app, page }) => {
  await expect(page).not.toHaveURL(/token/);
  await page.reload();
  await startSample(app, page);
});

test('a second tab reaches the campaign folder', async ({ app, page, host }) => {
  test.skip(host === 'electron', 'Electron has one window for the GM.');
  await expect(page).not.toHaveURL(/token/);
  const second = await page.context().newPage();
  await second.goto(page.url());
  await page.close();
  await startSample(app, second);
});

test('a campaign is there after a restart, and after a kill @own-browser', async ({ app, page }) => {
  await startSample(app, page);
  await expect((await app.restart()).getByText('The Salt Road').first()).toBeVisible();
  await app.kill();
  await expect(saveStatus(await app.start())).toContainText('Saved');
});

test('a file on the command line is opened and left as it was', async ({ app, page, host }) => {
  await startSample(app, page);
  await app.quit();
  const [file] = campaignFiles(app.home);
  const before = readFileSync(file, 'utf8');
  const elsewhere = new App({ host });
  try {
    await expect(saveStatus(await elsewhere.start(file))).toContainText('Saved');
    await expect.poll(() => campaignFiles(elsewhere.home)).toHaveLength(1);
  } finally {
    await elsewhere.dispose();
  }
  expect(readFileSync(file, 'utf8')).toBe(before);
});

test('a campaign is exported to a file and imported from it', async ({ app, browser, page, host }) => {
  await startSample(app, page);
  const file = await app.savedFile(() => page.keyboard.press('ControlOrMeta+E'));
  expect(file.name).toMatch(/^The Salt Road.*\.waybook$/);
  await app.quit();
  const elsewhere = new App({ host, browser });
  try {
    const other = await elsewhere.start();
    await elsewhere.openFile(file.path, () =>
      other.getByRole('button', { name: 'Import a campaign…' }).click(),
    );
    await expect.poll(() => campaignFiles(elsewhere.home)).toHaveLength(1);
  } finally {
    await elsewhere.dispose();
  }
});
