import { timeOn } from '#shared/core';
import { DUNES, fourOnTheRoad, fourWalkers, KINGS_ROAD } from '../shared/testing/four-walkers';
import { expect, test } from './support';
import { button, choose, field, needsYou, openPlayed } from './support/play';

const main = (page) => page.getByRole('main');
const reading = (page, name) => page.getByRole('banner').getByRole('group', { name, exact: true });
const plan = (page) => page.getByRole('region', { name: 'The plan' });
const openTab = (page, name) => page.getByRole('tab', { name }).click();
const tick = (page, name) => main(page).getByText(name, { exact: true }).click();

async function fillIn(scope, values) {
  for (const [name, value] of Object.entries(values)) {
    await field(scope, name).fill(String(value));
    await field(scope, name).press('Tab');
  }
}

test('a GM plans, stocks and finishes a journey', async ({ app, page }) => {
  await openPlayed(app, fourWalkers(KINGS_ROAD, DUNES));

  await test.step('a last leg goes by ship', async () => {
    await openTab(page, 'Route');
    await button(main(page), 'Add a leg').click();
    await page.keyboard.type('Farhold');
    await fillIn(page.getByRole('dialog'), { 'Leg name': 'The strait', Distance: 45 });
    await button(page.getByRole('dialog'), 'Add the leg').click();
    await choose(page, 'Country', 'Water');
    await choose(page, 'Encounter checks', 'Safe');
    await choose(page, 'Climate', 'No weather');
    await tick(page, 'Safe transport');
    await tick(page, 'Travels day and night');
    await fillIn(main(page), { 'Fare for all': 20 });
    await expect(plan(page)).toContainText('the purse is 20 coins short of the fare');
  });

  await test.step('distances are typed in kilometres, and a refused one stays in its field', async () => {
    await page.getByRole('radio', { name: 'Kilometres' }).click();
    await expect(field(main(page), 'Distance')).toHaveValue('72.42');
    await fillIn(main(page), { Distance: 0 });
    await expect(field(main(page), 'Distance')).toHaveAttribute('aria-invalid', 'true');
    await fillIn(main(page), { Distance: '64,4' });
    await expect(page.getByRole('list', { name: 'Legs' })).toContainText('64.4 km');
  });

  await test.step('they are stocked, and arrive', async () => {
    await openTab(page, 'Supplies');
    await fillIn(main(page), { Purse: 50 });
    await button(page, 'Stock what is needed').click();
    // The ship lies up at night, so its 40 miles take from noon on day 5 until then.
    await expect(plan(page)).toContainText(/Day 6.*14:40.*The supplies last/);
    await openTab(page, 'Journey');
    await button(main(page), 'Until something happens').click();
    await button(page, 'Start the next journey').click();
    await expect(main(page)).toContainText('Where to from Farhold?');
  });
});

test('days pass by montage, rest and march', async ({ app, page }) => {
  const game = fourOnTheRoad();
  game.play({ type: 'putReminder', reminder: { id: 'fair', at: timeOn(7, 8), text: 'The fair opens' } });
  await openPlayed(app, game);
  const dialog = page.getByRole('dialog');
  const digest = page.getByRole('dialog', { name: 'What happened' });
  async function playMontage(days) {
    await button(main(page), 'Montage…').click();
    await field(dialog, 'Days').fill(days);
    await page.keyboard.press('Enter');
  }

  await test.step('a montage gives a digest, and one undo takes it back', async () => {
    await playMontage('4');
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
    await playMontage('5');
    await expect(digest).toContainText('stopped for a reminder: The debt is due');
    await button(digest, 'Continue').click();
    await expect(digest).toContainText('It is 08:00 on day 6.');
    await button(digest, 'Done').click();
    await expect(needsYou(page)).toBeHidden();
  });

  await test.step('a rest that a reminder stops can be continued', async () => {
    await button(main(page), 'Rest').click();
    await page.getByRole('menuitem', { name: 'Rest or stay for days…' }).click();
    await field(dialog, 'Days').fill('2');
    await button(page, 'Rest 2 days').click();
    await button(needsYou(page), 'Noted').click();
    await button(main(page), 'Continue').click();
    await expect(reading(page, 'Clock')).toContainText('Day 8 · 08:00');
  });

  await test.step('foraging, the weather and a half day bear on the march, which can turn back', async () => {
    await openTab(page, 'Supplies');
    await button(page, 'Forage…').click();
    await fillIn(dialog, { "Ann's d20": 20, 'Their 1d4': 3 });
    await button(dialog, 'Roll').click();
    await expect(dialog).toContainText('The party has 15 rations.');
    await button(page, 'Done').click();

    await openTab(page, 'Journey');
    await button(main(page), /^Weather/).click();
    await fillIn(dialog, { Pace: 80 });
    await page.keyboard.press('Escape');
    await button(main(page), /^Today’s march/).click();
    await page.getByRole('radio', { name: 'Half day' }).click();
    await page.keyboard.press('Escape');
    await button(main(page), 'Travel a day').click();
    // After the montage's 150 miles, from 10:00 to 12:00 at four fifths of 30 miles in eight hours.
    await expect(reading(page, 'Distance')).toContainText('156 of 300');
    await button(page, 'Change course').click();
    await page.getByRole('menuitem', { name: 'Turn back' }).click();
    await expect(reading(page, 'Distance')).toContainText('156 of 312');
  });
});
