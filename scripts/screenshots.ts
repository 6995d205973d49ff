import type { Page } from '@playwright/test';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { sampleCampaign } from '#shared/content';
import type { WholeCampaign, Entry } from '#shared/model';
import type { Command } from '#shared/play';
import { Game } from '#shared/testing';
import { App } from '../e2e/support/app';
import { button, goTo, needsYou, openPlayed } from '../e2e/support/play';

const FOLDER = join(import.meta.dirname, '../docs/screenshots');

interface Played {
  campaign: WholeCampaign;
  journal: Entry[];
}

function play(campaign: WholeCampaign, commands: Command[]): Played {
  const game = new Game(campaign);
  game.play(...commands);
  return { campaign: game.whole, journal: game.journal };
}

/** The fifth morning of marching whatever Maren's state, on the first dice that leave her gravely ill and about to roll. */
function graveMorning(): Played {
  for (let seed = 0; seed < 1000; seed++) {
    const played = play(sampleCampaign(seed), [
      { type: 'startSession' },
      { type: 'setProtocols', changes: { bedRestAt: null } },
      { type: 'advance', hours: 117, activity: 'travel', montage: true },
    ]);
    const [maren] = played.campaign.party;
    if (maren?.exhaustion.length === 4 && maren.illnesses.length > 0) return played;
  }
  throw new Error('No dice leave Maren at four levels.');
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
await look(play(sampleCampaign('map'), []), async (page) => {
  await page.getByText('Chances are right to within').waitFor({ timeout: 120_000 });
  await photograph(page, 'map');
});

await look(graveMorning(), async (page) => {
  await goTo(page, 'Forecast');
  await button(page, 'Run it again').waitFor({ timeout: 120_000 });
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

const aWeekOut: Command = { type: 'advance', hours: 7 * 24, activity: 'travel', montage: true };
await look(play(sampleCampaign('week'), [aWeekOut]), async (page) => {
  await goTo(page, 'Travel', 'Calendar');
  await photograph(page, 'calendar');

  await goTo(page, 'World', 'Outbreaks');
  await button(page, 'Show the chances').click();
  await page.getByText('Right to within 2 points').waitFor({ timeout: 120_000 });
  await photograph(page, 'outbreaks');
});

await look(
  play(sampleCampaign('minster'), [{ type: 'moveTo', placeId: 'drowned-minster' }]),
  async (page) => {
    await button(page, 'Go inside').click();
    await button(page, 'Ten minutes').click();
    await photograph(page, 'inside');
  },
);
