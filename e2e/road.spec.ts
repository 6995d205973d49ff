import { timeOn } from '#shared/core';
import { blankRow } from '#shared/rules/tables';
import { FEVER, newGame, walker } from '../shared/testing';
import { stop } from '../shared/testing/route';
import { expect, test } from './support';
import { button, field, goTo, needsYou, openPlayed } from './support/play';

const reading = (page, name) => page.getByRole('banner').getByRole('group', { name, exact: true });

/** Ann walks three miles an hour. */
function onTheRoad(leg, rations = 20) {
  const party = [walker('Ann', { rollsOwnDice: true })];
  return newGame({ party, rations, legs: [{ miles: 500, pace: 24, ...leg }, { miles: 500 }] });
}

test('a march that would end near an inn can press on to it', async ({ app, page }) => {
  await openPlayed(app, onTheRoad({ miles: 27, to: stop('The Plough', { feeds: true }) }));
  await expect(page.getByRole('main')).toContainText('Today’s march ends 3 mi short of The Plough.');
  await button(page, 'Halt at 17:00 instead').click();
  await button(page, 'Travel a day').click();
  await expect(reading(page, 'Distance')).toContainText('At The Plough');
  await expect(reading(page, 'Food')).toContainText('20 days');
});

test('what an encounter costs is charged before the day goes on', async ({ app, page }) => {
  const game = onTheRoad({ checksPerDay: 1, dayTableId: 'ford' });
  const rows = [blankRow(1, 100, { text: 'The ford is in flood.' })];
  game.campaign.nextCheck = { at: timeOn(1, 12), perDay: 1 };
  game.campaign.library.tables.push({ id: 'ford', name: 'Ford', die: '1d100', rows });
  await openPlayed(app, game);
  await button(page, 'Travel a day').click();
  await button(needsYou(page), 'Gains and losses…').click();
  await expect(page.getByRole('dialog')).toContainText('The ford is in flood.');
  await field(page, 'Rations').fill('-5');
  await field(page, 'Hours lost').fill('2');
  await field(page, 'Hours lost').press('Enter');
  await button(needsYou(page), 'Never happened').click();
  await expect(reading(page, 'Distance')).toContainText('18 of');
  await expect(reading(page, 'Food')).toContainText('14 days');
});

test('what a row takes is shown, and is waived or charged once', async ({ app, page }) => {
  const game = onTheRoad({});
  const rows = [blankRow(1, 100, { text: 'Rats.', takes: { rations: '5' } })];
  game.campaign.library.tables.push({ id: 'barn', name: 'Barn', die: '1d100', rows });
  game.play({ type: 'rollEncounter', tableId: 'barn' });
  await openPlayed(app, game);
  await expect(needsYou(page)).toContainText('−5 rations');
  await button(needsYou(page), 'Skip these').click();
  await expect(needsYou(page)).not.toContainText('−5 rations');
  await button(needsYou(page), 'Reroll').click();
  await button(needsYou(page), 'Apply now').click();
  await button(needsYou(page), 'Accept').click();
  await expect(reading(page, 'Food')).toContainText('15 days');
});

test('Enter after the first die of two waits for the second', async ({ app, page }) => {
  const game = onTheRoad({});
  game.play(
    { type: 'exposeToDisease', who: ['Ann'], diseaseId: FEVER.id, save: false },
    { type: 'longRest' },
  );
  await openPlayed(app, game);
  await goTo(page, 'Ailments');
  await expect(page.getByRole('columnheader', { name: 'Bed rest now' })).toBeVisible();
  await needsYou(page).getByRole('textbox').first().focus();
  for (const die of ['3', '18']) {
    await page.keyboard.type(die);
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('log')).toContainText('Ann passes');
});

test('a small store is no alarm if more comes in time', async ({ app, page }) => {
  const game = onTheRoad({ miles: 60 }, 2);
  game.campaign.journey.ahead[0].rationsToBuy = 10;
  game.campaign.supplies.purse = 10;
  await openPlayed(app, game);
  await expect(reading(page, 'Food')).toHaveText('2 daysFood');
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('gains');
  await page.keyboard.press('Enter');
  await field(page, 'Rations').fill('-1');
  await button(page, 'Apply').click();
  await expect(reading(page, 'Food')).toContainText('Food low');
});

test('half pace from exhaustion is named beside the day’s march', async ({ app, page }) => {
  const game = onTheRoad({});
  const { rules } = game.campaign;
  rules.exhaustionHasEffects = true;
  rules.levelEffects = rules.levelEffects.map((level) => ({ ...level, halfPace: true }));
  game.play({ type: 'addExhaustion', who: 'Ann', level: { cause: 'ordinary', diseaseId: null } });
  await openPlayed(app, game);
  await expect(page.getByRole('main')).toContainText('half pace: 12 mi a day');
});
