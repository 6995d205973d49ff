import type { Page } from '@playwright/test';
import { isDeepStrictEqual } from 'node:util';
import {
  campaignFiles,
  campaignWithJournal,
  expectName,
  expectOnDisk,
  openSampleFiles,
  rename,
} from './storage/helpers';
import { button, goTo, saveStatus } from './support/play';
import { expect, test } from './support';

async function drop(page: Page, name: string, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

test('a campaign is duplicated, deleted with its drafts, brought back and opened by its file', async ({
  app,
  page,
}) => {
  const drafts = () => page.evaluate(() => Object.values(localStorage).join());
  await openSampleFiles(page);
  await button(page, 'Write a note').click();
  await page.getByRole('dialog').getByRole('textbox').first().fill('The abbot did it');
  await page.keyboard.press('Escape');
  await expect.poll(drafts).toContain('The abbot did it');

  await rename(page, 'Ours');
  await button(page, 'Duplicate').click();
  await expectOnDisk(app.home, 'Ours', 'Ours (copy)');
  await button(page, 'Delete').click();
  await expectOnDisk(app.home, 'Ours (copy)');
  await expect.poll(drafts).not.toContain('The abbot did it');
  const copy = campaignFiles(app.home);
  await button(page, 'Backups…').click();
  await button(page.getByRole('row', { name: 'When deleted' }), 'Restore').click();
  await expectName(page, 'Ours');
  await button(page, 'Delete').click();
  await button(page, 'Bring back').click();
  await expectName(page, 'Ours');
  await button(page.getByRole('row').last(), 'Open as a copy').click();
  await expectName(page, /^The Salt Road \(backup of /);

  await app.quit();
  await expectName(await app.start(...copy), 'Ours (copy)');
});

test('campaigns and packs go out and come in', async ({ app, page }) => {
  await openSampleFiles(page);

  await test.step('a pack is made, and adding it asks only about what differs', async () => {
    await button(page, 'Make a pack…').click();
    await button(page, 'Choose everything').click();
    const saved = await app.savedFile(() => button(page, 'Save the pack').click());
    const pack = JSON.parse(saved.text);
    pack.library.tables.find(({ name }) => name === 'Omens').rows[0].text = 'A red moon';
    pack.calendar.era = 'of the Flood';
    const file = { name: saved.name, text: JSON.stringify(pack) };

    await app.openFile(file, () => button(page, 'Add a pack…').click());
    await expect(page.getByRole('row', { name: /Omens/ })).toContainText('→ “A red moon”');
    await page.getByRole('radiogroup', { name: 'For all' }).getByText('Keep both').click();
    await page.getByRole('radiogroup', { name: 'Calendar' }).getByText('Take theirs').click();
    await button(page, 'Add the pack').click();
    await expect(page.getByText('Added 1 table and the calendar.')).toBeVisible();
    await drop(page, file.name, file.text);
    await expect(page.getByText('already has everything in that pack')).toBeVisible();
  });

  await test.step('an import asks before it replaces, and a bad file changes nothing', async () => {
    await page.keyboard.press('Escape');
    const exported = await app.savedFile(() => button(page, 'Export…').click());
    expect(exported.name).toBe('The Salt Road.waybook');
    await rename(page, 'Later');
    const pick = () => button(page, 'Import a campaign…').click();

    await app.openFile({ name: 'diary.waybook', text: 'Dear diary' }, pick);
    await expect(page.getByRole('alert')).toContainText('It is not a Waybook campaign.');
    await expectOnDisk(app.home, 'Later');

    await app.openFile(exported.path, pick);
    await button(page, 'Replace').click();
    await expectName(page, 'The Salt Road');
    await button(page.getByRole('row', { name: 'Before an import' }), 'Restore').click();
    await expectName(page, 'Later');

    await drop(page, exported.name, exported.text);
    await button(page, 'Keep both').click();
    await expectOnDisk(app.home, 'Later', 'The Salt Road (imported)');
  });
});

/** Gives a way to ask how many different states of a progress bar the window has painted. */
async function watchProgress(page: Page): Promise<(label: string) => Promise<number>> {
  const seen = await page.evaluateHandle(() => {
    const shown = new Set<string>();
    const look = (): void => {
      const bar = document.querySelector('[role=progressbar][aria-valuenow]');
      if (bar) shown.add(`${bar.getAttribute('aria-label')} ${bar.getAttribute('aria-valuenow')}`);
      requestAnimationFrame(look);
    };
    look();
    return shown;
  });
  return (label) =>
    seen.evaluate((shown, start) => [...shown].filter((each) => each.startsWith(start)).length, label);
}

test('the window keeps painting progress while 50,000 entries go in and out @own-browser', async ({
  app,
  page,
}) => {
  const text = campaignWithJournal(50_000);
  const framesOf = await watchProgress(page);
  await app.openFile({ name: 'long.waybook', text }, () => button(page, 'Import a campaign…').click());
  await expect(saveStatus(page)).toHaveText('Saved', { timeout: 60_000 });
  expect(await framesOf('Checking')).toBeGreaterThan(1);

  await goTo(page, 'Files');
  const exported = await app.savedFile(() => button(page, 'Export…').click());
  expect(await framesOf('Exporting')).toBeGreaterThan(1);
  expect(isDeepStrictEqual(JSON.parse(exported.text).journal, JSON.parse(text).journal)).toBe(true);
});
