import type { Page } from '@playwright/test';
import { openEmpty } from './empty-campaign';
import { expect, test } from './support';
import { button, choose, goTo, type } from './support/play';

const VALE =
  '0101 forest town "Alder"\n0102 gloom\n0103 hill keep "Brack"\n0101-0103 road\ninclude gnomeyland.txt';

async function drop(page: Page, content: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], 'vale.txt'));
    return data;
  }, content);
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
}

test('a dropped map is previewed and brought in, and later brought up to date', async ({ app, page }) => {
  const dialog = page.getByRole('dialog');
  await openEmpty(app);
  await goTo(page, 'Travel');
  await drop(page, VALE);
  await expect(dialog.getByRole('application', { name: 'Preview of the map' })).toBeVisible();
  await expect(dialog).toContainText('“gnomeyland.txt” was not fetched');
  await choose(page, '“gloom” is', 'A new country: Gloom');
  await type(dialog, 'Across a hex', '10');
  await button(page, 'Import the map').click();
  await expect(page.getByText('Imported 3 hexes, 2 places and 1 way.')).toBeVisible();

  await drop(page, VALE.replace('Brack', 'Brackton'));
  await expect(dialog).toContainText('Changed: Brackton (was Brack)');
  await expect(button(dialog, /“gloom” is/)).toContainText('Gloom');
  await button(page, 'Import the changes').click();
  await goTo(page, 'World', 'Ways');
  await expect(page.getByRole('main')).toContainText(/Brackton.*20 mi/);
});
