import type { Page } from '@playwright/test';
import { firstSample } from '#shared/testing';
import { campaignWithJournal } from '../e2e/storage/helpers';
import { saveStatus } from '../e2e/support/play';
import { heapOf, timeClick, timeReload, travelButton, withFile } from './clicks';
import { atMost, median, percentile, type Row, timesAtMost } from './measure';
import { played } from './played';

const CLICKS = 100;
const OPENINGS = 7;
const LONG_JOURNAL = 50_000;

/** Each day is undone and the dice moved on, so both journals see the same hundred days, prompts among them. */
async function timeTravel(page: Page): Promise<{ usual: number; slow: number }> {
  const times: number[] = [];
  for (let click = 0; click < CLICKS; click++) {
    times.push(await timeClick(page, travelButton(page), '[role=log]', ''));
    await page.getByRole('button', { name: /^Undo/ }).first().click();
    await page.keyboard.press('Control+k');
    await page.getByRole('dialog').getByRole('combobox').fill('7d6');
    await page.getByRole('option', { name: /Roll 7d6/ }).click();
    await saveStatus(page).getByText('Saved', { exact: true }).waitFor();
    await page.waitForTimeout(300);
  }
  return { usual: median(times), slow: percentile(times, 0.95) };
}

async function timeOpening(page: Page): Promise<number> {
  const times: number[] = [];
  for (let opening = 0; opening < OPENINGS; opening++) times.push(await timeReload(page));
  return median(times);
}

/** The slowest of several visits, each on a freshly loaded page and so with a worker still to start. */
async function timeFirstEstimate(page: Page): Promise<number> {
  const times: number[] = [];
  for (let visit = 0; visit < OPENINGS; visit++) {
    await page.reload();
    await page.waitForTimeout(2000);
    const link = page.getByRole('navigation').getByText('Forecast');
    times.push(await timeClick(page, link, '[aria-label=Verdict]', 'should reach'));
  }
  return Math.max(...times);
}

function withJournal<Result>(entries: number, measure: (page: Page) => Promise<Result>): Promise<Result> {
  return withFile(campaignWithJournal(entries), measure);
}

export async function benchScreen(): Promise<Row[]> {
  const fresh = await withJournal(0, async (page) => ({
    opening: await timeOpening(page),
    heap: await heapOf(page),
    estimate: await timeFirstEstimate(page),
  }));
  const short = await withJournal(500, timeTravel);
  const mapped = await withFile(
    campaignWithJournal(500, played(firstSample('long'), { type: 'layHexes' })),
    timeTravel,
  );
  const long = await withJournal(LONG_JOURNAL, async (page) => ({
    travel: await timeTravel(page),
    opening: await timeOpening(page),
    heap: await heapOf(page),
  }));
  return [
    atMost('First estimate on screen', fresh.estimate, 300, ' ms'),
    atMost(
      '“Travel a day” to painted and saved, 50,000 entries, 95th percentile',
      long.travel.slow,
      50,
      ' ms',
      `median ${Math.round(long.travel.usual)} ms`,
    ),
    timesAtMost('The same beside 500 entries', long.travel.slow, short.slow, 1.5, ' ms'),
    atMost(
      '“Travel a day” with a map, 500 entries, 95th percentile',
      mapped.slow,
      50,
      ' ms',
      `median ${Math.round(mapped.usual)} ms`,
    ),
    atMost('Open a campaign of 50,000 entries', long.opening, 1000, ' ms'),
    timesAtMost('The same beside a new campaign', long.opening, fresh.opening, 1.5, ' ms'),
    atMost('Renderer heap with it open', long.heap, 150, ' MB'),
    timesAtMost('The same beside a new campaign', long.heap, fresh.heap, 1.5, ' MB'),
  ];
}
