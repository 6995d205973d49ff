import type { Page } from '@playwright/test';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** These are in microseconds. `tdur` leaves out any time for which the thread was kept waiting. */
  ts: number;
  dur?: number;
  tdur?: number;
}

/** For each frame drawn during `act`, the milliseconds of every task on the main thread since the frame before. */
export async function framesDuring(
  page: Page,
  act: () => Promise<void>,
): Promise<{ held: number[]; working: number[] }> {
  const session = await page.context().newCDPSession(page);
  const events: TraceEvent[] = [];
  session.on('Tracing.dataCollected', ({ value }) =>
    value.forEach((event) => events.push(event as unknown as TraceEvent)),
  );
  const includedCategories = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];
  await session.send('Tracing.start', { traceConfig: { includedCategories } });
  await act();
  await Promise.all([
    new Promise((done) => session.once('Tracing.tracingComplete', done)),
    session.send('Tracing.end'),
  ]);

  const main = events.find(({ name }) => name === 'FireAnimationFrame');
  const own = events
    .filter(({ pid, tid }) => pid === main?.pid && tid === main.tid)
    .sort((a, b) => a.ts - b.ts);
  const drawn = own.filter(({ name }) => name === 'FireAnimationFrame').map(({ ts }) => ts);
  const frames = { held: [] as number[], working: [] as number[] };
  let [held, working] = [0, 0];
  for (const { name, ts, dur = 0, tdur = 0 } of own) {
    if (name !== 'RunTask') continue;
    [held, working] = [held + dur, working + tdur];
    if (!drawn.some((at) => at >= ts && at <= ts + dur)) continue;
    frames.held.push(held / 1000);
    frames.working.push(working / 1000);
    [held, working] = [0, 0];
  }
  return frames;
}

/** Wheels in from the whole map to a few hexes and out again, with a drag at every fifth turn. */
export async function roam(page: Page): Promise<void> {
  const box = await page.getByRole('application').boundingBox();
  if (!box) throw new Error('No map is on screen.');
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  for (let turn = 0; turn < 70; turn++) {
    await page.mouse.move(x, y);
    await page.mouse.wheel(0, turn < 35 ? -90 : 90);
    if (turn % 5 !== 4) continue;
    const way = turn % 2 ? 1 : -1;
    await page.mouse.down();
    await page.mouse.move(x + way * 200, y + way * 90, { steps: 20 });
    await page.mouse.up();
  }
}
