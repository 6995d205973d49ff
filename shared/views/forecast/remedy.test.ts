import { describe, expect, test } from 'vitest';
import { timeOn } from '../../core';
import { blankRow } from '../../rules/tables';
import { firstSample, Game, newGame, walker } from '../../testing';
import { stop } from '../../testing/route';
import { wholeOf } from '../../world';
import { forecast } from './forecast';
import { comeToTheSame, likelyDayOf } from './plans';
import { isSafe, searchForRemedy } from './remedy';

const RUNS = 10;
const forecastOf = (campaign, runs = RUNS) => forecast(wholeOf(campaign), { runs, seed: 1 });

function adviceFor({ campaign }) {
  const search = searchForRemedy(campaign);
  let step = search.next();
  while (!step.done) step = search.next(step.value.campaigns.map((tried) => forecastOf(tried)));
  return step.value;
}

/** Two days of road and ten of desert, so twelve days' march and eleven suppers for four. They have no water. */
function thirsty(purse = 500) {
  const party = ['A', 'B', 'C', 'D'].map((name) => walker(name));
  const legs = [{ miles: 50 }, { name: 'The White Waste', miles: 250, dry: true }];
  const game = newGame({ party, rations: 44, legs });
  game.play({ type: 'setSupplies', changes: { water: 0, waterskins: 0, purse } });
  return game;
}

describe('a party that will die of thirst', () => {
  const doomed = forecastOf(thirsty().campaign);

  test('is told of what, where and when, and given no day of arrival', () => {
    expect(doomed.losses).toMatchObject([{ cause: 'thirst', chance: 1, legIndex: 1 }]);
    // The last water is at the desert's edge on day 3, and 1d4 a day takes 10 Endurance in three to six days.
    expect(doomed.losses[0].day).toBeGreaterThanOrEqual(6);
    expect(doomed.losses[0].day).toBeLessThanOrEqual(9);
    expect(likelyDayOf(doomed)).toBeNull();
  });

  test('is told to carry the rations for the whole way', () => {
    expect(doomed.rationsForSafety).toBeGreaterThanOrEqual(44);
  });

  test('is still shown the hunger, encounters and illness beyond its death', () => {
    const party = [walker('Ash')];
    const legs = [
      { miles: 250, dry: true },
      { miles: 100, checksPerDay: 2, dayTableId: 'bog' },
    ];
    const game = newGame({ party, rations: 11, legs });
    game.play({ type: 'setSupplies', changes: { water: 0, waterskins: 0 } });
    const exposure = { to: 'disease', id: 'fever', who: 'all' };
    const rows = [blankRow(1, 6, { text: 'Foul air', exposure })];
    game.campaign.library.tables.push({ id: 'bog', name: 'Bog', die: '1d6', rows });
    const result = forecastOf(game.campaign);
    expect(result.legs).toMatchObject([{ danger: 1, cause: 'thirst' }, { reached: 0 }]);
    expect(result.encounters.mean).toBeGreaterThan(5);
    expect(result.anyIllness).toBeGreaterThan(0.7);
    expect(result.runsOut.food.chance).toBe(1);
  });

  test('is advised to carry water, which one step does and which saves it', () => {
    const game = thirsty();
    const { best } = adviceFor(game);
    expect(best.name).toMatch(/carry \d+ more water/i);
    game.play(best.command);
    expect(isSafe(forecastOf(game.campaign))).toBe(true);
  });

  test('gains nothing by more food', () => {
    const game = thirsty();
    game.play({ type: 'adopt', choice: { kind: 'food', rations: 4 } });
    expect(comeToTheSame(doomed, forecastOf(game.campaign))).toBe(true);
  });
});

test('the way round is advised where it costs less than crossing', () => {
  const game = thirsty(0);
  game.play(
    { type: 'setRules', changes: { overloadSlows: true } },
    { type: 'setSupplies', changes: { rations: 20 } },
  );
  const { ways } = game.campaign.world;
  ways.push({ ...ways[0], id: 'river', name: 'The River Road', toId: ways[1].toId, miles: 125 });
  expect(adviceFor(game).best).toMatchObject({ name: 'Go by the River Road', cost: 0, lacking: 0 });
});

test('a party stranded for want of the fare is told how much it lacks', () => {
  const transport = { name: 'Ferry', pace: 50, fare: 30, feeds: true, shelters: false };
  const game = newGame({
    party: [walker('Ash')],
    legs: [{ to: stop('Quay') }, { terrain: 'water', transport }],
  });
  game.play({ type: 'setSupplies', changes: { purse: 10 } });
  expect(forecastOf(game.campaign).stuck).toMatchObject([{ cause: 'fare', chance: 1, legIndex: 1 }]);
  expect(adviceFor(game).best).toMatchObject({ name: 'Find the fare', lacking: 20 });
});

test('three dragons on every leg kill the party, and nothing is advised', () => {
  const game = new Game(firstSample(1));
  const { library } = game.campaign;
  const dragon = library.creatures.toSorted((a, b) => b.maxHealth - a.maxHealth)[0];
  const row = {
    text: 'Three dragons',
    temper: 'hostile',
    creatures: [{ creatureId: dragon.id, count: '3' }],
  };
  for (const table of library.tables) Object.assign(table, { die: '1d6', rows: [blankRow(1, 6, row)] });
  const result = forecastOf(game.campaign);
  expect(result.endings.arrived).toBe(0);
  expect(result.losses[0]).toMatchObject({ cause: 'wounds' });
  // The road holds some forty meetings, though the party lives to see one or two.
  expect(result.encounters.mean).toBeGreaterThan(30);
  expect(result.encounters.mean).toBeLessThan(50);
  expect(result.rationsForSafety).toBeGreaterThan(50);
  expect(adviceFor(game)).toEqual({ best: null, fallback: null });
});

test('only a deadline has a chance, and it is that of arriving by its hour', () => {
  // 200 miles at 25 a day end at 16:00 on day 8.
  const game = newGame({ party: [walker('Ash')], legs: [{ miles: 200 }] });
  for (const [id, hour, isDeadline] of [
    ['missed', 15, true],
    ['met', 16, true],
    ['plain', 17, false],
  ])
    game.play({ type: 'putReminder', reminder: { id, at: timeOn(8, hour), text: id, isDeadline } });
  expect(forecastOf(game.campaign).deadlines).toMatchObject([
    { id: 'missed', chance: 0 },
    { id: 'met', chance: 1 },
  ]);
});
