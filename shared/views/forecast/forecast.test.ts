import { campaignOf, wholeOf } from '../../world';
import fc from 'fast-check';
import { freeze } from 'immer';
import { describe, expect, test } from 'vitest';
import { newDice, resumeDice, timeOn } from '../../core';
import { blankRow } from '../../rules/tables';
import { applySoundly, firstSample, Game, newGame, walker } from '../../testing';
import { evenings, sampleUnder } from '../../testing/random-play';
import { stop } from '../../testing/route';
import { marginOf } from './counts';
import { forecast, Forecaster } from './forecast';
import { HORIZON_DAYS, planJourney } from './plan';
import { copyForPlay } from './copy';
import { playOut, startingPoint } from './play-out';
import { summarise } from './summarise';
import { mergeTallies } from './tally';

const four = () => ['A', 'B', 'C', 'D'].map((name) => walker(name));

describe('a run', () => {
  function expectToEndLikeAMontage(campaign) {
    // The montage is of this group alone, so no other shares its fares.
    const start = { ...startingPoint(campaignOf(campaign)), fareShares: null };
    const montage = applySoundly(wholeOf({ ...start, world: campaign.world }), {
      type: 'montage',
      settlesFights: true,
      stopForReminders: false,
    });
    if ('refusal' in montage) return false;
    const random = resumeDice(campaign.dice);
    // Frozen, so that writing to anything that runs share would throw.
    const run = playOut(copyForPlay(freeze(structuredClone(start), true)), random, HORIZON_DAYS);
    // A run leaves the world out, and so learns nothing of it. Nor does it draw a lost group's map for the players.
    const { world, known, lost } = campaignOf(montage.campaign);
    run.lost &&= { ...run.lost, sketch: lost?.sketch, countryIds: lost?.countryIds };
    expect(world.traps).toEqual(expect.arrayContaining(run.world.traps));
    expect(wholeOf({ ...run, world, known, dice: random.state() })).toEqual(montage.campaign);
    return true;
  }

  test.each(['proficiency', 'willpower'])('ends like a montage from the same dice state (%s)', (ruleset) => {
    for (let seed = 0; seed < 4; seed++)
      expect(expectToEndLikeAMontage(sampleUnder(ruleset, seed))).toBe(true);
  });

  test('does so from any state of play, open prompts included', () => {
    let compared = 0;
    fc.assert(
      fc.property(evenings, ({ start, moves }) => {
        let campaign = start();
        for (const move of moves.slice(0, 25))
          campaign = applySoundly(campaign, move(campaign)).campaign ?? campaign;
        if (expectToEndLikeAMontage(campaign)) compared++;
      }),
      { seed: 11, numRuns: 15, endOnFailure: true },
    );
    expect(compared).toBeGreaterThan(7);
  });
});

describe('a forecast', () => {
  test('is the same for the same seed, whatever the campaign’s own dice, and leaves them alone', () => {
    const campaign = freeze(firstSample(1), true);
    const first = forecast(campaign, { runs: 100, seed: 'a' });
    expect(forecast({ ...campaign, dice: newDice('other').state() }, { runs: 100, seed: 'a' })).toEqual(
      first,
    );
    expect(forecast(campaign, { runs: 100, seed: 'b' })).not.toEqual(first);
  });

  test('is the same however its runs are shared out, sent and merged', () => {
    const campaign = campaignOf(firstSample(1));
    const parts = [
      [20, 40],
      [0, 1],
      [1, 19],
    ].map(([first, runs]) => structuredClone(new Forecaster(campaign, 5).play(first, runs)));
    expect(summarise(campaign, parts.reduce(mergeTallies))).toEqual(
      forecast(firstSample(1), { runs: 60, seed: 5 }),
    );
  });

  test('of a journey without chance is certain', () => {
    // 200 miles at 25 a day arrive on day 8 after seven meals for four; 20 rations last five.
    const game = newGame({ party: four(), rations: 20, legs: [{ miles: 100 }, { miles: 100 }] });
    expect(forecast(game.whole, { runs: 20, seed: 1 })).toMatchObject({
      endings: { arrived: 1, lost: 0, capped: 0 },
      arrival: { days: [{ day: 8, chance: 1 }], likely: 8 },
      runsOut: {
        food: { chance: 1, day: 6, legs: [{ index: 1, chance: 1 }] },
        water: { chance: 0, day: null },
      },
      rationsForSafety: 28,
      anyDeath: 0,
      legs: [{ levels: 0 }, { levels: 4 }],
      mostDangerousLeg: 1,
    });
  });

  test('expects as many encounters as the checks and the table give', () => {
    // Eight days' march has seven nights and six whole days, with 9 hours in 12 of the first and 11 of the last.
    const game = newGame({ party: four(), legs: [{ miles: 200, checksPerDay: 2, dayTableId: 'wild' }] });
    const rows = [blankRow(1, 80, { quiet: true }), blankRow(81, 100, { text: 'Wolves' })];
    game.campaign.library.tables.push({ id: 'wild', name: 'Wild', die: '1d100', rows });
    expect(forecast(game.whole, { runs: 3000, seed: 1 }).encounters.mean).toBeCloseTo(
      (13 + 20 / 12) * 0.2,
      1,
    );
  });

  test.each([
    { inARow: false, death: 0.27647515 },
    { inARow: true, death: 0.4970454882 },
  ])('of a lone patient agrees with the exact odds (in a row: $inARow)', ({ inARow, death }) => {
    const game = newGame({ party: [walker('Ash')], legs: [{ miles: 1000 }] });
    game.play(
      { type: 'setRules', changes: { successesInARow: inARow } },
      { type: 'exposeToDisease', who: ['Ash'], diseaseId: 'fever', save: false },
    );
    const { characters, endings } = forecast(game.whole, { runs: 4000, seed: 1 });
    expect(Math.abs(characters[0].death - death)).toBeLessThan(marginOf(death, 4000));
    expect(characters[0].causes).toEqual([{ cause: 'Fever', chance: characters[0].death }]);
    expect(endings.lost).toBe(characters[0].death);
  });

  test('names rations that do make the sample 95% safe from hunger, and no more than it takes', () => {
    const game = new Game(firstSample(1));
    game.play({ type: 'setProtocols', changes: { forage: false } });
    const { rationsForSafety } = forecast(game.whole, { runs: 400, seed: 1 });
    const hungerWith = (rations) => {
      game.play({ type: 'setSupplies', changes: { rations } });
      return forecast(game.whole, { runs: 400, seed: 1 }).runsOut.food.chance;
    };
    expect(hungerWith(rationsForSafety)).toBeLessThanOrEqual(0.05);
    expect(hungerWith(rationsForSafety - 1)).toBeGreaterThan(0.05);
  });

  test('caps a journey that cannot end, and says so', () => {
    const game = newGame({ party: four(), legs: [{ miles: 100, climateId: 'storm' }] });
    const storm = [{ name: 'Storm', pace: 0, temperature: 'mild', weight: 1 }];
    const seasons = { spring: storm, summer: storm, autumn: storm, winter: storm };
    game.campaign.library.climates.push({ id: 'storm', name: 'Storm', seasons });
    expect(forecast(game.whole, { runs: 5, seed: 1 })).toMatchObject({
      endings: { capped: 1 },
      arrival: null,
    });
  });

  test.each([0, 1.5, NaN, 1e7])('refuses %s runs', (runs) => {
    expect(() => forecast(firstSample(1), { runs, seed: 1 })).toThrow(/1 to 1000000 runs/);
  });
});

