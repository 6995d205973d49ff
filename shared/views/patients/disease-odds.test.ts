import { describe, expect, test } from 'vitest';
import { DAY, newDice } from '../../core';
import { RULESET_IDS } from '../../model/sheet';
import { runClock } from '../../play';
import { FEVER, type Game, walker } from '../../testing';
import { FAIL, fallIll, giveLevels, nights, onTheRoad, PASS, until } from '../../testing/ailing';
import { diseaseOdds } from './disease-odds';
import { type Care, prognosisOf } from './prognosis';

test.each([
  [0, false, false, 0.27647515, 5.3529195],
  [0, false, true, 0.4970454882, 7.2648985041],
  [0, true, false, 0.038195032, 3.819536629],
  [0, true, true, 0.0880151838, 5.2944908592],
  [2, false, false, 0.1213056, 4.580096],
  [2, false, true, 0.2576128822, 6.4958872808],
  [2, true, false, 0.0060775763, 3.1121025647],
  [2, true, true, 0.0132231084, 3.9509621637],
  [5, false, false, 0.0231467467, 3.5791808867],
  [5, false, true, 0.0533426098, 4.8506411731],
  [5, true, false, 0.0001796192, 2.507525302],
  [5, true, true, 0.0002990113, 2.8253850135],
])('Fortitude +%i against DC 15, bed rest %s, in a row %s', (fortitude, bedRest, inARow, death, expected) => {
  const odds = diseaseOdds({ fortitude, dc: 15, bedRest, inARow });
  expect(odds.death).toBeCloseTo(death, 9);
  expect(odds.nights).toBeCloseTo(expected, 9);
});

test('a save that cannot be failed cures in two nights, and one that cannot be passed kills in six', () => {
  expect(diseaseOdds({ fortitude: 14, dc: 15, inARow: true })).toEqual({ death: 0, nights: 2 });
  expect(diseaseOdds({ fortitude: 0, dc: 25 })).toEqual({ death: 1, nights: 6 });
});

test('one save from either end, the odds are those of that save', () => {
  const brink = { fortitude: 0, dc: 15, levels: 3, heldLevels: 2, successes: 1 };
  expect(diseaseOdds(brink)).toEqual({ death: 0.7, nights: 1 });
  // Under Willpower d20 only a 5 or less is rerolled: 0.3 + 0.25 × 0.3 passes.
  expect(diseaseOdds({ ...brink, ruleset: 'willpower', bedRest: true }).death).toBeCloseTo(0.625, 12);
});

function oddsUnder(game: Game, { bedRest, medicine }: Care) {
  const ash = game.who('Ash');
  const { courses } = prognosisOf(game.campaign, ash, ash.illnesses[0]!);
  return courses.find((course) => course.bedRest === bedRest && course.medicine === medicine)!;
}

const RUNS = 1500;

/** Plays the disease out with the real clock, once for each seed. */
function playOut(game: Game, { bedRest, medicine }: Care) {
  let deaths = 0;
  const lengths = Array.from({ length: RUNS }, (_, seed) => {
    const campaign = structuredClone(game.campaign);
    campaign.protocols.giveMedicine = medicine;
    const play = {
      campaign,
      random: newDice(seed),
      journal: undefined,
      montage: true,
      running: true,
      legsToLeave: null,
    };
    const ash = campaign.party[0]!;
    let days = 0;
    for (; ash.illnesses.length > 0 && !ash.death; days++) {
      campaign.passage = {
        until: campaign.clock + DAY,
        activity: bedRest ? 'rest' : 'travel',
        untilEvent: false,
        held: false,
      };
      runClock(play);
    }
    deaths += Number(ash.death !== null);
    return days;
  });
  const mean = lengths.reduce((sum, days) => sum + days) / RUNS;
  const variance = lengths.reduce((sum, days) => sum + (days - mean) ** 2, 0) / RUNS;
  return { death: deaths / RUNS, nights: mean, nightsError: Math.sqrt(variance / RUNS) };
}

