import { newCampaign } from '#shared/content';
import { timeOn } from '#shared/core';
import { Game, walker } from '../shared/testing';
import { layLegs, stop } from '../shared/testing/route';
import { expect, test } from './support';
import { button, choose, field, needsYou, openPlayed } from './support/play';

const main = (page) => page.getByRole('main');
const reading = (page, name) => page.getByRole('banner').getByRole('group', { name, exact: true });
const plan = (page) => page.getByRole('region', { name: 'The plan' });
const planned = (page, name) => plan(page).getByRole('group', { name });
const openTab = (page, name) => page.getByRole('tab', { name }).click();
const undo = (page) => page.getByRole('banner').getByRole('button', { name: /^Undo/ }).click();
const tick = (page, name) => main(page).getByText(name, { exact: true }).click();

async function fillIn(scope, values) {
  for (const [name, value] of Object.entries(values)) {
    await field(scope, name).fill(String(value));
    await field(scope, name).press('Tab');
  }
}

/** A leg with no encounters and no weather, so that every figure follows from the rules. */
async function addLeg(page, name, to, miles, terrain) {
  await button(main(page), 'Add a leg').click();
  const dialog = page.getByRole('dialog');
  await page.keyboard.type(to);
  await fillIn(dialog, { 'Leg name': name, Distance: miles });
  await button(dialog, 'Add the leg').click();
  await choose(page, 'Country', terrain);
  await choose(page, 'Encounter checks', 'Safe');
  await choose(page, 'Climate', 'No weather');
  await tick(page, 'Pass without stopping the clock');
}

/** Four walkers of Might 10, with no route and nothing in their packs. */
function walkers() {
  const blank = newCampaign({ id: 'walkers', name: 'Walkers', ruleset: 'proficiency', seed: 1 });
  const game = new Game({ ...blank, party: ['Ann', 'Bo', 'Cy', 'Di'].map((name) => walker(name)) });
  game.campaign.protocols.forage = false;
  return game;
}

/** They have 40 rations, and a leg such as `addLeg` makes. */
function onTheRoad() {
  const game = walkers();
  const quiet = { checksPerDay: 0, climateId: null };
  layLegs(game.whole, { name: 'The road', miles: 300, terrain: 'road', ...quiet, to: stop('Farhold') });
  game.campaign.supplies.rations = 40;
  return game;
}

test('a GM plans, stocks and finishes a journey of three legs', async ({ app, page }) => {
  await openPlayed(app, walkers());
  await addLeg(page, 'King’s road', 'Wellhead', 60, 'Road');
  await addLeg(page, 'The dunes', 'Port', 55, 'Desert');
  await addLeg(page, 'The strait', 'Farhold', 45, 'Water');
  await tick(page, 'Safe transport');
  await tick(page, 'Travels day and night');
  await fillIn(main(page), { 'Fare for all': 20 });

  await expect(plan(page)).toContainText('the purse is 20 coins short of the fare');

  await openTab(page, 'Supplies');
  await fillIn(main(page), { Rations: 10, Purse: 50 });
  // Two days of road, two and a half of desert, and a day and a half on a ship that feeds its passengers.
  await expect(planned(page, 'Arrival')).toContainText(/Day 6.*16:00/);
  await expect(planned(page, 'Food needed')).toHaveText(/16\s+10 carried/);
  // With empty skins, only the desert's second day is a thirsty one.
  await expect(planned(page, 'Water needed')).toHaveText(/4\s+0 carried/);
  await expect(plan(page)).toContainText('Food runs out on day 3, 33 mi short of Port.');
  await expect(plan(page)).toContainText('There is no water on day 4, 11 mi short of Port.');
  await button(page, 'Stock what is needed').click();
  await expect(plan(page)).toContainText('The supplies last');
  await expect(planned(page, 'Load')).toHaveText(/24\s+can carry 40/);

  await openTab(page, 'Journey');
  for (const miles of [30, 60, 82, 104, 130, 160]) {
    await button(main(page), 'Travel a day').click();
    await expect(reading(page, 'Distance')).toContainText(`${miles} of 160`);
  }
  await expect(main(page)).toContainText('Arrived at Farhold');
  await expect(reading(page, 'Clock')).toContainText('Day 6 · 16:00');
  await button(page, 'Start the next journey').click();
  await expect(main(page)).toContainText('Where to from Farhold?');
  await openTab(page, 'Supplies');
  await expect(field(main(page), 'Rations')).toHaveValue('0');
  await expect(field(main(page), 'Purse')).toHaveValue('24');
});

