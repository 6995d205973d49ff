import { describe, expect, test } from 'vitest';
import { mustFind, sum } from '../../core';
import type { Disease } from '../../model';
import { USUAL_OUTBREAK } from '../../rules/outbreaks';
import { FEVER, type Game } from '../../testing';
import { goTo, pairAmong } from '../../testing/crossroads';
import { diseaseOdds } from '../patients';
import { marginOf } from './counts';
import { addLuck, blankSums, estimateOf } from './estimate';
import { forecast, Forecaster } from './forecast';
import { precisionOf, precisionWithHunger } from './precision';
import { summarise } from './summarise';
import { chanceOfDeath } from './summary';

function sumsOf(...kinds: [runs: number, befell: boolean, luck: number][]) {
  const sums = blankSums();
  for (const [runs, befell, luck] of kinds) for (let run = 0; run < runs; run++) addLuck(sums, befell, luck);
  return sums;
}

describe('a chance with the luck taken out', () => {
  test('is the true one where a single save decides it, however the dice fell', () => {
    // The save fails 1 time in 4, so a failure is 300 worse than its odds and a pass 100 better.
    const { chance, worth } = estimateOf(sumsOf([40, true, -300], [60, false, 100]));
    expect(chance).toBeCloseTo(0.25);
    expect(worth).toBe(400);
  });

  test('is the share seen where luck has nothing to do with it, or there is none', () => {
    const unrelated = sumsOf([30, true, -200], [10, true, 200], [45, false, -200], [15, false, 200]);
    expect(estimateOf(unrelated)).toEqual({ chance: 0.4, worth: 100 });
    expect(estimateOf(sumsOf([40, true, 0], [60, false, 0]))).toEqual({ chance: 0.4, worth: 100 });
  });

  test('is the share seen where the thing is too rare to judge by', () => {
    expect(estimateOf(sumsOf([3, true, -300], [97, false, 100]))).toEqual({ chance: 0.03, worth: 100 });
  });
});

test('the margin of a way covers its chance of being stuck, and of hunger where that is shown', () => {
  const game = pairAmong(['home', 'port', 12]);
  game.play(goTo('port'));
  const calm = forecast(game.whole, { runs: 200, seed: 1 });
  // Even odds, seen in 200 runs, are good to about 1.96 × √(¼ ÷ 200).
  expect(precisionOf({ ...calm, endings: { ...calm.endings, capped: 0.5 } })).toBeCloseTo(0.069, 2);
  const runsOut = { ...calm.runsOut, food: { ...calm.runsOut.food, chance: 0.5 } };
  expect(precisionWithHunger({ ...calm, runsOut })).toBeCloseTo(0.069, 2);
});

describe('the risks by which ways are compared', () => {
  const [SEEDS, RUNS] = [40, 150];
  const spreadOf = (chances: number[], exact: number): number =>
    Math.sqrt(sum(chances.map((chance) => (chance - exact) ** 2)) / chances.length);

  function expectSharperThanCounting(game: Game, exact: number, read): void {
    const all = Array.from({ length: SEEDS }, (_, seed) =>
      read(summarise(game.campaign, new Forecaster(game.campaign, seed, true).play(0, RUNS))),
    );
    const [counted, estimates] = [all.map(([share]) => share), all.map(([, estimate]) => estimate)];
    const chances = estimates.map(({ chance }) => chance);
    expect(spreadOf(chances, exact)).toBeLessThan(0.85 * spreadOf(counted, exact));
    // Of 40 that are each right 19 times in 20, six or more are wrong about once in 70.
    const wrong = estimates.filter(({ chance, worth }) => Math.abs(chance - exact) > marginOf(chance, worth));
    expect(wrong.length).toBeLessThan(6);
  }

  /** Ann and Bo, who save at +0, are both exposed to the fever at the end of half a day's walk. */
  function intoTheFever(changes: Partial<Disease>): Game {
    const game = pairAmong(['home', 'port', 12]);
    const outbreak = { ...USUAL_OUTBREAK, carriedOneIn: 0, raging: { days: 60, exposure: 100 } };
    Object.assign(mustFind(game.whole.world.places, 'port', 'place'), { kind: 'town', feeds: true });
    game.whole.library.diseases = [{ ...FEVER, outbreak, incubation: '2', ...changes }];
    game.campaign.protocols.keepApart = false;
    game.play(goTo('port'), { type: 'startOutbreak', placeId: 'port', diseaseId: 'fever', stage: 'raging' });
    return game;
  }
  const eitherOfTwo = (each: number): number => 1 - (1 - each) ** 2;

  test('come nearer the exact chance of illness than a count does, and are as sure as they say', () => {
    const [game, exact] = [intoTheFever({ dc: 6 }), eitherOfTwo(5 / 20)];
    expectSharperThanCounting(game, exact, (seen) => [seen.anyIllness, seen.risks.illness]);
  });

  test('do the same for the chance of a death', () => {
    const game = intoTheFever({ dc: 17, resistible: false });
    const exact = eitherOfTwo(diseaseOdds({ fortitude: 0, dc: 17, bedRest: true }).death);
    expectSharperThanCounting(game, exact, (seen) => [chanceOfDeath(seen), seen.risks.death]);
  });
});
