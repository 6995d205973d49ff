import { timeOn } from '#shared/core';
import { blankRow } from '#shared/rules/tables';
import { onTheBrink, twoWalkers } from '../shared/testing/ailing';
import { layLegs } from '../shared/testing/route';
import { FEVER, newGame, sheetWith, walker } from '../shared/testing';
import { expect, test } from './support';
import { axeFaults } from './support/axe';
import { button, goTo, needsYou, openPlayed } from './support/play';

const patient = (page, name) => page.getByRole('main').getByRole('article', { name });
const clock = (page) => page.getByRole('banner').getByRole('group', { name: 'Clock' });
const pass = (page, span) => button(page.getByRole('group', { name: 'Pass time' }), span).click();
const waitingRolls = (page) => needsYou(page).getByRole('listitem');

async function open(app, { whole }) {
  await openPlayed(app, { campaign: whole, journal: [] });
  await goTo(app.page, 'Ailments');
}

/** Types one die for each waiting roll into whatever has the focus, as a GM would. */
async function typeDice(page, ...dice) {
  await expect(needsYou(page).getByRole('textbox').first()).toBeFocused();
  for (const [index, die] of dice.entries()) {
    if (index > 0) await page.keyboard.press('Tab');
    await page.keyboard.type(String(die));
  }
  await page.keyboard.press('Enter');
}

async function choose(page, field, option) {
  await page
    .getByRole('dialog')
    .getByRole('button', { name: new RegExp(`${field}$`) })
    .click();
  await page.getByRole('option', { name: option }).click();
}

async function expectAccessible(page) {
  expect(await axeFaults(page, { within: 'main' })).toEqual([]);
}

test('freezing water, a GM’s own poison, conditions, wounds and rulings', async ({ app, page }) => {
  const game = twoWalkers();
  game.play({ type: 'exposeToDisease', who: ['Bo'], diseaseId: FEVER.id });
  await open(app, game);
  const freezing = page.getByRole('region', { name: 'Freezing' });

  await test.step('a roll added from a dialog while others wait brings the focus back to the dice', async () => {
    await button(page, 'More for Ash').click();
    await page.getByRole('menuitem', { name: 'Freezing water…' }).click();
    await button(page, 'Into the water').click();
    await expect(waitingRolls(page)).toHaveCount(2);
    await typeDice(page, 14, 15);
    await expect(needsYou(page)).toBeHidden();
  });

  await test.step('the minutes in the water keep the focus, until Ash is dry and by a fire', async () => {
    await button(freezing, 'Next minute').click();
    await needsYou(page).waitFor();
    await expectAccessible(page);
    await typeDice(page, 5);
    await typeDice(page, 3);
    await expect(patient(page, 'Ash')).toContainText('Endurance 7/10');
    await expect(button(freezing, 'Next minute')).toBeFocused();
    await button(freezing, 'Out of the water').click();
    await button(freezing, 'Dry clothes').click();
    await expect(freezing).toBeHidden();
    await pass(page, 'Interlude');
    await typeDice(page, 14);
    await expect(patient(page, 'Ash')).toContainText('Endurance 9/10');
  });

  await test.step('a poison that the GM writes takes hold after its delay, until it is treated', async () => {
    await page.getByRole('tab', { name: 'Poisons' }).click();
    await button(page, 'New poison').click();
    for (const [name, value] of [
      ['Name', 'Nightcap'],
      ['Starts after', '1'],
      ['Lasts', ''],
    ]) {
      await page.getByRole('textbox', { name, exact: true }).fill(value);
      await page.keyboard.press('Enter');
    }
    await expectAccessible(page);
    await button(page, 'Poison…').click();
    await button(page.getByRole('dialog'), 'Bo').click();
    await page.getByRole('textbox', { name: 'Damage at once (1d4)' }).fill('2');
    await page.keyboard.press('Enter');
    await expect(needsYou(page).getByRole('textbox')).toBeFocused();
    await page.keyboard.type('11');
    await page.keyboard.press('Shift+Tab');
    await page.keyboard.type('6\n');
    await page.getByRole('tab', { name: 'Patients' }).click();
    const poisoned = patient(page, 'Bo').getByRole('group', { name: 'Poisoned (Nightcap)' });
    await expect(patient(page, 'Bo').getByRole('meter')).toHaveAttribute('aria-valuenow', '12');
    await expect(poisoned).toContainText('Takes hold');
    await pass(page, 'Round');
    await expect(poisoned).toContainText('Until treated');
    await poisoned.getByRole('button', { name: /^End/ }).click();
    await expect(poisoned).toBeHidden();
  });

  await test.step('conditions, wounds and rulings are a few presses each', async () => {
    const bo = patient(page, 'Bo');
    async function actOnBo(act) {
      await button(bo, 'More for Bo').click();
      await page.getByRole('menuitem', { name: act }).click();
    }
    await actOnBo('Condition…');
    await choose(page, 'Condition', 'Charmed');
    await button(page, 'Add condition').click();
    await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('Say who the charmer is.');
    await choose(page, 'Charmer', 'Ash');
    await page.getByRole('textbox', { name: 'Lasts' }).fill('10');
    await page.keyboard.press('Enter');
    await expect(bo.getByRole('group', { name: 'Charmed by Ash' })).toContainText('Ends in 1 minute');
    await pass(page, 'Minute');
    await expect(bo.getByRole('group')).toHaveCount(0);

    await actOnBo('Damage…');
    await expect(page.getByRole('textbox', { name: 'Amount' })).toBeFocused();
    await page.keyboard.type('25\n');
    await expect(bo).toContainText('Down');

    await actOnBo('Rulings…');
    await page.getByRole('textbox', { name: 'Endurance lost to thirst' }).fill('10');
    await button(page, 'Done').click();
    await button(needsYou(page), 'Bo lives').click();
    await expect(bo.getByRole('group', { name: 'Thirst' })).toContainText('Endurance −9');
  });
});

