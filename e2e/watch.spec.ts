import { blankTrapDesign } from '#shared/rules/perception';
import { newGame, walker } from '../shared/testing';
import { addFoe } from '../shared/testing/rolls';
import { expect, test } from './support';
import { button, field, goTo, needsYou, openPlayed } from './support/play';

const onTheRoad = () =>
  newGame({ party: ['Ash', 'Bo', 'Cy', 'Di'].map((name) => walker(name)), legs: [{ miles: 100, pace: 24 }] });

test('by night only the pair on watch notices a thief, until the camp is woken', async ({ app, page }) => {
  const game = onTheRoad();
  game.play({ type: 'advance', hours: 19, activity: 'rest' });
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
});

test('a trap left on the road is listed, and stops the party on its way back', async ({ app, page }) => {
  const game = onTheRoad();
  const march = { type: 'advance', hours: 2, activity: 'travel' } as const;
  game.play(march, { type: 'putTrap', id: 'bell', design: blankTrapDesign(game.campaign) }, march, {
    type: 'turnBack',
  });
  await openPlayed(app, game);
  await goTo(page, 'Checks', 'Traps');
  await expect(page.getByRole('table', { name: 'Traps elsewhere' })).toContainText('6 mi from Home');
  await page.keyboard.press('t');
  await button(needsYou(page), 'Go to the trap').click();
  await expect(page.getByRole('article', { name: 'Alarm' })).toContainText('Raises the alarm');
});