/** Within four standard errors. */
function expectAgreement(game: Game, care: Care) {
  const [exact, played] = [oddsUnder(game, care), playOut(game, care)];
  expect(Math.abs(played.death - exact.death)).toBeLessThan(
    4 * Math.sqrt((exact.death * (1 - exact.death)) / RUNS),
  );
  expect(Math.abs(played.nights - exact.nights)).toBeLessThan(4 * played.nightsError);
}

const PUSH_ON = { bedRest: false, medicine: false };
const BOTH = { bedRest: true, medicine: true };

describe.each(RULESET_IDS)('a patient’s odds under %s', (ruleset) => {
  function ill() {
    const game = onTheRoad(ruleset);
    fallIll(game);
    return game;
  }

  test('from full health they are the plain odds, and the engine’s own runs agree', () => {
    const game = ill();
    expect(oddsUnder(game, PUSH_ON).death).toBeCloseTo(0.27647515, 9);
    expectAgreement(game, PUSH_ON);
  });

  test.each([PUSH_ON, BOTH])(
    'they agree with the engine in mid-course, with everything at once: %o',
    (care) => {
      const game = ill();
      game.play(
        { type: 'setRules', changes: { successesInARow: true, exhaustionHasEffects: true } },
        { type: 'shelve', diseases: [{ ...FEVER, dc: 17, medicineBonus: 5 }] },
      );
      nights(game, FAIL, FAIL, PASS);
      until(game, 9);
      giveLevels(game, 3);
      game.play({ type: 'setSupplies', changes: { medicine: 2 } });
      expectAgreement(game, care);
    },
  );

  test('they agree with the engine for a survivor with a level that the heat holds', () => {
    const game = ill();
    game.play(
      {
        type: 'setRules',
        changes: { figures: { heatMarching: 14_400, heatAtRest: 14_400 } },
      },
      { type: 'setScene', changes: { temperature: 'heat' } },
      { type: 'setSurvived', who: 'Ash', diseaseId: 'fever', survived: true },
      ...[1, 2, 3].map(() => ({
        type: 'addExhaustion' as const,
        who: 'Ash',
        level: { cause: 'heat' as const, diseaseId: null },
      })),
    );
    expectAgreement(game, PUSH_ON);
  });

  test('on the brink, today’s march rules out bed rest, and a dose counts only if there is one', () => {
    const game = ill();
    nights(game, PASS, FAIL, FAIL, FAIL, FAIL, FAIL);
    const deaths = () =>
      [PUSH_ON, { bedRest: true, medicine: false }, { bedRest: false, medicine: true }].map((care) =>
        Number(oddsUnder(game, care).death.toFixed(9)),
      );
    expect(deaths()).toEqual([0.7, ruleset === 'proficiency' ? 0.49 : 0.625, 0.7]);
    until(game, 9);
    game.play({ type: 'setSupplies', changes: { medicine: 1 } });
    expect(deaths()).toEqual([0.7, 0.7, 0.6]);
  });

  test('a patient who is left in camp is counted on bed rest, with their own group’s medicine', () => {
    const game = ill();
    const given = () => prognosisOf(game.campaign, game.who('Ash'), game.who('Ash').illnesses[0]).given;
    game.play(
      { type: 'setSupplies', changes: { medicine: 3 } },
      { type: 'setProtocols', changes: { giveMedicine: true } },
    );
    expect(given()).toEqual({ bedRest: false, medicine: true });
    game.whole.party.push(walker('Nurse', {}, game.whole.ruleset));
    game.play({ type: 'split', who: ['Ash'], stores: { medicine: 0 } });
    game.groupId = game.who('Ash').groupId;
    expect(given()).toEqual({ bedRest: true, medicine: false });
  });

  test('rest removes an ordinary level before the save, unless the save is already waiting', () => {
    const game = ill();
    nights(game, PASS, FAIL, FAIL, FAIL, FAIL);
    giveLevels(game, 1);
    expect(oddsUnder(game, PUSH_ON).death).toBeCloseTo(0.7 ** 2, 12);
    until(game, 6);
    giveLevels(game, 1);
    expect(oddsUnder(game, PUSH_ON)).toMatchObject({ death: 0.7, nights: 1 });
  });
});
