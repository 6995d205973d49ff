import type { Page } from '@playwright/test';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import seedrandom from 'seedrandom';
import { campaignFiles, campaignWithJournal, expectOnDisk, nameField, rename } from './storage/helpers';
import { button, goTo, saveStatus } from './support/play';
import { expect, test } from './support';

const ROUNDS = Number(process.env.KILL_ROUNDS ?? 3);
const LONGEST_PLAY_MS = 3000;

interface Tally {
  tried: number;
  shownSaved: number;
}

/** Travels, undoes and redoes, numbering each step in the campaign's name, until the window is killed. */
async function play(page: Page, tally: Tally, random: () => number): Promise<never> {
  for (;;) {
    await nameField(page).blur();
    for (const key of random() < 0.3 ? ['t'] : ['t', 'ControlOrMeta+z', 'ControlOrMeta+Shift+z'])
      await page.keyboard.press(key);
    const step = ++tally.tried;
    await rename(page, `Step ${step}`);
    await page.waitForFunction(
      (name) =>
        document.title.startsWith(`${name} `) &&
        /^(Saved|Not in folder)$/.test(
          document.querySelector('[aria-label="Save status"]')?.textContent ?? '',
        ),
      `Step ${step}`,
    );
    tally.shownSaved = step;
  }
}

function contentOf(text: string): unknown {
  const { campaign, journal } = JSON.parse(text);
  return { campaign, journal };
}

test(`${ROUNDS} kills at random moments lose no step that was shown as saved @own-browser`, async ({
  app,
}) => {
  test.setTimeout(60_000 + ROUNDS * 30_000);
  const random = seedrandom.alea('kill');
  const tally = { tried: 0, shownSaved: 0 };
  // A long journal makes each write of the file long enough to be hit.
  writeFileSync(join(app.home, 'start.waybook'), campaignWithJournal(5000));
  await button(app.page, /^The Salt Road/).click();
  await goTo(app.page, 'Files');
  await rename(app.page, 'Step 0');
  await expect(saveStatus(app.page)).toHaveText('Saved');

  for (let round = 1; round <= ROUNDS; round++) {
    const before = tally.shownSaved;
    const playing = play(app.page, tally, seedrandom.alea(`play ${round}`)).catch(() => undefined);
    await expect.poll(() => tally.shownSaved, { intervals: [20] }).toBeGreaterThan(before);
    await sleep(random() * LONGEST_PLAY_MS);
    if (round % 3 === 0 && app.host === 'browser') {
      await app.killHost();
      await sleep(random() * 1000);
    }
    await app.kill();
    await playing;

    const page = await app.start();
    await goTo(page, 'Files');
    // The kill may have come between an undo and its redo, whose step has to be read from the store first.
    await page.keyboard.press('ControlOrMeta+Shift+z');
    await expect(button(page, /^Redo/)).toBeDisabled();
    const name = await nameField(page).inputValue();
    expect(Number(name.replace('Step ', '')), `round ${round}`).toBeGreaterThanOrEqual(tally.shownSaved);
    const exported = await app.savedFile(() => button(page, 'Export…').click());
    await expectOnDisk(app.home, name);
    const filed = readFileSync(campaignFiles(app.home)[0]!, 'utf8');
    expect(isDeepStrictEqual(contentOf(filed), contentOf(exported.text)), 'the file matches the store').toBe(
      true,
    );
    expect(existsSync(join(app.home, 'Damaged'))).toBe(false);
  }
  console.log(`${tally.shownSaved} steps survived ${ROUNDS} kills.`);
});