test('a disease’s nights play from the keyboard', async ({ app, page }) => {
  await open(app, twoWalkers());
  await button(page, 'Disease…').click();
  await button(page, 'Whole party').click();
  await button(page, 'Expose').click();
  await expect(waitingRolls(page)).toHaveCount(2);
  await typeDice(page, 3, 4);
  await expect(button(page, 'Disease…')).toBeFocused();

  await page.keyboard.press('t');
  await typeDice(page, 21, 15);
  await expect(needsYou(page).getByRole('alert')).toHaveText('A d20 shows 1 to 20, not 21.');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Enter');
  await expect(waitingRolls(page)).toContainText([/^Ash/]);
  await expect(patient(page, 'Bo')).toContainText('1 of 2 successes');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Roll the rest for me')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(clock(page)).toContainText('Day 2 · 08:00');

  // Bed rest asks for two dice each, and Enter after the last roller’s first waits for the second.
  await page.keyboard.press('r');
  await typeDice(page, 2, 3, 2);
  await page.keyboard.type('15\n');
  await expect(patient(page, 'Bo')).toContainText('Advantage against Fever.');
});

test('under Willpower d20: a half save, Treat, and Willpower spent or kept', async ({ app, page }) => {
  const game = twoWalkers('willpower', {
    willpower: 2,
    sheet: sheetWith('willpower', { skills: { resolve: 2 } }),
  });
  const bane = { id: 'bane', name: 'Bane', description: '', dc: 12, damage: '', extraDamage: '1d8' };
  game.play(
    { type: 'setSupplies', changes: { medicine: 1 } },
    { type: 'exposeToDisease', who: ['Ash'], diseaseId: FEVER.id, save: false },
    { type: 'shelve', poisons: [{ ...bane, conditionId: 'paralysed', delay: 0, duration: null }] },
    { type: 'exposeToPoison', who: ['Bo'], poisonId: 'bane' },
  );
  await open(app, game);

  await test.step('a half save asks for the damage, and Treat asks for the healer’s die', async () => {
    await needsYou(page).getByRole('textbox').fill('16');
    await needsYou(page)
      .getByRole('textbox', { name: /extra damage/ })
      .fill('7');
    await page.keyboard.press('Enter');
    await expect(patient(page, 'Bo').getByRole('meter')).toHaveAttribute('aria-valuenow', '17');
    await button(page, 'Treat Paralysed (Bane)').click();
    await typeDice(page, 12);
    await expect(button(page, 'Treat Paralysed (Bane)')).toBeHidden();
  });

  await test.step('Willpower is offered on a failed save, and one Enter too many does not spend it', async () => {
    await page.keyboard.press('t');
    await typeDice(page, 9);
    await expect(needsYou(page)).toContainText('Failed with a total of 9.');
    await typeDice(page, 15);
    await expect(patient(page, 'Ash')).toContainText('1 of 2 successes');
    await page.keyboard.press('t');
    await typeDice(page, 9);
    await page.keyboard.press('Enter');
    await expect(button(page, 'Spend Willpower (1)')).toBeFocused();
    await button(page, 'Keep the roll').click();
    await expect(patient(page, 'Ash')).toContainText('1 level that rest won’t lift');
  });
});

