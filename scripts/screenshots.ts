import { destinationsOf } from '#shared/views/routes';
import type { Page } from '@playwright/test';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { sampleCampaign } from '#shared/content';
import { itemAt } from '#shared/core';
import type { WholeCampaign, Entry } from '#shared/model';
import { apply, type Command } from '#shared/play';
import { campaignOf } from '#shared/world';
import { App } from '../e2e/support/app';
import { button, goTo, needsYou, openPlayed } from '../e2e/support/play';
import { largeWorld } from '../shared/testing/large-world';

const FOLDER = join(import.meta.dirname, '../docs/screenshots');

interface Played {
  campaign: WholeCampaign;
  journal: Entry[];
}

function play(campaign: WholeCampaign, commands: Command[]): Played {
  const played: Played = { campaign, journal: [] };
  for (const command of commands) {
    const result = apply(played.campaign, command);
    if ('refusal' in result) throw new Error(result.refusal.message);
    played.campaign = result.campaign;
    played.journal.push(...result.entries);
  }
  return played;
}

/** The fifth morning in the Fens, on the first dice that leave Maren gravely ill and about to roll. */
function graveMorning(): Played {
  for (let seed = 0; seed < 1000; seed++) {
    const played = play(sampleCampaign(seed), [
      { type: 'startSession' },
      { type: 'advance', hours: 117, activity: 'travel', montage: true },
    ]);
    const [maren] = played.campaign.party;
    if (maren?.exhaustion.length === 4 && maren.illnesses.length > 0) return played;
  }
  throw new Error('No dice leave Maren at four levels.');
}

/** A made-up land, two days out on the way to a distant town. */
function onTheMap(): Played {
  const campaign = largeWorld({ columns: 46, rows: 26, places: 34, seed: 'coast' });
  const { places } = destinationsOf(campaignOf(campaign));
  return play(campaign, [
    { type: 'startSession' },
    { type: 'goTo', placeId: itemAt(places, 8).id },
    { type: 'advance', hours: 48, activity: 'travel', montage: true },
  ]);
}

async function photograph(page: Page, name: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1000);
  await page.screenshot({ path: join(FOLDER, `${name}.png`) });
}

async function look(played: Played, takePictures: (page: Page) => Promise<void>): Promise<void> {
  const app = new App();
  try {
    const page = await app.start();
    await page.setViewportSize({ width: 1366, height: 860 });
    await openPlayed(app, played);
    await takePictures(page);
  } finally {
    await app.dispose();
  }
}

mkdirSync(FOLDER, { recursive: true });
await look(onTheMap(), async (page) => {
  const map = page.getByRole('application', { name: 'Map of the journey' });
  await map.press('Home');
  await page.waitForTimeout(1000);
  await map.click({ position: { x: 560, y: 130 } });
  await page.waitForTimeout(15_000);
  await photograph(page, 'map');
});

await look(graveMorning(), async (page) => {
  await goTo(page, 'Forecast');
  await button(page, 'Other dice').waitFor({ timeout: 120_000 });
  await photograph(page, 'forecast');

  await page.emulateMedia({ colorScheme: 'light' });
  await goTo(page, 'Ailments');
  await photograph(page, 'ailments');

  await page.emulateMedia({ colorScheme: 'dark' });
  await goTo(page, 'World');
  await photograph(page, 'world');

  await goTo(page, 'Party');
  await button(page.getByRole('main'), 'Maren').click();
  await page.getByText('Rolls their own dice').click();
  await goTo(page, 'Travel');
  await button(page, 'Travel a day').click();
  await needsYou(page).waitFor();
  await photograph(page, 'travel');
});
