import { openEmpty } from './empty-campaign';
import { expect, test } from './support';
import { button, choose, field, goTo, newCampaign, type } from './support/play';

test('a Proficiency d20 sheet works out its numbers as they are typed, and follows the house’s list of skills', async ({
  app,
  page,
}) => {
  await openEmpty(app);
  await button(page, 'Add a character').click();
  await page.keyboard.type('Ilse');
  await page.keyboard.press('Enter');
  await type(page, 'Proficiency bonus', '3');

  // Endurance 14 with a bonus of 3 is +5 proficient and +3 not, before the field is even left.
  await field(page, 'Endurance').fill('14');
  await expect(page.getByLabel('Fortitude modifier')).toHaveText('+5');
  await page.getByRole('checkbox', { name: 'Proficient in Will' }).press('Space');
  await page.getByRole('checkbox', { name: 'Proficient in Fortitude' }).press('Space');
  await expect(page.getByLabel('Fortitude modifier')).toHaveText('+3');

  await type(page, 'Spirit', '16');
  await page.getByRole('checkbox', { name: 'Trained in Perception' }).press('Space');
  await expect(field(page, 'Alertness')).toHaveAttribute('placeholder', '16');
  await expect(page.getByLabel('Arcana modifier')).toHaveText('–');

  await type(page, 'Might', '99');
  await expect(page.getByRole('alert')).toHaveText('The most allowed is 50.');
  await expect(field(page, 'Might')).toHaveValue('99');
  await page.keyboard.press('Escape');

  await button(page, 'Remove').click();
  await expect(page.getByText('Who is travelling?')).toBeVisible();
  await button(page, /^Undo/).click();
  await expect(field(page, 'Name')).toHaveValue('Ilse');

  await goTo(page, 'Rules', 'House rules');
  await page.getByText('In a row', { exact: true }).click();
  await page.getByRole('tab', { name: 'Lists' }).click();
  await type(page, 'Skill 1', 'Brawn');
  await button(page, 'Remove Stealth').click();
  await expect(page.getByText('it can be renamed but not removed')).toBeVisible();
  await page.getByRole('tab', { name: 'In brief' }).click();
  await expect(page.getByRole('main')).toContainText('The two successes count in a row');

  await button(page, /^Ilse\. Health/).click();
  await button(page, 'Roll Brawn').click();
  await expect(page.getByRole('heading', { name: 'Checks', level: 1 })).toBeVisible();
  await expect(page.getByRole('main').getByRole('combobox').first()).toHaveValue('Brawn');
});

test('a Willpower d20 party comes from quick starts and pasted cells', async ({ page }) => {
  await newCampaign(page, 'Cells', 'Willpower d20');
  await button(page, 'Quick start…').click();
  await page.getByRole('dialog').getByRole('checkbox').first().press('Space');
  await button(page, 'Add 1 character').click();
  await button(page, 'Import…').click();
  await page.getByRole('dialog').getByRole('textbox').fill('Name\tPW\tResolve\tWits\nYevgenia\t12/21\t2\t-1');
  await expect(page.getByText('“PW” looks like a statistic')).toBeVisible();
  await button(page, /^Correct the columns/).click();
  await choose(page, 'PW', /^Health$/);
  await expect(page.getByRole('row', { name: /Yevgenia/ })).toContainText('12/21');
  await button(page, 'Import 1 character').click();
  await expect(page.getByRole('main').getByRole('article')).toHaveCount(2);

  await page
    .getByRole('article', { name: 'Yevgenia' })
    .getByRole('button', { name: 'Yevgenia', exact: true })
    .click();
  await expect(field(page, 'Full health')).toHaveValue('21');
  await expect(field(page, 'Wits')).toHaveValue('−1');
  await expect(field(page, 'Willpower')).toHaveValue('2');
});
