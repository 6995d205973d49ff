import { ogreRoad } from '../shared/testing/meetings';
import { expect, test } from './support';
import { button, choose, field, goTo, openPlayed } from './support/play';

test('a fight’s loot goes to a character’s sheet, and a dice roll to the purse', async ({ app, page }) => {
  const game = ogreRoad({ ogre: { carries: '2 clubs worth 3 coins each, 7 coins' } });
  game.play({ type: 'rollEncounter', tableId: 'ogres' }, { type: 'acceptEncounter', ending: 'fought' });
  game.play({ type: 'rollDice', dice: '2d6', total: 11 });
  await openPlayed(app, game);
  const [loot, dialog] = [page.getByRole('region', { name: 'Loot' }), page.getByRole('dialog')];
  await button(loot, 'Take loot…').click();
  await expect(field(dialog, 'Value 1')).toHaveValue('3');
  await choose(page, 'Who gets Clubs', 'A');
  await button(dialog, 'Give').click();
  await expect(loot).toBeHidden();

  await page
    .getByRole('complementary')
    .locator('[data-entry="dice"]', { hasText: '2d6' })
    .getByLabel('Give to…')
    .click();
  await expect(field(dialog, 'Count 1')).toHaveValue('11');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('complementary')).toContainText('gains 11 coins, and has 18');

  await goTo(page, 'Party');
  await page.getByRole('main').getByRole('button', { name: 'A', exact: true }).first().click();
  await expect(field(page, 'Count of Clubs')).toHaveValue('2');
});
