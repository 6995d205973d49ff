import { sampleWithThreeWays } from '../shared/testing/three-ways';
import { expect, test } from './support';
import { button, openPlayed } from './support/play';

test('each way to Saltmere carries its forecast, and no row moves as the figures come in @odds', async ({
  app,
  page,
}) => {
  const campaign = sampleWithThreeWays();
  // Thousands of journeys are played, and each traveller and each day adds to their cost.
  const ways = campaign.world.ways.map((way) => ({ ...way, miles: way.miles / 5 }));
  ways.find(({ id }) => id === 'river').transport.pace *= 3;
  const shorter = { ...campaign, party: campaign.party.slice(0, 2), world: { ...campaign.world, ways } };
  await openPlayed(app, { campaign: shorter, journal: [] });
  await expect(button(page, /^Wharf/)).toContainText(/To Saltmere: [\d.]+ days.*% ill.*% a death/);

  await page.keyboard.press('g');
  await page.getByRole('combobox').fill('Saltmere');
  const routes = page.getByRole('dialog').getByRole('group', { name: 'Routes' });
  const road = button(routes, /^By the Coast Road/);
  const rowTop = () => road.evaluate((row: HTMLElement) => row.offsetTop);
  const before = await rowTop();
  await expect(routes).toContainText('Chances are right to within 2 points. Deadline: ', { timeout: 60_000 });
  expect(await rowTop()).toBe(before);
  await expect(routes.getByRole('button').first()).toContainText('Quickest');
  await expect(road).toContainText(/Cheapest.*% ill.*% a death.*% late/);

  await road.click();
  await button(page, 'Go there').click();
  await expect(button(page, /^Tollgate/)).toHaveAttribute('aria-pressed', 'true');
});
