import type { Page } from '@playwright/test';
import { campaignWithJournal } from '../e2e/storage/helpers';
import { button, field, goTo } from '../e2e/support/play';
import { withBestiary } from '../shared/testing/large';
import { timeAct, timeClick, travelButton, withFile } from './clicks';
import { against, atMost, median, type Row } from './measure';

const ROUNDS = 15;
const LIST = '[role=listbox][aria-label=Creatures]';

type Times = Record<string, number>;

/** Long enough that the next click is not taken for half of a double click. */
const pause = (page: Page): Promise<void> => page.waitForTimeout(600);

async function timeUndo(page: Page, selector: string): Promise<number> {
  await pause(page);
  const time = await timeClick(page, button(page, /^Undo/), selector);
  await pause(page);
  return time;
}

async function travelRound(page: Page): Promise<Times> {
  const time = await timeClick(page, travelButton(page), '[role=log]');
  await timeUndo(page, '[role=log]');
  return { '“Travel a day”': time };
}

async function editingRound(page: Page): Promise<Times> {
  const name = field(page, 'Creature name');
  await name.fill('Beast 0, renamed');
  await pause(page);
  const edit = await timeAct(page, 'keydown', () => page.keyboard.press('Enter'), LIST);
  await timeUndo(page, LIST);
  await button(page, 'More for this creature').click();
  await pause(page);
  const deletion = await timeClick(page, page.getByRole('menuitem', { name: 'Delete' }), LIST);
  return { 'Edit a creature': edit, 'Delete a creature': deletion, 'Undo that': await timeUndo(page, LIST) };
}

/** The two windows take turns, so that other work on the machine slows both alike. */
async function compare(sample: Page, large: Page, round: (page: Page) => Promise<Times>): Promise<Row[]> {
  const rounds: [Times, Times][] = [];
  for (let count = 0; count < ROUNDS; count++) rounds.push([await round(sample), await round(large)]);
  return Object.keys(rounds[0]?.[0] ?? {}).map((work) => {
    const usual = (side: 0 | 1): number => median(rounds.map((times) => times[side][work] ?? NaN));
    const beside = against(usual(1), usual(0), ' ms');
    return atMost(`${work}, with 3,000 creatures and 500 tables`, usual(1) / usual(0), 1.5, '×', beside);
  });
}

export function benchLibrary(): Promise<Row[]> {
  // The sample gains one creature that no table brings, so that it has one to delete.
  return withFile(campaignWithJournal(0, withBestiary(1, 0)), (sample) =>
    withFile(campaignWithJournal(0, withBestiary()), async (large) => {
      const travel = await compare(sample, large, travelRound);
      for (const page of [sample, large]) {
        await goTo(page, 'Encounters', 'Creatures');
        await page.getByRole('option', { name: 'Beast 0', exact: true }).click();
      }
      return [...travel, ...(await compare(sample, large, editingRound))];
    }),
  );
}
