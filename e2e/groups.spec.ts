import { newGame, walker } from '../shared/testing';
import { stop } from '../shared/testing/route';
import { expect, test } from './support';
import { axeFaults } from './support/axe';
import { button, field, goTo, needsYou, openPlayed } from './support/play';

test('two carry a sick friend to town while three go on, and they join again', async ({ app, page }) => {
  const game = newGame({
    party: ['Ash', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'].map((name) => walker(name)),
    legs: [
      { miles: 24, pace: 24, to: stop('Ford', { passThrough: true }) },
      { miles: 96, pace: 24, to: stop('Tower') },
    ],
    rations: 42,
  });
  game.play(
    { type: 'editPlace', id: 'home', changes: { name: 'Town', feeds: true, shelters: true } },
    { type: 'advance', hours: 4, activity: 'travel' },
    { type: 'exposeToDisease', who: ['Ash'], diseaseId: 'fever', save: false },
    { type: 'damage', who: ['Ash'], amount: '10' },
  );
  await openPlayed(app, { campaign: game.whole, journal: game.journal });
  const side = page.getByRole('region', { name: 'The party at a glance' });
  const log = page.getByRole('log', { name: 'Journal' });
  const travelUntil = async (seen) => {
    while (!(await seen.isVisible())) await button(page, 'Travel a day').click();
  };

  await button(page, 'Change course').click();
  await page.getByRole('menuitem', { name: 'Split…' }).click();
  const dialog = page.getByRole('dialog');
  for (const name of ['Ash', 'Bo', 'Cy']) await button(dialog, name).click();
  await expect(field(dialog, 'Rations')).toHaveValue('21');
  await field(dialog, 'Rations').fill('15');
  await dialog.getByRole('radio', { name: 'Go elsewhere' }).click();
  await dialog.getByRole('combobox', { name: 'Where to' }).fill('Town');
  // A name typed in full is taken without picking it.
  await page.keyboard.press('Tab');
  const room = await button(dialog, 'Split').boundingBox();
  await expect(dialog).toContainText('would reach Town');
  expect(await button(dialog, 'Split').boundingBox()).toEqual(room);
  await button(dialog, 'Split').click();
  await expect(button(side, /^Ash’s group\. Bound for Town/)).toBeVisible();
  const players = await app.newWindow(() => button(page, 'Open the player window').click());

  await page.keyboard.press('z');
  await expect(button(side, /^Bo\./)).toBeVisible();
  await travelUntil(log.getByText('Ash’s group arrives at Town'));
  await expect(players.getByRole('region', { name: 'The party' })).toContainText(/^(?!.*Ash).*Flo/);
  await expect(players.getByRole('main')).toContainText('Day 2');
  await expect(players.getByRole('main')).not.toContainText('arrives at Town');

  await goTo(page, 'Party');
  expect(await axeFaults(page)).toEqual([]);
  await button(side, /^The party\./).click();
  await goTo(page, 'Travel');
  await button(page, 'Go to…').click();
  await dialog.getByPlaceholder('Where to?').fill('Town');
  await button(dialog, 'Go there').click();
  await travelUntil(needsYou(page));
  await expect(needsYou(page)).toContainText('The party meets Ash’s group');
  await button(needsYou(page), 'Join up').click();
  await expect(side.getByRole('button')).toHaveCount(6);
});

test('typing stays with its group, and so does a rest long enough to need the worker', async ({
  app,
  page,
}) => {
  const game = newGame({
    party: [walker('Ash'), walker('Bo')],
    legs: [{ miles: 24, pace: 24, to: stop('Town') }],
    rations: 2000,
  });
  game.play(
    { type: 'editPlace', id: 'home', changes: { feeds: true } },
    { type: 'gainOrLose', purse: 1000 },
    { type: 'split', who: ['Ash'], goesOn: true },
    { type: 'goTo', placeId: 'home' },
  );
  for (const { supplies } of game.whole.groups) expect(supplies.rations).toBe(1000);
  await openPlayed(app, { campaign: game.whole, journal: game.journal });
  const side = page.getByRole('region', { name: 'The party at a glance' });

  await goTo(page, 'Travel', 'Supplies');
  await field(page, 'Rations').fill('1001');
  await button(side, /^Ash’s group/).click();
  await expect(field(page, 'Rations')).toHaveValue('1000');
  await button(side, /^The party/).click();
  await expect(field(page, 'Rations')).toHaveValue('1001');

  await page.getByRole('tab', { name: 'Journey' }).click();
  const ash = button(side, /^Ash’s group/);
  await ash.click();
  await button(page, 'Rest').click();
  await page.getByRole('menuitem', { name: 'Rest or stay for days…' }).click();
  await field(page, 'Days').fill('120');
  await button(page, 'Rest 120 days').click();
  await expect(page.getByRole('group', { name: 'Clock' })).toContainText('Day 121');
  await expect(ash).toContainText('At Home');
});
