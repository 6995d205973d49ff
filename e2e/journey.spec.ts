import { firstSample } from '#shared/testing';
import { timeOn } from '#shared/core';
import { Game } from '../shared/testing';
import { expect, test } from './support';
import {
  button,
  choose,
  field,
  goTo,
  needsYou,
  newCampaign,
  openPlayed,
  saveStatus,
  type,
} from './support/play';

const main = (page) => page.getByRole('main');
const reading = (page, name) => page.getByRole('banner').getByRole('group', { name, exact: true });
const member = (page, name) =>
  page.getByRole('region', { name: 'The party at a glance' }).getByRole('button', { name });
const travel = (page) => button(main(page), 'Travel a day').click();

async function addCharacter(page, name, might) {
  await button(page, 'Add a character').click();
  await type(page, 'Name', name);
  await type(page, 'Might', might);
}

/** With no weather and no checks, everything that follows is fixed by the rules and the dice that are typed. */
async function addLeg(page, name, miles) {
  await button(main(page), 'Add a leg').click();
  await page.keyboard.type(`End of ${name}`);
  await field(page.getByRole('dialog'), 'Leg name').fill(name);
  await type(page.getByRole('dialog'), 'Distance', miles);
  await main(page).getByText('Pass without stopping the clock').click();
  await choose(page, 'Climate', 'No weather');
  await choose(page, 'Encounter checks', 'Safe');
}

async function typeDie(page, die) {
  await expect(needsYou(page).locator('input:focus')).toBeEmpty();
  await page.keyboard.type(String(die));
  await page.keyboard.press('Enter');
}

async function nextRoll(page) {
  await page.keyboard.press('Control+k');
  await page.keyboard.type('20d100');
  await page.getByRole('option', { name: /Roll 20d100/ }).click();
  return page.getByRole('log').locator('[data-entry=dice]').first().innerText();
}

