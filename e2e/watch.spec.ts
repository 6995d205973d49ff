import { blankTrapDesign } from '#shared/rules/perception';
import { newGame, walker } from '../shared/testing';
import { addFoe } from '../shared/testing/rolls';
import { expect, test } from './support';
import { button, field, goTo, needsYou, openPlayed } from './support/play';

test('only the watch notices a thief until the camp is woken, and a trap stops the way back', async ({
  app,
  page,
}) => {
  const party = ['Ash', 'Bo', 'Cy', 'Di'].map((name) => walker(name));
  const game = newGame({ party, legs: [{ miles: 100, pace: 24 }] });
  const march = { type: 'advance', hours: 2, activity: 'travel' } as const;
  const trap = { type: 'putTrap', id: 'bell', design: blankTrapDesign(game.campaign) } as const;
  game.play(march, trap, march, { type: 'turnBack' }, { type: 'advance', hours: 15, activity: 'rest' });
  addFoe(game, 'Thief');
  await openPlayed(app, game);
  const main = page.getByRole('main');
  await goTo(page, 'Travel', 'Protocols');
  await button(main, /^Watch order/).click();
  await main.getByRole('radio', { name: 'In pairs' }).click();
  await goTo(page, 'Checks', 'Sneaking');
  await expect(main).toContainText('On watch: Cy (Alertness 10) and Di (Alertness 10)');
  await button(
    main.getByRole('toolbar', { name: 'Who sneaks' }).or(main.getByRole('group', { name: 'Who sneaks' })),
    'Thief',
  ).click();
  await field(main, "Thief's d20").fill('5');
  await button(main, 'Sneak').click();
  const hiding = main.getByRole('table', { name: 'In hiding' });
  await expect(hiding).toContainText('Noticed by Cy and Di');
  await button(main, 'Wake the camp').click();
  await expect(hiding).toContainText('Noticed by Ash, Bo, Cy and Di');

  await page.keyboard.press('u');
  await button(needsYou(page), 'Go to the trap').click();
  await expect(page.getByRole('article', { name: 'Alarm' })).toContainText('Raises the alarm');
});
