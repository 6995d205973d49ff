import { Table } from './checks-table';
import { expect, test } from './support';
import { axeFaults } from './support/axe';

test('Proficiency d20: a check, support, a refusal, teamwork and the party’s saves', async ({
  app,
  page,
}) => {
  const table = await Table.open(app, 'proficiency');
  const { main } = table;
  await table.press('Ash');
  await table.find('What', 'Acrobat');
  await expect(main.getByRole('img', { name: "Ash's odds" })).toHaveAccessibleName(
    /Critical failure 5%, Failure 40%, Success 25%, Critical success 25%, Epic success 5%/,
  );
  await main.getByLabel('Support from').getByRole('button', { name: 'Bo' }).click();
  await table.roll({ Ash: 13 });
  await expect(table.rollOf('Ash')).toContainText(
    '+3 Agility +2 Proficiency +2 Support from Bo = 20 vs DC 15 Critical success',
  );
  await expect(main, 'support is for one roll').toContainText('55% to pass');

  await table.find('What', 'Arcana');
  await expect(main).toContainText('Ash is not trained in Arcana');
  await expect(table.button('Roll')).toBeDisabled();

  await table.press('Whole party');
  await table.find('What', 'Athlete');
  await table.press('Easy 10');
  await main.getByText('Teamwork', { exact: true }).click();
  // Two of 55%, 75% and 55%.
  await expect(main).toContainText('2 of 3 must pass: 67.4%');
  await table.roll({ Ash: 9, Bo: 6, Cy: 9 });
  await expect(table.result).toContainText('The team fails');
  await table.press('Reroll or overrule Cy');
  await page.getByRole('menuitem', { name: 'Make it: success' }).click();
  await expect(table.result).toContainText('The team succeeds');

  await table.find('What', 'Fortitude save');
  await table.field("Ash's d20").click();
  await page.keyboard.type('9\n6\n8\n');
  await expect(table.rollOf('Ash')).toContainText('+1 Half proficiency = 10 vs DC 10 Success');
  await expect(table.rollOf('Bo')).toContainText('+2 Endurance +2 Proficiency = 10 vs DC 10 Success');
  await expect(table.rollOf('Cy')).toContainText('= 9 vs DC 10 Failure');
});

test('a roll is set up from a sheet, and bad input stops it', async ({ app }) => {
  const table = await Table.open(app, 'proficiency');

  await test.step('a skill or save pressed on a sheet is ready to roll', async () => {
    for (const [link, what, odds] of [
      [/^Roll Athlete/, 'Athlete', '50% to pass'],
      [/^Roll Reflex/, 'Reflex save', '35% to pass'],
    ] as const) {
      await table.page.getByRole('button', { name: 'Bo. Health' }).click();
      await table.main.getByRole('button', { name: link }).click();
      await expect(table.main.getByRole('combobox', { name: 'What' })).toHaveValue(what);
      await expect(table.button('Bo').first()).toHaveAttribute('aria-pressed', 'true');
      await expect(table.main).toContainText(odds);
    }
  });

  await test.step('a refused DC or an impossible die rolls nothing', async () => {
    await table.field('DC').fill('500');
    await table.field('DC').blur();
    await table.press('Roll');
    await expect(table.field('DC')).toBeFocused();
    await table.field('DC').fill('12');
    await table.roll({ Bo: 21 });
    await expect(table.main.getByRole('alert')).toContainText('A d20 shows 1 to 20, not 21');
    await expect(table.result).toBeHidden();
  });
});

