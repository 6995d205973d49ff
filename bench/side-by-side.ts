import type { Page } from '@playwright/test';
import { button } from '../e2e/support/play';
import { timeClick, travelButton } from './clicks';
import { median, type Row, timesAtMost } from './measure';

const ROUNDS = 15;

export type Times = Record<string, number>;

/** Long enough that the next click is not taken for half of a double click. */
export const pause = (page: Page): Promise<void> => page.waitForTimeout(600);

export async function timeUndo(page: Page, selector: string): Promise<number> {
  await pause(page);
  const time = await timeClick(page, button(page, /^Undo/), selector);
  await pause(page);
  return time;
}

export async function travelRound(page: Page): Promise<Times> {
  const time = await timeClick(page, travelButton(page), '[role=log]');
  await timeUndo(page, '[role=log]');
  return { '“Travel a day”': time };
}

/** The two windows take turns, so that other work on the machine slows both alike. */
export async function compare(
  sample: Page,
  large: Page,
  round: (page: Page) => Promise<Times>,
  what: string,
  limit = 1.5,
): Promise<Row[]> {
  const rounds: [Times, Times][] = [];
  for (let count = 0; count < ROUNDS; count++) rounds.push([await round(sample), await round(large)]);
  return Object.keys(rounds[0]?.[0] ?? {}).map((work) => {
    const usual = (side: 0 | 1): number => median(rounds.map((times) => times[side][work] ?? NaN));
    return timesAtMost(`${work}, with ${what}`, usual(1), usual(0), limit, ' ms');
  });
}
