import type { Page } from '@playwright/test';
import { firstSample } from '#shared/testing';
import type { WholeCampaign } from '#shared/model';
import { campaignWithJournal } from '../e2e/storage/helpers';
import { goTo } from '../e2e/support/play';
import { largeWorld } from '../shared/testing/large-world';
import { timeAct, timeReload, withFile } from './clicks';
import type { Row } from './measure';
import { played } from './played';
import { compare, pause, type Times, timeUndo, travelRound } from './side-by-side';

const LARGE = '250,000 hexes and 10,000 places';
const STATUS = '[aria-label="Save status"]';

/** Bound for a place about 200 miles off. */
function largestWorld(): WholeCampaign {
  const whole = largeWorld();
  const [start, ...others] = whole.world.places.flatMap(({ id, onMap, feeds }) =>
    onMap && feeds ? { id, ...onMap } : [],
  );
  const goal = start && others.find(({ x, y }) => Math.abs(Math.hypot(x - start.x, y - start.y) - 200) < 20);
  if (!goal) throw new Error('No place is about 200 miles off.');
  return played(whole, { type: 'goTo', placeId: goal.id });
}

async function openingRound(page: Page): Promise<Times> {
  const time = await timeReload(page);
  // What one window still has to draw must not count against the other.
  await page.waitForTimeout(1000);
  return { Opening: time };
}

async function strokeRound(page: Page): Promise<Times> {
  const box = await page.getByRole('application').boundingBox();
  if (!box) throw new Error('The map is not on screen.');
  const { x, y, width, height } = box;
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 60, y + height / 2 + 20, { steps: 4 });
  await pause(page);
  const time = await timeAct(page, 'pointerup', () => page.mouse.up(), STATUS);
  await timeUndo(page, STATUS);
  return { 'A brush stroke': time };
}

export function benchWorld(): Promise<Row[]> {
  return withFile(campaignWithJournal(0, largestWorld()), async (large) => [
    ...(await withFile(campaignWithJournal(0), async (sample) => [
      ...(await compare(sample, large, openingRound, LARGE, 2)),
      ...(await compare(sample, large, travelRound, LARGE)),
    ])),
    ...(await withFile(
      campaignWithJournal(0, played(firstSample('long'), { type: 'layHexes' })),
      async (sample) => {
        for (const page of [sample, large]) {
          await goTo(page, 'World', 'Map');
          await page.getByRole('application').press('j');
        }
        return compare(sample, large, strokeRound, LARGE);
      },
    )),
  ]);
}
