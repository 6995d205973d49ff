import { walker, newGame } from '../shared/testing';
import { expect, test } from './support';
import { button, field, goTo, openPlayed, type } from './support/play';

const main = (page) => page.getByRole('main');
const plan = (page) => page.getByRole('region', { name: 'The plan' });

test('stocking buys a mule for the load, and nothing is free because the purse is short', async ({
  app,
  page,
}) => {
  // They can carry 20 between them.
  const party = [walker('Ann'), walker('Bo', { role: 'hireling' })];
  const game = newGame({ party, rations: 0, legs: [{ miles: 400 }] });
  game.whole.rules.overloadSlows = true;
  await openPlayed(app, game);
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
