import type { Page } from '@playwright/test';
import { firstSample, Game } from '../shared/testing';
import { type App, expect, test } from './support';
import { button, choose, field, goTo, openPlayed, saveStatus } from './support/play';

const turnOf = (page: Page, name: string) => page.getByRole('heading', { name: `${name}’s turn` });
const target = (page: Page, name: string) => page.getByLabel(`Target: ${name}`);

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The sample's party has met two wolves. These have their initiative already, and begin the order. */
async function meetWolves(app: App, ...first: string[]) {
  const game = new Game(firstSample('fight'));
  const creature = game.campaign.library.creatures.find(({ name }) => name === 'Wolf')!;
  game.play({ type: 'startFight', bands: [{ creature, count: 2 }] });
  const beings = [...game.campaign.party, ...game.campaign.scene.foes];
  for (const [at, name] of first.entries())
    game.play({
      type: 'setInitiative',
      who: beings.find((one) => one.name === name)!.id,
      initiative: 50 - at,
    });
  await openPlayed(app, game);
  await button(app.page, 'Roll initiative').waitFor();
}

test('real dice are typed in turn, and outlast a restart', async ({ app, page }) => {
  await meetWolves(app, 'Kesh', 'Wolf 1', 'Wolf 2');

  await test.step('initiative dice wait through Enter, another screen and a reload', async () => {
    await press(page, 'b', '1', '7', 'Enter', '4');
    await goTo(page, 'Party');
    await expect(saveStatus(page)).toHaveText('Saved');
    await page.reload();
    await expect(field(page, "Maren's initiative die")).toHaveValue('17');
    await expect(field(page, "Torvald's initiative die")).toHaveValue('4');
    await press(page, 'b', 'e');
    await expect(field(page, "Maren's initiative")).toHaveValue('18');
    await button(page, 'Wolf 2').click();
  });

  await test.step('Enter goes through both dice of each roller before it rolls', async () => {
    await goTo(page, 'Checks');
    await page.getByRole('radio', { name: 'Advantage', exact: true }).click();
    await field(page, "Maren's d20").focus();
    await press(page, '3', 'Enter', '1', '8', 'Enter', '7', 'Control+Enter');
    await expect(page.getByRole('group', { name: "Maren's roll" })).toContainText('3 (not kept) 18');
    await expect(page.getByRole('group', { name: "Torvald's roll" })).toContainText('real d20 7');
  });

  await test.step('the aim and a waiting hit are kept, and A attacks after a choice of advantage', async () => {
    await goTo(page, 'Encounters');
    await choose(page, 'Advantage or disadvantage', 'Advantage');
    await field(page, "Kesh's d20").fill('20');
    await button(page, /Advantage or disadvantage$/).focus();
    await press(page, 'a');
    await expect(page.getByRole('region', { name: 'Result' })).toContainText('The GM rules advantage');
    await expect(saveStatus(page)).toHaveText('Saved');
    page = await app.restart();
    await expect(button(page, 'No damage')).toBeVisible();
    await expect(target(page, 'Wolf 2')).toBeVisible();
  });
});

test('a fight is played by the keys', async ({ app, page }) => {
  await meetWolves(app, 'Torvald', 'Kesh', 'Wolf 1', 'Wolf 2');

  await test.step('G is for conditions in the tracker, and never leaves it for Go to…', async () => {
    await press(page, 'g');
    await button(page, 'Roll initiative').click();
    await expect(turnOf(page, 'Torvald')).toBeVisible();
    await press(page, 'g');
    await expect(page.getByRole('dialog')).toContainText('Condition');
    await press(page, 'Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await press(page, 'j');
  await expect(target(page, 'Wolf 2')).toBeVisible();
  await press(page, 'v', 'b', '3', 'Enter', '2', '0', 'Enter');
  await expect(field(page, 'Damage, as dice or a number')).toBeFocused();
  await press(page, 'e');
  await expect(page.getByText('Torvald has hit Wolf 2. Deal the damage first')).toBeVisible();
  await press(page, '9', '9', 'a');
  await expect(page.getByRole('row', { name: /Wolf 2/ })).toContainText('Down');
  await expect(button(page, /Advantage or disadvantage$/)).toContainText('Automatic');

  await press(page, 'e', 'w');
  await expect(page.getByRole('menuitem', { name: 'After Wolf 1' })).toBeFocused();
  await press(page, 'Enter');
  await expect(turnOf(page, 'Wolf 1')).toBeVisible();
  await expect(page.getByRole('menu')).toBeHidden();
  await press(page, 'b', '2', '0', 'a', 'x', 'e');
  await expect(turnOf(page, 'Kesh')).toBeVisible();

  await press(page, 'f');
  await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
  await page.keyboard.type('Ogre\n\n');
  await expect(page.getByRole('dialog')).toBeHidden();
  await press(page, 'b', '1', '2', 'Enter');
  await expect(field(page, "Ogre's initiative")).toHaveValue('12');
  await press(page, 'f');
  await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
  await page.keyboard.type('2 wolves\n\n');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('textbox', { name: /^Wolf \d's initiative$/ })).toHaveCount(4);
  await press(page, 'y');
  await expect(button(page, 'End the encounter')).toBeHidden();
});