test('a montage', async ({ app, page }) => {
  await openPlayed(app, onTheRoad());

  await test.step('a montage gives a digest, and one undo takes it back', async () => {
    await button(main(page), 'Montage…').click();
    await field(page.getByRole('dialog'), 'Days').fill('4');
    await page.keyboard.press('Enter');
    const digest = page.getByRole('dialog', { name: 'What happened' });
    await expect(digest).toContainText('120 mi');
    await expect(digest).toContainText(/24\s*was 40/);
    await button(digest, 'Undo the montage').click();
    await expect(reading(page, 'Clock')).toContainText('Day 1 · 08:00');
  });

  await test.step('a montage that a reminder stops can be continued from its digest', async () => {
    await openTab(page, 'Calendar');
    await fillIn(main(page), { 'Remind me that': 'The debt is due', 'Campaign day': 3 });
    await button(page, 'Add reminder').click();
    await openTab(page, 'Journey');
    await button(main(page), 'Montage…').click();
    await field(page.getByRole('dialog'), 'Days').fill('5');
    await page.keyboard.press('Enter');
    const digest = page.getByRole('dialog', { name: 'What happened' });
    await expect(digest).toContainText('stopped for a reminder: The debt is due');
    await button(digest, 'Continue').click();
    await expect(digest).toContainText('It is 08:00 on day 6.');
    await button(digest, 'Done').click();
    await expect(needsYou(page)).toBeHidden();
  });
});

test('a reminder stops a long rest, and again after an undo', async ({ app, page }) => {
  const game = onTheRoad();
  game.play({ type: 'putReminder', reminder: { id: 'debt', at: timeOn(4, 8), text: 'The debt is due' } });
  await openPlayed(app, game);
  const prompt = needsYou(page);
  async function restAWeek() {
    await button(main(page), 'Rest').click();
    await page.getByRole('menuitem', { name: 'Rest or stay for days…' }).click();
    await field(page.getByRole('dialog'), 'Days').fill('7');
    await button(page, 'Rest 7 days').click();
    await expect(prompt).toContainText('The debt is due');
    await expect(reading(page, 'Clock')).toContainText('Day 4 · 08:00');
  }

  await restAWeek();
  await undo(page);
  await expect(prompt).toBeHidden();
  await restAWeek();
  await button(prompt, 'Noted').click();
  await button(main(page), 'Continue').click();
  await expect(reading(page, 'Clock')).toContainText('Day 8 · 08:00');
});

test('foraging, the weather, a half day and turning back all bear on the march', async ({ app, page }) => {
  await openPlayed(app, onTheRoad());
  await openTab(page, 'Supplies');
  await fillIn(main(page), { Rations: 30 });
  await button(page, 'Forage…').click();
  await fillIn(page.getByRole('dialog'), { "Ann's d20": 20, 'Their 1d4': 3 });
  await button(page.getByRole('dialog'), 'Roll').click();
  await expect(page.getByRole('dialog')).toContainText('The party has 33 rations.');
  await button(page, 'Done').click();

  await openTab(page, 'Journey');
  await expect(main(page)).toContainText('until 10:00 today');
  await main(page)
    .getByRole('button', { name: /^Weather/ })
    .click();
  await fillIn(page.getByRole('dialog'), { Pace: 80 });
  await page.keyboard.press('Escape');
  await main(page)
    .getByRole('button', { name: /^Today’s march/ })
    .click();
  await page.getByRole('radio', { name: 'Half day' }).click();
  await page.keyboard.press('Escape');
  await button(main(page), 'Travel a day').click();
  // From 10:00 to 12:00, at four fifths of 30 miles in eight hours.
  await expect(reading(page, 'Distance')).toContainText('6 of 300');

  await button(page, 'Change course').click();
  await page.getByRole('menuitem', { name: 'Turn back' }).click();
  await button(main(page), 'Until something happens').click();
  await expect(reading(page, 'Clock')).toContainText('Day 2 · 09:36');
  await expect(main(page)).toContainText('Arrived at');
});

test('distances are typed and shown in kilometres, and a refused one stays in its field', async ({
  app,
  page,
}) => {
  await openPlayed(app, walkers());
  await addLeg(page, 'The road', 'Farhold', 100, 'Road');
  await page.getByRole('radio', { name: 'Kilometres' }).click();
  await expect(field(main(page), 'Distance')).toHaveValue('160.93');
  await fillIn(main(page), { Distance: 0 });
  await expect(field(main(page), 'Distance')).toHaveAttribute('aria-invalid', 'true');
  await fillIn(main(page), { Distance: '96,5' });
  await expect(page.getByRole('list', { name: 'Legs' })).toContainText(/96.5 km\s*2 days at 48.3 km/);
});