test('cross training and the dice box', async ({ app, page }) => {
  const table = await Table.open(app, 'proficiency');

  await test.step('cross training finds who has the best chance, and by which approach', async () => {
    await table.tab('Cross training');
    await table.field('DC').fill('12');
    await table.press('Add an approach');
    await table.find('Or with', 'Acrobat');
    await table.field('DC').fill('15');
    await expect(table.main).toContainText('Best chance: Bo, by Athlete 12: 65%');
    await table.field('DC').fill('10');
    await expect(table.main).toContainText('Best chance: Ash, by Acrobat 10: 80%');
    await table.find('Or with', 'Climber’s kit');
    await table.choose('With', 'Might');
    await expect(table.row('Chances by approach', 'Ash')).toContainText('Cannot try');
    await table.roll({ Bo: 16 }, 'Roll Climber’s kit');
    await expect(table.rollOf('Bo')).toContainText('+2 Might +2 Proficiency = 20 vs DC 10 Epic success');
  });

  await test.step('the dice box gives exact odds, takes a real total and points at a fault', async () => {
    await table.show('Party');
    await page.keyboard.press('d');
    await expect(table.field('Dice')).toBeFocused();
    await page.keyboard.type('2D6 + 1');
    await expect(table.main.getByRole('group', { name: 'Range' })).toContainText('3 to 13');
    await table.field('At least').fill('11');
    await expect(table.main.getByRole('group', { name: '11 or more' })).toContainText('16.67%');

    await table.field('Real total').fill('14');
    await table.press('Roll');
    await expect(table.main.getByRole('alert')).toContainText('cannot be 14');
    await table.field('Real total').fill('9');
    await table.main.getByText('Secret', { exact: true }).click();
    await table.press('Roll');
    await expect(table.main.getByRole('region', { name: 'Latest rolls' })).toContainText(/= 9\s*Secret/);

    await table.field('Dice').fill('2d6 + ? 1');
    await expect(table.main.locator('mark')).toHaveText('?');
    await table.field('Dice').fill('99999999d6');
    await expect(table.main.getByRole('note')).toContainText('1,000');
  });
});

test('Willpower d20: a low success, Willpower, a reroll for advantage and half saves', async ({
  app,
  page,
}) => {
  const table = await Table.open(app, 'willpower');
  await table.press('Start game session', 'Ash');
  await table.field('DC').fill('14');
  await table.roll({ Ash: 12 });
  await expect(table.rollOf('Ash')).toContainText('Low success');
  await table.field("Ash's Willpower die").fill('3');
  await table.press('Spend Willpower');
  await expect(table.rollOf('Ash')).toContainText('= 5 vs DC 14 Failure');
  await expect(table.button('Spend Willpower')).toBeHidden();

  await table.main.getByRole('radio', { name: 'Advantage', exact: true }).click();
  await table.roll({ Ash: [5, 1] });
  await expect(table.rollOf('Ash')).toContainText('Critical failure');
  await expect(table.button('Spend Willpower')).toBeHidden();

  await table.press('Whole party');
  await table.find('What', 'Athletics save');
  await expect(table.row('Odds', 'Bo').getByRole('cell')).toHaveText(['55%', '25%', '20%', '45%', '']);
  await table.roll({ Ash: 14, Bo: 12, Cy: 20 });
  await expect(table.rollOf('Ash')).toContainText('1 point left');
  await expect(table.button('Spend Willpower')).toHaveCount(1);
  await table.field('Damage before the save').fill('7');
  await expect(table.result).toContainText('Ash takes 7 · Bo takes 3 · Cy takes none');
  await table.press('Deal damage');
  await expect(page.getByRole('button', { name: 'Bo. Health 7 of 10' })).toBeVisible();
});

for (const [ruleset, stealth] of [
  ['proficiency', 5],
  ['willpower', 3],
] as const) {
  test(`${ruleset}: senses, sneaking both ways and a shot in poor light`, async ({ app }) => {
    const table = await Table.open(app, ruleset);
    await table.tab('Light and senses');
    await table.main.getByRole('radio', { name: 'Darkness' }).click();
    await expect(table.row('Alertness and senses', 'Ash')).toContainText('sees as in bright light');
    await expect(table.row('Alertness and senses', 'Bo')).toContainText('Nothing (darkness)');

    await table.tab('Sneaking');
    await table.addFoe('Sentry', 14);
    await table.press('Ash');
    await table.roll({ Ash: [2, 14 - stealth] }, 'Sneak');
    await expect(table.row('In hiding', 'Ash')).toContainText(/10 minutes left.*Unnoticed/);
    await table.press('All on high alert');
    await expect(table.row('Foes in the scene', 'Sentry')).toContainText('+6, 1 hour left');
    await expect(table.row('In hiding', 'Ash')).toContainText('Noticed by Sentry');

    await table.press('All foes');
    await table.roll({ Sentry: [3, 18] }, 'Sneak');
    await expect(table.row('In hiding', 'Sentry').getByText(/^Noticed/)).toHaveText('Noticed by Ash');
    await expect(table.result).toContainText('Secret');

    await table.tab('Attack');
    await table.choose('Scene light', 'Dim light');
    await table.choose('Attacker', 'Cy');
    await table.choose('Weapon', 'Missile');
    await table.choose('Target', 'Sentry');
    await expect(table.main).toContainText('Disadvantage: dim light');
    await table.roll({ Cy: [19, 13] }, 'Attack');
    await expect(table.rollOf('Cy')).toContainText('Hit');
    await table.field('Damage, as dice or a number').fill('4');
    await table.press('Deal 4 damage');
    await expect(table.main.getByRole('meter')).toHaveAttribute('aria-valuenow', '6');
  });
}