describe('the plan', () => {
  test('gives the arrival, the needs, the fares and where things run out', () => {
    const transport = { name: 'Barge', pace: 50, fare: 12, feeds: true, shelters: false };
    const legs = [{ miles: 50 }, { miles: 75, dry: true, to: stop('Quay') }, { miles: 100, transport }];
    const game = newGame({ party: four(), rations: 18, legs });
    game.play({ type: 'setSupplies', changes: { water: 4, purse: 12 } });
    // Five evenings on foot, two of them out on the dry leg; then two days aboard.
    expect(planJourney(game.campaign)).toMatchObject({
      arrivesAt: timeOn(7, 16),
      reached: [timeOn(2, 16), timeOn(5, 16), timeOn(7, 16)],
      needed: { food: 20, water: 8 },
      short: { food: 2, water: 4 },
      runsOut: {
        food: { at: timeOn(5, 18), miles: 125 },
        water: { at: timeOn(4, 18), miles: 100, legIndex: 1 },
      },
      fares: 12,
    });
  });

  test('names the leg whose fare a purchase on the way has eaten into', () => {
    const transport = { name: 'Barge', pace: 50, fare: 12, feeds: true, shelters: false };
    const legs = [{ to: stop('Market', { rationsToBuy: 5 }) }, {}, { transport }];
    const game = newGame({ party: four(), legs });
    game.play({ type: 'setSupplies', changes: { purse: 16 } });
    expect(planJourney(game.campaign).unpaidLeg).toBe(2);
    game.play({ type: 'setSupplies', changes: { purse: 17 } });
    expect(planJourney(game.campaign).unpaidLeg).toBeNull();
  });

  test('has no arrival when nobody travels', () => {
    expect(planJourney(newGame({ legs: [{}] }).campaign).arrivesAt).toBeNull();
  });
});

describe('adopting a choice', () => {
  const caravan = { name: 'Caravan', pace: 40, fare: 0, feeds: true, shelters: false };

  test.each([
    [{ kind: 'rest', days: 3 }, 11],
    [{ kind: 'ride' }, 4],
    [{ kind: 'transport', transport: caravan }, 5],
  ])('%o moves the arrival from day 8 to day %i', (choice, day) => {
    const game = newGame({ party: four(), legs: [{ miles: 200 }] });
    game.play({ type: 'gainOrLose', purse: 160 }, { type: 'adopt', choice });
    expect(planJourney(game.campaign).arrivesAt).toBe(timeOn(day, 16));
  });

  test('to buy is paid from the purse', () => {
    const game = newGame({ rations: 0 });
    game.play({ type: 'setSupplies', changes: { purse: 35 } });
    game.play(
      { type: 'adopt', choice: { kind: 'food', rations: 10 } },
      { type: 'adopt', choice: { kind: 'medicine', doses: 2 } },
    );
    expect(game.campaign.supplies).toMatchObject({ rations: 10, medicine: 2, purse: 5 });
  });
});
