import { timeOn } from '#shared/core';
import { stop } from '../shared/testing/route';
import { tableOf } from '../shared/testing/tables';
import { annOn } from '../shared/testing/travelling';
import { expect, test } from './support';
import { button, field, needsYou, openPlayed } from './support/play';

const reading = (page, name) => page.getByRole('banner').getByRole('group', { name, exact: true });

test('what the road offers, gives and takes', async ({ app, page }) => {
  const inn = stop('The Plough', { feeds: true });
  const game = annOn({ miles: 27, terrain: 'river', to: inn, checksPerDay: 1, dayTableId: 'Ford' });
  game.campaign.nextCheck = { at: timeOn(1, 12), perDay: 1 };
  game.campaign.library.tables.push(
    tableOf('Barn', '1d100', [1, 100, 'Rats.', { takes: { rations: '5' } }]),
    tableOf('Ford', '1d100', [1, 100, 'The ford is in flood.']),
  );
  game.play({ type: 'rollEncounter', tableId: 'Barn' });
  await openPlayed(app, game);

  await test.step('what a row takes is waived, or charged once', async () => {
    await expect(needsYou(page)).toContainText('−5 rations');
    await button(needsYou(page), 'Skip these').click();
    await expect(needsYou(page)).not.toContainText('−5 rations');
    await button(needsYou(page), 'Reroll').click();
    await button(needsYou(page), 'Apply now').click();
    await button(needsYou(page), 'Accept').click();
    await expect(reading(page, 'Food')).toContainText('15 days');
  });

  await test.step('a boat, a later halt and what an encounter costs all bear on the day', async () => {
    await button(page, 'They have a boat').click();
    await button(page, 'Halt at 17:00 instead').click();
    await button(page, 'Travel a day').click();
    await button(needsYou(page), 'Gains and losses…').click();
    await expect(page.getByRole('dialog')).toContainText('The ford is in flood.');
    await field(page, 'Rations').fill('-5');
    await field(page, 'Hours lost').fill('2');
    await field(page, 'Hours lost').press('Enter');
    await button(needsYou(page), 'Never happened').click();
    // Nine hours less two, and one day's food.
    await expect(reading(page, 'Distance')).toContainText('21 of');
    await expect(reading(page, 'Food')).toContainText('9 days');
  });

  await test.step('the palette has gains and losses too', async () => {
    await page.keyboard.press('ControlOrMeta+k');
    await page.keyboard.type('gains\n');
    await field(page, 'Rations').fill('-1');
    await button(page, 'Apply').click();
    await expect(reading(page, 'Food')).toContainText('8 days');
  });
});
