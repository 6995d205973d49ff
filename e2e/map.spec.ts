import { largeWorld } from '../shared/testing';
import { expect, test } from './support';
import { button, goTo, openPlayed } from './support/play';

test.use({ reducedMotion: 'no-preference' });

test('the map is drawn, and can be read and measured by keyboard', async ({ app, page }) => {
  await openPlayed(app, { campaign: largeWorld({ columns: 21, rows: 15, places: 8 }), journal: [] });
  await goTo(page, 'World', 'Map');
  await expect(page.getByRole('application')).toHaveAttribute('data-ground', 'painted');
  const main = page.getByRole('main');

  await button(page, 'Ruler').click();
  // The cursor starts in the middle, where the party's city is.
  await page.keyboard.press('ArrowDown');
  await expect(main).toContainText('Ashford, city · Hex 1108');
  for (const key of ['Enter', 'ArrowDown', 'ArrowDown', 'Enter', 'ArrowUp']) await page.keyboard.press(key);
  await expect(main).toContainText('18 mi · 3 hexes');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Ruler')).toHaveAttribute('aria-pressed', 'false');
});
