import type { Page } from '@playwright/test';
import { type App, expect, test } from './support';
import { button, field, trySample } from './support/play';

test.beforeEach(({ page }) => page.setViewportSize({ width: 1100, height: 620 }));

const clickMap = (page: Page, x: number, y: number) =>
  page.getByRole('application').click({ position: { x, y } });

async function travelADay(page: Page): Promise<void> {
  await button(page, 'Travel a day').click();
  await expect(page.getByRole('banner')).toContainText(/[1-9][\d.]* of [\d.]+ mi/);
}

test('the sample opens on its map with three ways and their odds, and a click or key takes one @odds', async ({
  page,
}) => {
  await trySample(page);
  const choice = page.getByRole('region', { name: 'Which way?' });
  const ways = choice.getByRole('button');
  await expect(ways).toHaveText([/River Wend.*a death/, /White Waste.*a death/, /Wool Road.*late/], {
    timeout: 60_000,
  });
  await expect(choice).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('application', { name: 'Map of the journey' })).toBeInViewport({ ratio: 1 });
  await expect(ways.nth(1)).toHaveAttribute('aria-pressed', 'true');

  await ways.first().click();
  await expect(ways.first()).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('w');
  await page.keyboard.press('w');
  await expect(ways.last()).toHaveAttribute('aria-pressed', 'true');
  await travelADay(page);
  await expect(choice).toBeHidden();
  await expect(page.getByRole('banner')).toContainText('The Sheep Walk');
});

const create = (page: Page) => button(page, 'Create campaign').click();

const BEGINNINGS: Record<string, (app: App, page: Page) => Promise<void>> = {
  async 'A picture'(app, page) {
    await app.openFile({ name: 'map.png', text: await page.screenshot() }, () => create(page));
    await page.getByText('click one end of a known distance').waitFor();
    await clickMap(page, 150, 200);
    await clickMap(page, 450, 200);
    await page.keyboard.type('60\n');
    await clickMap(page, 200, 180);
    await page.keyboard.type('Alder\n');
    await clickMap(page, 400, 220);
    await page.keyboard.type('Brack\n');
    await button(page, 'Go by a new way').click();
  },
  async 'A map file'(app, page) {
    const text = '0101 forest town "Alder"\n0102 hill\n0103 hill keep "Brack"\n0101-0103 road';
    await app.openFile({ name: 'vale.txt', text }, () => create(page));
    await button(page, 'Import the map').click();
    await button(page, 'Set out').click();
    await page.getByText('Click the place or hex that they go to').waitFor();
    await button(page, 'Go to…').click();
    await page.keyboard.press('Enter');
  },
  async 'Blank hexes'(_app, page) {
    await create(page);
    await button(page, 'Set out').click();
    await clickMap(page, 450, 150);
    await page.keyboard.press('Enter');
  },
  async 'A list of places'(_app, page) {
    await create(page);
    await field(page, 'Paste a map or a list').fill('Alder to Brack, 40 mi, forest');
    await button(page, 'Import 2 places and 1 way').click();
    await button(page, 'Set out').click();
    await button(page, 'Go there').click();
    await expect(page.getByRole('main')).toContainText('Alder to Brack, 40 mi');
  },
};

for (const [beginning, reachARoute] of Object.entries(BEGINNINGS))
  test(`a new campaign reaches its first day’s travel: ${beginning}`, async ({ app, page }) => {
    await button(page, 'New campaign').click();
    await field(page, 'Campaign name').fill('Fresh');
    await page.getByRole('radio', { name: beginning }).click();
    await reachARoute(app, page);
    await travelADay(page);
  });
