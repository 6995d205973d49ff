import { describe, expect, it } from 'vitest';
import { firstSample } from '#shared/testing';
import { newDice, sum } from '#shared/core';
import type { Campaign } from '#shared/model';
import { forecast, precisionOf } from '#shared/views/forecast';
import { campaignOf } from '#shared/world';
import { BATCH, Pool, type Spawn } from './pool';
import { forecastIn } from './sampling';
import { type Order, server } from './tasks';

const whole = firstSample('pool');
const sample = campaignOf(whole);
const { signal } = new AbortController();

/** Workers that take turns at random and misreport their speed, with every message cloned as a real one's is. */
function erratic(seed: string, orders: Order[] = []): Spawn {
  const random = newDice(seed);
  return (onReply) => {
    const [serve, inbox] = [server(), [] as Order[]];
    function takeTurn(): void {
      if (random() > 0.25) return void setTimeout(takeTurn);
      const reply = serve(inbox.shift() as Order);
      if (reply) onReply(structuredClone('ms' in reply ? { ...reply, ms: 30 * random() } : reply));
    }
    return {
      postMessage(order) {
        orders.push(order);
        inbox.push(structuredClone(order));
        setTimeout(takeTurn);
      },
      terminate: () => undefined,
    };
  };
}

function withRations(rations: number): Campaign {
  return { ...sample, supplies: { ...sample.supplies, rations } };
}

describe('the pool', () => {
  it('hands out nothing during a pause, and finishes afterwards', async () => {
    const orders: Order[] = [];
    const pool = new Pool(1, erratic('pause', orders));
    pool.pause(1);
    const answer = forecastIn(pool, sample, { seed: 'pause', runs: 5, signal });
    for (let turn = 0; turn < 20; turn++) await Promise.resolve();
    expect(orders).toEqual([]);
    expect((await answer).runs).toBe(5);
  });

  it('stops at the first batch that is precise enough, with one answer however many workers there are', async () => {
    const sampling = { seed: 3, runs: 10_000, margin: 0.07, signal };
    const [alone, ...shared] = await Promise.all(
      [1, 2, 5].map((size) => forecastIn(new Pool(size, erratic(`${size}`)), sample, sampling)),
    );
    const runs = alone?.runs ?? 0;
    expect(shared).toEqual([alone, alone]);
    expect(runs % BATCH).toBe(0);
    expect(alone).toEqual(forecast(whole, { seed: 3, runs }));
    expect(alone && precisionOf(alone)).toBeLessThanOrEqual(0.07);
    expect(precisionOf(forecast(whole, { seed: 3, runs: runs - BATCH }))).toBeGreaterThan(0.07);
  });

  it('goes on from the runs that it has played, to the same answer', async () => {
    const [orders, campaign] = [[] as Order[], campaignOf(whole)];
    const pool = new Pool(2, erratic('again', orders));
    const answers = [];
    for (const runs of [20, 50, 50])
      answers.push(await forecastIn(pool, campaign, { seed: 4, runs, signal }));
    expect(sum(orders.map((order) => ('play' in order ? order.runs : 0)))).toBe(50);
    answers.push(await forecastIn(pool, campaign, { seed: 4, runs: 10, signal }));
    answers.push(await forecastIn(pool, campaign, { seed: 5, runs: 50, signal }));
    expect(answers).toEqual([
      ...[20, 50, 50, 10].map((runs) => forecast(whole, { seed: 4, runs })),
      forecast(whole, { seed: 5, runs: 50 }),
    ]);
  });

  it('keeps apart the campaigns that it plays at once, and sends each worker only what differs', async () => {
    const orders: Order[] = [];
    const pool = new Pool(2, erratic('apart', orders));
    const sampling = { seed: 1, runs: 30, signal };
    const both = await Promise.all([sample, withRations(0)].map((one) => forecastIn(pool, one, sampling)));
    expect(both[0]).toEqual(forecast(whole, sampling));
    expect(both[1]).toEqual(await forecastIn(new Pool(1, erratic('alone')), withRations(0), sampling));
    expect(both[1]).not.toEqual(both[0]);
    expect(orders.filter((order) => JSON.stringify(order).length > 200)).toHaveLength(2);
  });

  it('hands out no more of a job that is aborted, and goes on with the others', async () => {
    const [orders, unwanted] = [[] as Order[], new AbortController()];
    const pool = new Pool(2, erratic('abort', orders));
    let ordersBefore = 0;
    const dropped = forecastIn(pool, sample, { seed: 6, runs: 10_000, signal: unwanted.signal }, () => {
      ordersBefore = orders.length;
      unwanted.abort(new Error('Not wanted'));
    });
    const kept = forecastIn(pool, sample, { seed: 2, runs: 60, signal });
    await expect(dropped).rejects.toThrow('Not wanted');
    expect((await kept).runs).toBe(60);
    expect(orders.slice(ordersBefore)).not.toContainEqual(expect.objectContaining({ play: 1 }));
  });

  it('fails only the job that throws', async () => {
    const pool = new Pool(1, erratic('fault'));
    const sampling = { seed: 7, runs: 10, signal };
    const broken = { ...sample, party: null } as unknown as Campaign;
    const ends = await Promise.allSettled([broken, sample].map((one) => forecastIn(pool, one, sampling)));
    expect(ends.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
  });
});
