import { firstSample } from '#shared/testing';
import { itemAt, mustFind, newDice } from '#shared/core';
import type { WholeCampaign } from '#shared/model';
import { forecast, Forecaster, type Tally } from '#shared/views/forecast';
import { campaignOf } from '#shared/world';
import { seedOfRun } from '../shared/views/forecast/forecast';
import { against, atLeast, atMost, medianTime, millisecondsOf, type Row, timesAtMost } from './measure';
import { played } from './played';

const RUNS = 10_000;
/** In milliseconds: what 0.1.0 took on the machine of docs/performance.md, with no fights to settle. */
const FIRST_RELEASE = 1500;
/** `apply` is too slow to play them all, so its time for these is scaled up. */
const RUNS_THROUGH_APPLY = 300;

function throughApply(campaign: WholeCampaign): void {
  for (let run = 0; run < RUNS_THROUGH_APPLY; run++) {
    const dice = newDice(seedOfRun(1, run)).state();
    played({ ...campaign, dice }, { type: 'montage', stopForReminders: false, settlesFights: true });
  }
}

/** The same ways so many times over, with food and money for all of it, so that the party lives to walk them. */
function repeated(times: number): WholeCampaign {
  const whole = firstSample(1);
  const { world, journey, supplies } = campaignOf(whole);
  const [ways, stretches] = [world.ways.slice(), journey.ahead.slice()];
  for (let lap = 1; lap < times; lap++) {
    const ofLap = (id: string): string => `${id} ${lap}`;
    const start = itemAt(world.places, world.places.length - 1).id;
    for (const [index, way] of ways.entries()) {
      const [id, toId] = [ofLap(way.id), ofLap(way.toId)];
      world.places.push({ ...mustFind(world.places, way.toId, 'place'), id: toId });
      world.ways.push({ ...way, id, fromId: index === 0 ? start : ofLap(way.fromId), toId });
      const { nights, rationsToBuy } = itemAt(stretches, index);
      journey.ahead.push({ id, wayId: id, toId, nights, rationsToBuy });
    }
  }
  Object.assign(supplies, { rations: 400 * times, purse: 1000 * times });
  whole.rules.overloadSlows = false;
  return whole;
}

function heapHolding(tally: Tally): number {
  if (!gc) throw new Error('Run with --expose-gc.');
  gc();
  return tally.runs > 0 ? process.memoryUsage().heapUsed / 2 ** 20 : 0;
}

export function benchForecast(): Row[] {
  const sample = firstSample(1);
  const timeOf = (campaign: WholeCampaign, runs: number, times: number): number =>
    medianTime(times, () => forecast(campaign, { runs, seed: 1 }));
  const cold = timeOf(sample, RUNS, 1);
  const warm = timeOf(sample, RUNS, 5);
  const tenfold = timeOf(sample, RUNS * 10, 1);
  const [short, long] = [timeOf(repeated(1), 3000, 3), timeOf(repeated(10), 3000, 3)];
  const forecaster = new Forecaster(campaignOf(sample), 1);
  const [heap, heapTenfold] = [
    heapHolding(forecaster.play(0, RUNS)),
    heapHolding(forecaster.play(0, RUNS * 10)),
  ];
  // Last, because drafts passing through the rules would slow the plain runs that follow.
  const applied = (millisecondsOf(() => throughApply(sample)) * RUNS) / RUNS_THROUGH_APPLY;
  return [
    atMost('10,000 journeys of the sample, first call', cold, FIRST_RELEASE, ' ms'),
    atMost('10,000 journeys of the sample, warm', warm, FIRST_RELEASE, ' ms'),
    atLeast('Faster than the same through `apply`', applied / warm, 10, '×', against(warm, applied, ' ms')),
    timesAtMost('Ten times the runs', tenfold, warm, 12, ' ms'),
    timesAtMost('Ten times the route', long, short, 12, ' ms'),
    timesAtMost('Heap after ten times the runs', heapTenfold, heap, 1.05, ' MB'),
  ];
}
