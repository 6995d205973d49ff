import { centre } from '../shared/testing/hex-world';
import { inTheWilds, paintHexes, pin } from '../shared/testing/wilds';
import { expect, test } from './support';
import { button, needsYou, openPlayed } from './support/play';

test('real dice lead the party astray, a search covers the hex that it is really in, and the GM sets it right', async ({
  app,
  page,
}) => {
  const game = inTheWilds();
  game.whole.rules.gmRollsOwnDice = true;
  paintHexes(game, 'forest', [11, 12], [12, 12], [11, 13], [12, 14]);
  pin(game, 'Cave', centre(12, 14), 12);
  game.play({ type: 'goTo', point: centre(20, 10) });
  await openPlayed(app, game);

  await button(page, 'Travel a day').click();
  await needsYou(page).getByLabel('Ann: Survival to find the way, die').fill('3');
  await needsYou(page).getByLabel('1 left, 2 right').fill('2');
  await button(page, 'Use these dice').click();
  const notice = page.getByRole('note').filter({ hasText: 'Lost' });
  await expect(notice).toContainText('They are in hex 1315, and believe they are in hex 1511.');

  await button(page, 'Search the area').click();
  await needsYou(page).getByLabel('Ann: Perception to search, die').fill('11');
  await button(page, 'Use these dice').click();
  await expect(page.getByText('The party finds nothing')).toBeVisible();

  await button(notice, 'Set them right').click();
  await expect(notice).toBeHidden();
  await expect(page.getByRole('region', { name: 'Here', exact: true })).toContainText('Hex 1315');
});
