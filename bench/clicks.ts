import type { Locator, Page } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { App } from '../e2e/support/app';
import { button } from '../e2e/support/play';

export const travelButton = (page: Page): Locator => button(page, 'Travel a day');

/**
 * Times a real click or key in the page itself. It ends when both have happened: a frame has been drawn in which
 * `selector` has changed and holds `text`, and the store has committed. The script is a string so that the
 * compiler's helpers stay out of the page.
 */
export async function timeAct(
  page: Page,
  event: 'pointerup' | 'keydown',
  act: () => Promise<void>,
  selector: string,
  text = '',
): Promise<number> {
  await page.evaluate(`void (window.timed = new Promise((resolve) => {
    const read = (selector) => document.querySelector(selector)?.textContent ?? '';
    const shown = () => read(${JSON.stringify(selector)});
    const before = shown();
    const once = (holds) => new Promise((done) => {
      if (holds()) return done();
      const watch = new MutationObserver(() => holds() && done(watch.disconnect()));
      watch.observe(document.body, { subtree: true, childList: true, characterData: true });
    });
    addEventListener('${event}', async ({ timeStamp }) => {
      await once(() => shown() !== before && shown().includes(${JSON.stringify(text)}));
      const painted = new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      await Promise.all([painted, once(() => read('[aria-label="Save status"]') === 'Saved')]);
      resolve(performance.now() - timeStamp);
    }, { capture: true, once: true });
  }))`);
  await act();
  return page.evaluate<number>('window.timed');
}

export function timeClick(page: Page, target: Locator, selector: string, text = ''): Promise<number> {
  // A hand rests on the button for a moment before it lets go.
  return timeAct(page, 'pointerup', () => target.click({ delay: 60 }), selector, text);
}

/** From the start of loading the page to the Travel screen. */
export async function timeReload(page: Page): Promise<number> {
  await page.addInitScript(`window.opened ??= new Promise((resolve) => {
    const watch = new MutationObserver(() => {
      if (![...document.querySelectorAll('button')].some((button) => button.textContent.includes('Travel a day'))) return;
      watch.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    watch.observe(document, { subtree: true, childList: true });
  })`);
  await page.reload();
  const time = await page.evaluate<number>('window.opened');
  await page.waitForTimeout(500);
  return time;
}

export async function heapOf(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  return (await session.send('Runtime.getHeapUsage')).usedSize / 2 ** 20;
}

/** Starts the app on a campaign file with this text. */
export async function withFile<Result>(
  text: string,
  measure: (page: Page, app: App) => Promise<Result>,
): Promise<Result> {
  const app = new App();
  try {
    const file = join(app.scratch, 'bench.waybook');
    writeFileSync(file, text);
    const page = await app.start(file);
    await travelButton(page).waitFor({ timeout: 300_000 });
    // The import's own file and backup are written first.
    await page.waitForTimeout(5000);
    return await measure(page, app);
  } finally {
    await app.dispose();
  }
}
