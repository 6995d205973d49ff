import { walker, newGame } from '../shared/testing';
import { expect, test } from './support';
import { button, field, goTo, openPlayed, type } from './support/play';

const main = (page) => page.getByRole('main');
const plan = (page) => page.getByRole('region', { name: 'The plan' });

/** Ann and her hireling Bo, who can carry 20 between them. */
async function openPair(app, rations, ...legs) {
  const game = newGame({ party: [walker('Ann'), walker('Bo', { role: 'hireling' })], rations, legs });
  game.whole.rules.overloadSlows = true;
  await openPlayed(app, game);
}

test('a party with no boat is told why it cannot go on, and one click gives it one', async ({
  app,
  page,
}) => {
  await openPair(app, 10, { terrain: 'river', name: 'The Slow Water' });
  await goTo(page, 'Travel', 'Journey');
  await expect(main(page)).toContainText('The party cannot go on: The Slow Water is water.');
  await button(page, 'They have a boat').click();
  await button(main(page), 'Travel a day').click();
  await expect(page.getByRole('banner')).toContainText('25 of 50');
});

test('stocking buys a mule for the load, and nothing is free because the purse is short', async ({
  app,
  page,
}) => {
  await openPair(app, 0, { miles: 400 });
  await goTo(page, 'Travel', 'Supplies');
  await expect(plan(page)).toContainText('30 rations and 1 pack mule would cost 50 coins');
  await type(main(page), 'Purse', '60');
  await button(page, 'Stock what is needed').click();
  await expect(field(main(page), 'Purse')).toHaveValue('10');
  await expect(plan(page)).toContainText('The supplies last');

  await button(page, 'Add an animal').click();
  await page.getByRole('menuitem', { name: 'Horses for everyone' }).click();
  const dialog = page.getByRole('dialog');
  await button(dialog, 'Buy').click();
  await expect(dialog).toContainText('That costs 80, and the purse holds 10.');
  await type(dialog, 'They pay', '0');
  await expect(main(page)).toContainText('Everyone rides');
  await button(main(page), /^Gear and wages/).click();
  await type(main(page), 'Wage of Bo', '2');
  await expect(plan(page)).toContainText('The purse is 4 coins short of the inns and wages.');
});
