import { allHazards } from '#shared/rules/hazards';
import { withBestiary } from '../shared/testing/large';
import { expect, test } from './support';
import { button, field, goTo, openPlayed } from './support/play';

test('a bestiary draws only the rows in view, and is reached by keys and by typing', async ({
  app,
  page,
}) => {
  const campaign = withBestiary(3000, 100);
  await openPlayed(app, { campaign, journal: [] });
  await goTo(page, 'Encounters', 'Creatures');
  const list = page.getByRole('listbox', { name: 'Creatures' });
  await list.getByRole('option', { name: 'Beast 0', exact: true }).click();
  expect(await list.getByRole('option').count()).toBeLessThan(60);
  await page.keyboard.type('beast 2500');
  await page.keyboard.press('ArrowDown');
  await expect(field(page, 'Creature name')).toHaveValue('Beast 2501');
  await expect(list.getByRole('option', { selected: true })).toBeInViewport();

  await goTo(page, 'Travel', 'Route');
  await page
    .getByRole('button', { name: new RegExp(campaign.world.ways[0]!.name) })
    .first()
    .click();
  const table = page.getByRole('combobox', { name: 'Day table' });
  await table.fill('region');
  await table.fill('region 99');
  await page.getByRole('option', { name: 'Region 99' }).click();
  await expect(table).toHaveValue('Region 99');
});

test('a ten-year montage shows progress, can be cancelled, and is one step', async ({ app, page }) => {
  const campaign = withBestiary(1, 0);
  campaign.world.ways[0]!.miles = 100_000;
  campaign.rules.hazards = allHazards(false);
  for (const creature of campaign.library.creatures) creature.temper = 'peaceful';
  for (const row of campaign.library.tables.flatMap(({ rows }) => rows)) delete row.temper;
  await openPlayed(app, { campaign: { ...campaign, reminders: [] }, journal: [] });
  async function begin() {
    await button(page, 'Montage…').click();
    await field(page.getByRole('dialog'), 'Days').fill('3650');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('progressbar', { name: /Time passes: day/ })).toBeVisible();
  }
  await begin();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('banner')).toContainText('Day 1 ·');
  await begin();
  await page.getByRole('dialog', { name: 'What happened' }).waitFor({ timeout: 60_000 });
  await button(page, 'Undo the montage').click();
  await expect(page.getByRole('banner')).toContainText('Day 1 ·');
});
