import { readFileSync } from 'node:fs';
import { campaignFiles } from './storage/helpers';
import { expect, test } from './support';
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

test('a second tab reaches the campaign folder', async ({ app, page, host }) => {
  test.skip(host === 'electron', 'Electron has one window for the GM.');
  await expect(page).not.toHaveURL(/token/);
  const second = await page.context().newPage();
  await second.goto(page.url());
  await page.close();
  await startSample(app, second);
});

test('a campaign is exported, and opened from the command line elsewhere', async ({ app, page }) => {
  await test.step('a reload still reaches the campaign folder, with no token in the address', async () => {
    await expect(page).not.toHaveURL(/token/);
    await page.reload();
    await startSample(app, page);
  });

  const file = await app.savedFile(() => page.keyboard.press('ControlOrMeta+E'));
  expect(file.name).toMatch(/^The Salt Road.*\.waybook$/);
  await expect(saveStatus(await app.moveToAnotherComputer(file.path))).toContainText('Saved');
  await expect.poll(() => campaignFiles(app.home)).toHaveLength(1);
  expect(readFileSync(file.path, 'utf8')).toBe(file.text);
});
