import type { Page } from '@playwright/test';
import { pairOn } from '../shared/testing/travelling';
import { expect, test } from './support';
import { button, openPlayed } from './support/play';

test.use({ reducedMotion: 'no-preference' });

const mapOf = (page: Page) => page.getByRole('application', { name: 'Map of the journey' });

/** Clicks so many miles south of hex 1507. */
async function clickSouth(page: Page, miles: number): Promise<void> {
  const [k = 0, x = 0, y = 0] = (await mapOf(page).getAttribute('data-view'))!.split(' ').map(Number);
  await mapOf(page).click({ position: { x: 60.6 * k + x, y: (30 + miles) * k + y } });
}

test('a click shows the route and a second takes it; keys step, and go to a hex by its number', async ({
  app,
  page,
}) => {
  const game = pairOn();
  game.play(
    { type: 'layHexes', miles: 5 },
    { type: 'pinPlace', id: 'home', at: null },
    { type: 'setRules', changes: { hazards: { ...game.whole.rules.hazards, gettingLost: false } } },
    { type: 'noteHex', hex: { col: 14, row: 8 }, text: 'A drowned bell.' },
  );
  await page.setViewportSize({ width: 1100, height: 620 });
  await openPlayed(app, game);
  const shown = page.getByRole('region', { name: 'The route shown' });
  const here = page.getByRole('region', { name: 'Here', exact: true });

  await expect(mapOf(page)).not.toHaveAttribute('aria-busy', 'true');
  await clickSouth(page, 0);
  await button(shown, 'Put them here').click();
  await clickSouth(page, 10);
  await expect(shown).toContainText(/Hex 1509.*0\.4 days · 10 mi.*A drowned bell/);
  for (const part of [mapOf(page), button(page, 'Travel a day'), button(shown, 'Go')])
    await expect(part).toBeInViewport({ ratio: 1 });
  await page.keyboard.press('Escape');
  await expect(shown).toBeHidden();
  await clickSouth(page, 10);
  await clickSouth(page, 10);
  await page.keyboard.press('u');
  await expect(here).toContainText(/Hex 1509.*Open country.*A drowned bell/);

  await page.keyboard.press('Shift+D');
  await expect(here).toContainText('Hex 1609');

  await page.keyboard.press('g');
  await page.keyboard.type('1610');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('u');
  await expect(here).toContainText('Hex 1610');
});
