import type { Page } from '@playwright/test';
import { firstSample } from '#shared/testing';
import { blankRow } from '#shared/rules/tables';
import { campaignWithJournal } from '../e2e/storage/helpers';
import { field } from '../e2e/support/play';
import { timeAct, timeClick, travelButton, withFile } from './clicks';
import { atMost, median, percentile, type Row } from './measure';

const ODDS = '[aria-label="How it would go"]';
const ROUNDS = 4;

/** The first is timed from “Travel a day”, with no worker yet. The rest are from typing another count. */
async function timeOdds(page: Page): Promise<{ first: number; later: number[] }> {
  const first = await timeClick(page, travelButton(page), ODDS, 'someone');
  const later: number[] = [];
  for (let round = 0; round < ROUNDS; round++)
    for (const count of '47586') {
      await field(page, 'How many: Wolf').selectText();
      await page.waitForTimeout(300);
      later.push(await timeAct(page, 'keydown', () => page.keyboard.press(count), ODDS, 'someone'));
    }
  return { first, later };
}

export async function benchFights(): Promise<Row[]> {
  const campaign = structuredClone(firstSample(1));
  const rows = [blankRow(1, 4, { text: 'Wolves', creatures: [{ creatureId: 'wolf', count: '6' }] })];
  for (const table of campaign.library.tables) Object.assign(table, { die: '1d4', rows });
  const { first, later } = await withFile(campaignWithJournal(0, campaign), timeOdds);
  const beside = `median ${Math.round(median(later))} ms; ${Math.round(first)} ms for the first, with the day’s travel`;
  return [
    atMost('An encounter’s odds in its prompt, 95th percentile', percentile(later, 0.95), 100, ' ms', beside),
  ];
}
