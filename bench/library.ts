import type { Page } from '@playwright/test';
import { campaignWithJournal } from '../e2e/storage/helpers';
import { button, field, goTo } from '../e2e/support/play';
import { withBestiary } from '../shared/testing/large';
import { timeAct, timeClick, withFile } from './clicks';
import type { Row } from './measure';
import { compare, pause, type Times, timeUndo, travelRound } from './side-by-side';

const LARGE = '3,000 creatures and 500 tables';
const LIST = '[role=listbox][aria-label=Creatures]';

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

export function benchLibrary(): Promise<Row[]> {
  // The sample gains one creature that no table brings, so that it has one to delete.
  return withFile(campaignWithJournal(0, withBestiary(1, 0)), (sample) =>
    withFile(campaignWithJournal(0, withBestiary()), async (large) => {
      const travel = await compare(sample, large, travelRound, LARGE);
      for (const page of [sample, large]) {
        await goTo(page, 'Encounters', 'Creatures');
        await page.getByRole('option', { name: 'Beast 0', exact: true }).click();
      }
      return [...travel, ...(await compare(sample, large, editingRound, LARGE))];
    }),
  );
}
