import type { Page } from '@playwright/test';
import { LONGEST_PICTURE_SIDE } from '#shared/model';
import { campaignWithJournal } from '../e2e/storage/helpers';
import { button, goTo } from '../e2e/support/play';
import { largeWorld } from '../shared/testing';
import { heapOf, withFile } from './clicks';
import { framesDuring, roam } from './frames';
import { atMost, median, percentile, type Row, timesAtMost } from './measure';

const OPENINGS = 5;

function drawn(page: Page): Promise<void> {
  return page
    .locator('[role=application][aria-busy=false][data-ground=painted]')
    .waitFor({ timeout: 120_000 });
}

/** From loading the page to the map drawn on the Travel screen. */
async function costOfOpening(page: Page): Promise<{ time: number; heap: number }> {
  await page.addInitScript(`window.drawn = new Promise((resolve) => {
    const watch = new MutationObserver(() => document.querySelector('[data-ground=painted][aria-busy=false]') && resolve(performance.now()));
    watch.observe(document, { subtree: true, attributeFilter: ['aria-busy'] });
  })`);
  const times: number[] = [];
  for (let opening = 0; opening < OPENINGS; opening++) {
    await page.reload();
    await drawn(page);
    times.push(await page.evaluate<number>('window.drawn'));
  }
  return { time: median(times), heap: await heapOf(page) };
}

async function roaming(page: Page, work: string): Promise<Row> {
  await button(page, 'Show the whole world').click();
  await drawn(page);
  const { held, working } = await framesDuring(page, () => roam(page));
  const beside = `median ${median(held).toFixed(1)} ms; ${percentile(working, 0.95).toFixed(1)} ms of processor time`;
  return atMost(`${work}, 95th percentile`, percentile(held, 0.95), 16, ' ms', beside);
}

function dropLargestPicture(page: Page): Promise<void> {
  return page.evaluate(`(async (side) => {
    const pen = new OffscreenCanvas(side, side).getContext('2d');
    for (let at = 0; at < 900; at++) {
      pen.fillStyle = 'hsl(' + at * 47 + ' 30% 60%)';
      pen.fillRect(((at % 30) * side) / 30, (Math.floor(at / 30) * side) / 30, side / 29, side / 29);
    }
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([await pen.canvas.convertToBlob({ type: 'image/jpeg' })], 'map.jpg', { type: 'image/jpeg' }));
    pen.canvas.width = 1;
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  })(${LONGEST_PICTURE_SIDE})`);
}

export async function benchMap(): Promise<Row[]> {
  const small = largeWorld({ columns: 200, rows: 125, places: 1000 });
  const tenth = await withFile(campaignWithJournal(0, small), costOfOpening);
  return withFile(campaignWithJournal(0, largeWorld()), async (page) => {
    const { time, heap } = await costOfOpening(page);
    const rows = [
      timesAtMost('Open and draw 250,000 hexes beside 25,000', time, tenth.time, 12, ' ms'),
      timesAtMost('Their renderer heaps', heap, tenth.heap, 12, ' MB'),
      await roaming(page, 'A frame of panning and zooming 250,000 hexes and 10,000 places on Travel'),
    ];
    await goTo(page, 'World', 'Map');
    rows.push(await roaming(page, 'The same on World'));
    await dropLargestPicture(page);
    await page
      .getByText(/on the picture/)
      .first()
      .waitFor({ timeout: 120_000 });
    await page.getByRole('application').press('v');
    return [...rows, await roaming(page, 'The same over a picture of 16,000 pixels a side')];
  });
}
