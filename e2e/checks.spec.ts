import { Table } from './checks-table';
import { expect, test } from './support';
import { axeFaults } from './support/axe';

test('checks are set up, rolled and ruled on', async ({ app, page }) => {
  const table = await Table.open(app, 'proficiency');
  const { main } = table;

  await test.step('support is for one roll', async () => {
    await table.press('Ash');
    await table.find('What', 'Acrobat');
    await main.getByLabel('Support from').getByRole('button', { name: 'Bo' }).click();
    await table.roll({ Ash: 13 });
    await expect(table.rollOf('Ash')).toContainText('+2 Support from Bo = 20 vs DC 15');
    await expect(main).toContainText('55% to pass');
  });

  await test.step('a team’s dice are typed in turn, and one is overruled', async () => {
    await table.press('Whole party', 'Easy 10');
    await main.getByText('Teamwork', { exact: true }).click();
    await table.field("Ash's d20").click();
    await page.keyboard.type('9\n6\n8\n');
    await expect(table.result).toContainText(/The team fails.*= 14 vs DC 10.*= 8 vs DC 10.*= 8 vs DC 10/);
    await table.press('Reroll or overrule Cy');
    await page.getByRole('menuitem', { name: 'Make it: success' }).click();
    await expect(table.result).toContainText('The team succeeds');
  });

  await test.step('a skill or save pressed on a sheet is ready to roll', async () => {
    for (const [link, what, odds] of [
      [/^Roll Athlete/, 'Athlete', '75% to pass'],
      [/^Roll Reflex/, 'Reflex save', '60% to pass'],
    ] as const) {
      await table.page.getByRole('button', { name: 'Bo. Health' }).click();
      await table.main.getByRole('button', { name: link }).click();
      await expect(table.main.getByRole('combobox', { name: 'What' })).toHaveValue(what);
      await expect(table.button('Bo').first()).toHaveAttribute('aria-pressed', 'true');
      await expect(table.main).toContainText(odds);
    }
  });

  await test.step('a list keeps every letter typed, and Enter takes the only match', async () => {
    const what = table.main.getByRole('combobox', { name: 'What' });
    // "Perception" holds the first letter of "Reflex", and leaves the list at the second.
    await table.find('What', 'Perception');
    await what.blur();
    await what.focus();
    await what.pressSequentially('Reflex', { delay: 50 });
    await expect(what).toHaveValue('Reflex');
    await what.press('Enter');
    await expect(what).toHaveValue('Reflex save');
  });

  await test.step('a refused DC or an impossible die rolls nothing', async () => {
    await table.field('DC').fill('500');
    await table.field('DC').blur();
    await table.press('Roll');
    await expect(table.field('DC')).toBeFocused();
    await table.field('DC').fill('12');
    await table.roll({ Bo: 21 });
    await expect(table.main.getByRole('alert')).toContainText('A d20 shows 1 to 20, not 21');
    await expect(table.result).toContainText('Outcome set by the GM');
  });

  await test.step('cross training rolls the best approach', async () => {
    await table.tab('Cross training');
    await table.press('Add an approach');
    await table.find('Or with', 'Climber’s kit');
    await table.field('DC').fill('10');
    await table.choose('With', 'Might');
    await table.roll({ Bo: 16 }, 'Roll Climber’s kit');
    await expect(table.rollOf('Bo')).toContainText('+2 Might +2 Proficiency = 20 vs DC 10 Epic success');
  });

  await test.step('an attack is taken off a sheet', async () => {
    await page.getByRole('button', { name: 'Ash. Health' }).click();
    const remove = main.getByRole('table', { name: 'Attacks' }).getByRole('button', { name: /^Remove/ });
    await remove.last().click();
    await expect(remove).toHaveCount(1);
  });

  await test.step('the dice box gives exact odds and takes a real total', async () => {
    await page.keyboard.press('d');
    await expect(table.field('Dice')).toBeFocused();
    await page.keyboard.type('2D6');
    await table.field('At least').fill('11');
    await expect(table.main.getByRole('group', { name: '11 or more' })).toContainText('8.33%');
    await table.field('Dice').fill('2D6 + 1');
    await expect(table.main.getByRole('group', { name: '11 or more' })).toContainText('16.67%');

    await table.field('Real total').fill('14');
    await table.press('Roll');
    await expect(table.main.getByRole('alert')).toContainText('cannot be 14');
    await table.field('Real total').fill('9');
    await table.main.getByText('Secret', { exact: true }).click();
    await table.press('Roll');
    await expect(table.main.getByRole('region', { name: 'Latest rolls' })).toContainText(/= 9\s*Secret/);
  });
});

test('sneaking, a shot in poor light and a trap', async ({ app, page }) => {
  const table = await Table.open(app, 'proficiency');

  await test.step('Ash hides in the dark until the sentry is alert', async () => {
    await table.tab('Light and senses');
    await table.main.getByRole('radio', { name: 'Darkness' }).click();
    await table.tab('Sneaking');
    await table.addFoe('Sentry', 14);
    await table.press('Ash');
    await table.roll({ Ash: [2, 9] }, 'Sneak');
    await expect(table.row('In hiding', 'Ash')).toContainText('Unnoticed');
    await table.press('All on high alert', 'All foes');
    await expect(table.row('In hiding', 'Ash')).toContainText('Noticed by Sentry');
    await expect(table.field("Sentry's d20")).toBeVisible();
  });

  await test.step('a typed hit puts the cursor in its damage', async () => {
    await table.tab('Attack');
    await table.choose('Scene light', 'Dim light');
    await table.choose('Attacker', 'Cy');
    await table.choose('Weapon', 'Missile');
    await table.choose('Target', 'Bo');
    await table.roll({ Cy: [19, 13] }, 'Attack');
    await expect(table.rollOf('Cy')).toContainText(/Missile on Bo.*dim light/);
    await page.keyboard.type('3');
    await table.press('Deal 3 damage');
    await expect(page.getByRole('button', { name: 'Bo. Health 7 of 10' })).toBeVisible();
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

test('Willpower d20: Willpower, half saves, a magical trap, and every tab under axe', async ({
  app,
  page,
}) => {
  const table = await Table.open(app, 'willpower');

  await test.step('Willpower rerolls a save, and the damage is dealt by each result', async () => {
    await table.press('Start game session');
    await table.find('What', 'Athletics save');
    await table.roll({ Ash: 14, Bo: 12, Cy: 20 });
    await table.field("Ash's Willpower die").fill('3');
    await table.press('Spend Willpower');
    await expect(table.rollOf('Ash')).toContainText(/= 3\b/);
    await table.field('Damage before the save').fill('7');
    await table.press('Deal damage');
    await expect(page.getByRole('button', { name: 'Bo. Health 7 of 10' })).toBeVisible();
  });

  await test.step('axe finds no fault on any tab', async () => {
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
