import { ogreRoad, weapon } from '../shared/testing/meetings';
import { expect, test } from './support';
import { button, choose, field, goTo, needsYou, openPlayed } from './support/play';

const road = (row) => ogreRoad({ row, party: [{ attacks: [weapon('1d8', 5)] }, {}], ogre: { maxHealth: 6 } });
const result = (page) => page.getByRole('region', { name: 'Settled by the dice' });

test('a prompt fits the smallest window with its odds and a toll, and the dice settle it in one step @odds', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1100, height: 620 });
  const text = 'An ogre holds the bridge, and wants 14 coins and a day’s food to let anyone by';
  const game = road({ text, takes: { purse: '14', rations: '4', hours: '1' } });
  game.play({ type: 'rollEncounter', tableId: 'ogres' });
  await openPlayed(app, game);
  const odds = page.getByRole('group', { name: 'How it would go' });
  await expect(odds).toContainText(/Hostile.*weapons only: trivial.*B fights with a stand-in weapon/);
  await expect(needsYou(page)).toBeInViewport({ ratio: 1 });
  await field(page, 'How many: Ogre').fill('100');
  await expect(odds).toContainText('all are lost');
  await field(page, 'How many: Ogre').fill('1');
  await button(needsYou(page), /^Let the dice settle it/).click();
  await expect(result(page)).toContainText('the foes are beaten');
  await button(result(page), 'Take it back').click();
  await expect(needsYou(page)).toContainText(text);
  await expect(result(page)).toBeHidden();

  await goTo(page, 'Encounters', 'Tables');
  await button(page, 'More for row 1').click();
  await page.getByRole('menuitem').first().click();
  await choose(page, 'Their temper in this row', /^Peaceful/);
  await expect(button(page, /Their temper in this row$/)).toContainText('Peaceful');
  await button(page, 'Done').click();
  await button(needsYou(page), /^Reroll/).click();
  await expect(needsYou(page)).toContainText('Peaceful');
});

test('a montage stops for a fight, and goes on after it', async ({ app, page }) => {
  await openPlayed(app, road());
  await button(page, 'Montage…').click();
  await button(page, 'Play the montage').click();
  await button(page, 'Go to the fight').click();
  await button(page, /^Let the dice settle it/).click();
  await expect(result(page)).toContainText('the foes are beaten');
  await goTo(page, 'Travel');
  // A second button of this name would fail the click.
  await page.getByRole('button', { name: /^Continue/ }).click();
  await expect(page.getByRole('dialog', { name: 'What happened' })).toContainText(/on day [23]/);
});