test('the GM rules on a trap’s damage, the last ration and a death', async ({ app, page }) => {
  const game = twoWalkers('proficiency', onTheBrink());
  const design = {
    name: 'Pit',
    kind: 'Pitfall',
    magical: false,
    maker: 'Someone',
    craft: [],
    raisedBy: 0,
    notes: '',
    damage: '2d6',
    poisonId: null,
    effect: null,
  };
  game.play(
    { type: 'setSupplies', changes: { rations: 1 } },
    { type: 'putTrap', id: 'pit', design },
    { type: 'springTrap', id: 'pit', victimIds: ['Ash', 'Bo'], total: 9 },
  );
  await open(app, game);
  await button(needsYou(page).getByRole('group', { name: 'Bo' }), 'Halve').click();
  await button(page, 'Approve damage').click();
  await expect(patient(page, 'Ash').getByRole('meter')).toHaveAttribute('aria-valuenow', '11');
  await expect(patient(page, 'Bo').getByRole('meter')).toHaveAttribute('aria-valuenow', '16');

  await pass(page, 'Long rest');
  await expect(needsYou(page).getByRole('checkbox', { name: 'Ash' })).toBeChecked();
  await needsYou(page).getByText('Bo', { exact: true }).click();
  await expect(button(page, 'Share it out')).toBeDisabled();
  await needsYou(page).getByText('Ash', { exact: true }).click();
  await button(page, 'Share it out').click();
  await expect(patient(page, 'Ash')).toContainText('1 day without food');
  await expect(patient(page, 'Bo')).not.toContainText('Hunger');

  await typeDice(page, 2, 2);
  await expect(needsYou(page)).toContainText('Ash is dying');
  // One Enter too many must not confirm a death.
  await page.keyboard.press('Enter');
  await needsYou(page).getByRole('button', { name: /^Undo/ }).click();
  await typeDice(page, 2, 2);
  await button(page, 'Ash lives').click();
  await expect(patient(page, 'Ash')).toContainText('5 levels');
  await page.keyboard.press('ControlOrMeta+z');
  await button(page, 'Ash dies').click();
  await button(patient(page, 'Ash'), 'Revive').click();
  await expect(patient(page, 'Ash')).toContainText('5 levels');
});

test('a fare, the GM’s own encounter dice and a reminder are answered without the mouse', async ({
  app,
  page,
}) => {
  const rows = [blankRow(2, 12, { text: 'A lost goat' })];
  const transport = { name: 'The coach', pace: 40, fare: 5, feeds: true, shelters: true };
  const game = newGame({ party: [walker('Ash')] });
  game.campaign.library.tables = [{ id: 'road', name: 'The road', die: '2d6', rows }];
  layLegs(game.whole, { miles: 500, transport, checksPerDay: 1, quietShare: 80, dayTableId: 'road' });
  game.campaign.nextCheck = { at: timeOn(1, 12), perDay: 1 };
  game.play(
    { type: 'setRules', changes: { gmRollsOwnDice: true } },
    { type: 'putReminder', reminder: { id: 'letter', at: timeOn(1, 15), text: 'A letter comes' } },
  );
  await open(app, game);
  await page.keyboard.press('t');
  await expect(button(page, 'Go our own way')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(needsYou(page)).toContainText('Encounter check on The road');
  await typeDice(page, 81, 4);
  await expect(needsYou(page)).toContainText('A lost goat');
  await page.keyboard.press('x');
  await expect(button(page, 'Noted')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(needsYou(page)).toBeHidden();
  await button(page.getByRole('group', { name: 'Pass time' }), 'Continue').press('Enter');
  await expect(clock(page)).toContainText('Day 2 · 08:00');
});