test('a bare-handed attack and a trap', async ({ app, page }) => {
  const table = await Table.open(app, 'proficiency');

  await test.step('someone whose sheet lists no weapon can still attack', async () => {
    await table.show('Party');
    await table.page.getByRole('button', { name: 'Ash. Health' }).click();
    const remove = table.main
      .getByRole('table', { name: 'Attacks' })
      .getByRole('button', { name: /^Remove/ });
    for (const button of (await remove.all()).toReversed()) await button.click();
    await table.show('Checks');
    await table.tab('Attack');
    await table.choose('Target', 'Bo');
    await table.roll({ Ash: 19 }, 'Attack');
    await expect(table.rollOf('Ash')).toContainText('Melee attack on Bo');
    await table.page.keyboard.type('3\n');
    await expect(table.page.getByRole('button', { name: 'Bo. Health 7 of 10' })).toBeVisible();
  });

  await test.step('a trap is built, spotted in secret, revealed, fumbled and sprung', async () => {
    const dialog = page.getByRole('dialog', { name: 'Build a trap' });
    await table.tab('Traps');
    await table.press('Build a trap');
    await table.choose('Kind', 'Pitfall');
    await table.choose('Maker', 'Bo');
    await expect(dialog).toContainText('Bo is trained in neither Survival nor trapmaking tools');
    await table.choose('Maker', 'Cy');
    await table.field('Damage').fill('2d6');
    await page.keyboard.press('Enter');

    const trap = table.main.getByRole('article', { name: 'Pitfall' });
    await expect(trap).toContainText('10 +2 Proficiency +3 Intellect = 15');
    await table.press('Spot…');
    await table.roll({ Ash: 14, Bo: 15, Cy: 2 }, 'Roll in secret');
    await expect(trap.getByText(/^Spotted/)).toHaveText('Spotted by Bo');
    await table.press('Reveal', 'Disarm…');
    await expect(trap).toContainText('Known to the players');
    await table.roll({ Ash: 1 }, 'Roll Thievery');
    await table.press('Spring it on them');
    await table.field('Damage to Ash').fill('6');
    await page.getByRole('button', { name: 'Approve damage' }).click();
    await expect(trap).toContainText('Sprung');
    await expect(page.getByRole('button', { name: 'Ash. Health 4 of 10' })).toBeVisible();
  });
});

test('Willpower d20: a magical trap, and every tab under axe', async ({ app, page }) => {
  const table = await Table.open(app, 'willpower');

  await test.step('axe finds no fault on any tab', async () => {
    await table.press('Start game session', 'Roll');
    await table.tab('Sneaking');
    await table.addFoe('Wolf', 12);
    await table.press('Sneak');
    // On a slow computer the message may have gone by itself.
    const hide = page.getByRole('button', { name: 'Hide message' });
    await hide.evaluateAll((all) => all.forEach((one) => one.click()));
    await expect(hide).toBeHidden();
    for (const tab of await table.main.getByRole('tab').all()) {
      await tab.click();
      expect(await axeFaults(page, { within: 'main' })).toEqual([]);
    }
  });

  await test.step('a magical trap of the GM’s own kind is found by magic and disarmed with Arcana', async () => {
    await table.tab('Traps');
    await table.press('Build a trap');
    await table.choose('Kind', 'My own kind');
    await table.field('Name of the kind').fill('Glyph');
    await page.getByRole('radio', { name: 'Magical' }).click();
    await table.field('Larceny').fill('5');
    await table.field('Extra stealth').fill('1');
    await page.getByRole('button', { name: 'Set the trap' }).click();

    const trap = table.main.getByRole('article', { name: 'Glyph' });
    await expect(trap).toContainText('10 +5 Larceny +1 by the GM = 16');
    await table.press('More for Glyph');
    await page.getByRole('menuitem', { name: 'Reveal by truesight' }).click();
    await table.press('Disarm…');
    await table.roll({ Ash: 16 }, 'Roll Arcana');
    await expect(trap).toContainText('Disarmed');
  });
});
