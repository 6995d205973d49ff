import type { Page } from '@playwright/test';
import { availableParallelism } from 'node:os';
import { campaignWithJournal } from '../e2e/storage/helpers';
import { sampleWithThreeWays } from '../shared/testing/three-ways';
import { timeClick, withFile } from './clicks';
import { atMost, median, type Row } from './measure';

const TRIALS = 5;
const ROUTES = '[role=dialog] [aria-label=Routes]';
const FINISHED = 'Chances are right to within 2 points';

/** From the click on Saltmere in "Go to…" until these words are painted beneath its three routes. */
async function timeUntil(page: Page, words: string): Promise<number[]> {
  const times = [];
  for (let trial = 0; trial < TRIALS; trial++) {
    await page.getByRole('option', { name: /^Lastlamp/ }).click();
    await page.locator(ROUTES).getByText('Chances are right').waitFor();
    times.push(await timeClick(page, page.getByRole('option', { name: /^Saltmere/ }), ROUTES, words));
    if ((await page.locator(ROUTES).getByText('a death').count()) !== 3)
      throw new Error('Three ways were not compared.');
  }
  return times;
}

export function benchChoices(): Promise<Row[]> {
  return withFile(campaignWithJournal(0, sampleWithThreeWays()), async (page) => {
    await page.keyboard.press('g');
    const [first, last] = [await timeUntil(page, 'within'), await timeUntil(page, FINISHED)];
    const row = (work: string, times: number[], limit: number): Row =>
      atMost(work, median(times), limit, ' ms', `slowest ${Math.round(Math.max(...times))} ms`);
    return [
      row('A first estimate for each of three ways, from the click', first, 150),
      row(`Three ways of three weeks compared to ±2 points, on ${availableParallelism()} cores`, last, 1000),
    ];
  });
}