test('ten days on the road, from an empty app to an import elsewhere', async ({ app, page }) => {
  test.slow();
  await test.step('a party, a route and seven days’ food', async () => {
    await newCampaign(page, 'The long walk');
    await addCharacter(page, 'Tam', '14');
    await addCharacter(page, 'Ilse', '8');
    await main(page).getByText('Rolls their own dice').click();
    await goTo(page, 'Travel', 'Route');
    await addLeg(page, 'The ford', '25');
    await addLeg(page, 'The heath', '300');
    await page.getByRole('tab', { name: 'Supplies' }).click();
    await type(main(page), 'Rations', '14');
    await page.getByRole('tab', { name: 'Protocols' }).click();
    await main(page).getByText('Forage or buy when supplies are short').click();
  });

  await test.step('a pasted table for the first leg, and a disease', async () => {
    await goTo(page, 'Encounters');
    await button(page, 'Import tables…').click();
    await field(page, 'Paste a table').fill('## Ford\n\n| d100 | Who |\n|-|-|\n| 01–00 | 2d4 eel fishers |');
    await button(page, 'Import 1 table').click();
    await field(page, 'Checks a day').fill('6');
    await field(page, 'No encounter on').fill('0');
    await button(page, 'Put it on the way').click();

    await goTo(page, 'Ailments');
    await button(page, 'Disease…').click();
    const dialog = page.getByRole('dialog');
    await button(dialog, 'Ilse').click();
    await choose(page, 'Disease', /Thin blood/);
    await dialog.getByText('No save', { exact: true }).click();
    await button(dialog, /^(Expose|Infect|Give it)/).click();
    await goTo(page, 'Travel');
  });

  await test.step('encounters stop the first day, at hours that the dice pick', async () => {
    await travel(page);
    await expect(needsYou(page)).toContainText(/[2-8] eel fishers/);
    await expect(reading(page, 'Clock')).toContainText(/Day 1 · (09|1[0-3]):00/);
    await expect(async () => {
      if (await button(needsYou(page), 'Never happened').isVisible()) await page.keyboard.press('x');
      await expect(reading(page, 'Clock')).toContainText('Day 2', { timeout: 500 });
    }).toPass();
  });

  await test.step('fail, fail, pass, fail, pass, with a restart in mid-prompt', async () => {
    for (const [night, [die, levels]] of [
      [2, 1],
      [2, 2],
      [19, 1],
      [2, 2],
      [19, 1],
    ].entries()) {
      if (night > 0) await travel(page);
      if (night === 2) {
        await expect(needsYou(page)).toBeVisible();
        await expect(saveStatus(page)).toHaveText('Saved');
        page = await app.restart();
      }
      await typeDie(page, die);
      await expect(member(page, 'Ilse')).toHaveAccessibleName(new RegExp(`Exhaustion ${levels} of 6`));
    }
    await expect(page.getByRole('log')).toContainText('Ilse is cured of Thin blood');
    await travel(page);
    await expect(member(page, 'Ilse')).toHaveAccessibleName(/No exhaustion/);
  });

  await test.step('the food runs out on day 8, and hunger tells on day 9', async () => {
    await travel(page);
    await travel(page);
    await expect(reading(page, 'Clock')).toContainText('Day 8 · 18:00');
    await button(needsYou(page), 'Go without').click();
    await travel(page);
    await expect(member(page, 'Tam')).toHaveAccessibleName(/Exhaustion 1 of 6: 1 hunger/);
  });

  await test.step('undo takes a whole day back, also after a restart', async () => {
    await expect(saveStatus(page)).toHaveText('Saved');
    page = await app.restart();
    await button(page, /^Undo/).click();
    await expect(reading(page, 'Clock')).toContainText('Day 9 · 08:00');
    await expect(member(page, 'Tam')).toHaveAccessibleName(/No exhaustion/);
    await expect(page.getByRole('log')).not.toContainText('2 days without food');
    await button(page, /^Redo/).click();
    await travel(page);
    await expect(reading(page, 'Clock')).toContainText('Day 11 · 08:00');
    await expect(reading(page, 'Distance')).toContainText('250 of 325');
  });

  await test.step('exported and imported elsewhere, the next rolls are the same', async () => {
    await goTo(page, 'Files');
    const exported = await app.savedFile(() => button(page, 'Export…').click());
    const here = await nextRoll(page);
    page = await app.moveToAnotherComputer();
    await app.openFile(exported.path, () => button(page, 'Import a campaign…').click());
    await expect(reading(page, 'Clock')).toContainText('Day 11 · 08:00');
    await expect(page.getByRole('log')).toContainText('Tam has gone 3 days without food');
    expect(await nextRoll(page)).toBe(here);
  });
});

test('a day with an encounter and a player’s own save is played from the keyboard alone', async ({
  app,
  page,
}) => {
  const game = new Game(firstSample(1));
  game.play({ type: 'editWay', id: game.campaign.legs[0].wayId, changes: { checksPerDay: 1 } });
  game.campaign.nextCheck = { at: timeOn(1, 12), perDay: 1 };
  game.play({ type: 'setHabit', habit: 'rollsOwnDice', who: [game.campaign.party[0].id] });
  await openPlayed(app, game);
  await goTo(page, 'Rules', 'House rules');
  await page.getByText('I roll my own dice').click();

  // From here on, no mouse.
  await page.keyboard.press('Control+k');
  await page.keyboard.type('travel a day');
  await page.keyboard.press('Enter');
  await typeDie(page, 100);
  await expect(button(needsYou(page), 'Accept')).toBeFocused();
  await page.keyboard.press('x');
  await expect(needsYou(page)).toContainText('Marsh fever');
  await typeDie(page, 20);
  await expect(needsYou(page)).toContainText('Weather');
  await typeDie(page, 1);
  await expect(reading(page, 'Clock')).toContainText('Day 2 · 08:00');
  await expect(page.getByRole('log')).toContainText('Maren passes');

  await page.keyboard.press('Control+z');
  await expect(reading(page, 'Clock')).toContainText('Day 2 · 06:00');
});
