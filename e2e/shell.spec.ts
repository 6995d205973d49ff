import { newCampaign } from '#shared/content';
import { expect, test } from './support';
import { crowdedCampaign } from './support/crowd';
import { openPlayed, openSample, saveStatus } from './support/play';

const header = (page) => page.getByRole('banner');
const reading = (page, name) => header(page).getByRole('group', { name, exact: true });
const undoButton = (page) => header(page).getByRole('button', { name: /^Undo/ });
const screenButton = (page, name) =>
  page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name });
const palette = (page) => page.getByRole('dialog', { name: 'Command palette' });
const messages = (page) => page.getByRole('region', { name: 'Messages' });

async function searchPalette(page, query) {
  await page.keyboard.press('ControlOrMeta+k');
  await palette(page).getByRole('combobox').fill(query);
}

async function nameField(page) {
  await screenButton(page, 'Files').click();
  return page.getByRole('textbox', { name: 'Campaign name' });
}

test('a campaign with nobody in it opens on Party, and says why it cannot travel', async ({ app, page }) => {
  const campaign = newCampaign({ id: 'empty', name: 'Empty', ruleset: 'proficiency', seed: 'empty' });
  await openPlayed(app, { campaign, journal: [] });
  await expect(saveStatus(page)).toContainText('Saved');
  await page.reload();
  await expect(screenButton(page, 'Party')).toHaveAttribute('aria-current', 'page');
  await page.keyboard.press('t');
  await expect(messages(page)).toContainText('There is nobody to travel');
});

test('fields, keys, the palette and the theme, in a frame that outlasts a fault', async ({ page }) => {
  await openSample(page);

  await test.step('single keys do nothing in a field or a dialog', async () => {
    await page.keyboard.press('?');
    await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Travel a day');
    await page.keyboard.press('t');
    await page.keyboard.press('Escape');

    const name = await nameField(page);
    await name.clear();
    await name.pressSequentially('turic 2?');
    await expect(name).toHaveValue('turic 2?');
    await expect(undoButton(page)).toBeDisabled();
  });

  await test.step('a field keeps refused typing, reverts on Escape and follows an undo', async () => {
    await page.keyboard.press('Escape');
    const name = await nameField(page);
    await name.fill('   ');
    await name.press('Enter');
    await expect(name).toHaveAttribute('aria-invalid', 'true');
    await expect(name).toHaveAccessibleDescription(/\w/);
    await expect(name).toHaveValue('   ');
    await name.press('Escape');
    await expect(name).toHaveValue('The Salt Road');

    await name.fill('The Long Road');
    await name.press('Enter');
    await expect(header(page)).toContainText('The Long Road');

    // The first undo takes back the typing, and only the second reaches the campaign.
    await name.pressSequentially('s');
    await name.press('ControlOrMeta+z');
    await expect(name).toHaveValue('The Long Road');
    await expect(header(page)).toContainText('The Long Road');
    await name.press('ControlOrMeta+z');
    await expect(name).toHaveValue('The Salt Road');
  });

  await test.step('a screen that fails leaves the frame standing, and can be tried again', async () => {
    await screenButton(page, 'Rules').click();
    // React cannot build the Files screen's name field without this.
    await page.evaluate(() => {
      document.createElement = function (tag) {
        if (tag === 'input') throw new Error('A planted fault');
        return Document.prototype.createElement.call(this, tag);
      };
    });
    await screenButton(page, 'Files').click();
    await expect(page.getByRole('heading', { name: 'This screen could not be shown' })).toBeVisible();
    await expect(reading(page, 'Clock')).toContainText('Day 1');

    await page.evaluate(() => delete document.createElement);
    await page.getByRole('main').getByRole('button', { name: 'Try again' }).click();
    await expect(page.getByRole('textbox', { name: 'Campaign name' })).toHaveValue('The Salt Road');
  });

  await test.step('one key passes time, and undo says what it takes back', async () => {
    const before = await reading(page, 'Clock').textContent();
    await page.keyboard.press('i');
    await expect(reading(page, 'Clock')).not.toHaveText(before);
    await expect(undoButton(page)).toHaveAccessibleName('Undo: Interlude');

    await page.keyboard.press('ControlOrMeta+z');
    await expect(reading(page, 'Clock')).toHaveText(before);
    await expect(messages(page)).toContainText('Undone: Interlude');
    await page.keyboard.press('ControlOrMeta+Shift+z');
    await expect(undoButton(page)).toHaveAccessibleName('Undo: Interlude');
  });

  await test.step('the palette reaches a screen and a character, and rolls dice', async () => {
    for (const [query, screen] of [
      ['rules', 'Rules'],
      ['maren', 'Party'],
    ]) {
      await searchPalette(page, query);
      await page.keyboard.press('Enter');
      await expect(screenButton(page, screen)).toHaveAttribute('aria-current', 'page');
    }

    await searchPalette(page, '2d6+');
    await expect(palette(page).getByRole('option')).toHaveCount(0);
    await expect(palette(page).getByRole('status')).not.toBeEmpty();
    await palette(page).getByRole('combobox').fill('roll 1d4+10');
    await page.keyboard.press('Enter');
    await expect(messages(page)).toContainText(/: 1[1-4]$/);
    await expect(undoButton(page)).toHaveAccessibleName('Undo: Roll 1d4+10');
  });

  await test.step('the theme follows the system until it is chosen', async () => {
    await page.emulateMedia({ colorScheme: 'light' });
    await page.getByRole('button', { name: 'Switch to the dark theme' }).click();
    await page.reload();
    await expect(page.getByRole('button', { name: 'Switch to the light theme' })).toBeVisible();
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  });
});

test('typing left in a field is not lost by closing the window', async ({ app, page }) => {
  await openSample(page);
  await (await nameField(page)).fill('Unfinished business');
  if (app.host === 'browser') {
    const [question] = await Promise.all([
      page.waitForEvent('dialog'),
      page.close({ runBeforeUnload: true }),
    ]);
    await question.dismiss();
    await expect(header(page)).toContainText('Unfinished business');
    await expect(page.getByRole('status', { name: 'Save status' })).toHaveText('Saved');
  }
  await expect(header(await app.restart())).toContainText('Unfinished business');
});

test('twelve characters and the whole header fit 1100×620', async ({ app, page }) => {
  await page.setViewportSize({ width: 1100, height: 620 });
  await openPlayed(app, { campaign: crowdedCampaign(), journal: [] });
  await page.keyboard.press('u');
  const party = page.getByRole('region', { name: 'The party at a glance' }).getByRole('button');
  await expect(party).toHaveCount(12);
  await expect(party.last()).toBeInViewport({ ratio: 1 });
  await expect(header(page).getByRole('button').last()).toBeInViewport({ ratio: 1 });

  await undoButton(page).click();
  await expect(reading(page, 'Food')).toContainText(/2 days\s*Food low/);
  await expect(party.nth(6)).toHaveAccessibleName(/5 of 6: 1 hunger, 1 thirst, 1 heat, 1 cold, 1 ordinary/);
});
