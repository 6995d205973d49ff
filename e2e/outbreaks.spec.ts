import { goTo as bound } from '../shared/testing/crossroads';
import { pairAmongTowns } from '../shared/testing/towns';
import { expect, test } from './support';
import { button, goTo, needsYou, openPlayed } from './support/play';

test('the GM starts an outbreak, and the players learn of it at the gate and keep apart', async ({
  app,
  page,
}) => {
  const game = pairAmongTowns(['home', 'Eelgate', 12]);
  game.play(bound('Eelgate'));
  await openPlayed(app, game);
  const players = await app.newWindow(() => button(page, 'Open the player window').click());

  await goTo(page, 'World', 'Diagram');
  await button(page, 'Eelgate').click();
  await button(page, 'Start an outbreak…').click();
  await page.getByRole('radio', { name: 'Raging' }).click();
  await button(page.getByRole('dialog'), 'Start').click();
  const row = page.getByRole('group', { name: 'Fever in Eelgate' });
  await expect(row).toContainText('14 days left · 30% exposed a day · unknown to the players');
  await expect(players.getByRole('main')).toContainText('Day 1');
  await expect(players.getByRole('main')).not.toContainText('Fever');

  await goTo(page, 'Travel');
  await button(page, 'Travel a day').click();
  await expect(needsYou(page)).toContainText('Fever is raging in Eelgate');
  await needsYou(page)
    .getByRole('button', { name: /Keep apart/ })
    .click();
  await expect(page.getByRole('switch', { name: 'Keep apart' })).toBeChecked();
  await expect(players.locator('header').first()).toContainText('Fever is raging in Eelgate');
});
