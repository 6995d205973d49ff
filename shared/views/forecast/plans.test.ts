import { expect, test } from 'vitest';
import { FEVER, newGame, walker } from '../../testing';
import { COACH, pairOn } from '../../testing/travelling';
import { differ } from './counts';
import { planOf } from './plan';
import { plansFor } from './plans';
import { warningsOf } from './warnings';

test('each choice is compared with pushing on, even one that the purse cannot meet', () => {
  const game = newGame({ party: [walker('Ash'), walker('Bo')], legs: [{ miles: 50 }], rations: 0 });
  game.play({ type: 'setSupplies', changes: { purse: 8, water: 0 } });
  const [pushOn, food, medicine, ride] = plansFor(game.campaign, [
    { kind: 'food', rations: 5 },
    { kind: 'medicine', doses: 1 },
    { kind: 'ride' },
  ]);
  expect(pushOn.campaign).toEqual(game.campaign);
  expect(food).toMatchObject({
    note: 'Costs 5 coins',
    lacking: 0,
    campaign: { supplies: { rations: 5, purse: 3 } },
  });
  expect(medicine).toMatchObject({ lacking: 2, campaign: { supplies: { medicine: 1, purse: 8 } } });
  expect(ride.note).toBe('Adds 2 horses. Costs 80 coins, 72 more than the purse can spare');
});

test('a caravan is compared with enough for the ferry too, where the purse was short of wages already', () => {
  const game = pairOn({ miles: 100 }, { terrain: 'water', transport: COACH });
  Object.assign(game.who('Bo'), { role: 'hireling', wage: 5 });
  game.play({ type: 'setSupplies', changes: { purse: COACH.fare } });
  const [, caravan] = plansFor(game.campaign, [
    { kind: 'transport', transport: { ...COACH, pace: 25, fare: 5 } },
  ]);
  expect(planOf(caravan.campaign).stuck).toBeNull();
  expect(caravan.lacking).toBe(planOf(caravan.campaign).costs - COACH.fare);
});

test('a rest says how many rations it would leave them short', () => {
  // Two eat on each of three days of rest, and on the first of two days' walking.
  const noteWith = (rations: number) => {
    const game = newGame({ party: [walker('Ash'), walker('Bo')], legs: [{ miles: 50 }], rations });
    return plansFor(game.campaign, [{ kind: 'rest', days: 3 }])[1].note;
  };
  expect([8, 2, 0].map(noteWith)).toEqual([
    '',
    'They would be 6 rations short',
    'They would be 8 rations short, instead of 2',
  ]);
});

test('a caravan warns those who would halt to nurse a patient', () => {
  const game = pairOn({ miles: 100 });
  const note = () => plansFor(game.campaign, [{ kind: 'transport', transport: COACH }])[1].note;
  game.whole.library.diseases = [{ ...FEVER, resistible: false }];
  game.play({ type: 'exposeToDisease', who: [game.who('Bo').id], diseaseId: FEVER.id });
  expect(note()).not.toContain('sick');
  game.play({ type: 'setProtocols', changes: { bedRestAt: 2 } });
  expect(note()).toContain('It does not halt for the sick');
});

test('those who ride already are not offered horses', () => {
  const game = newGame({ party: [walker('Ash')], legs: [{ miles: 50 }] });
  game.play({ type: 'trade', buy: { horse: 1 }, cost: 0 });
  expect(plansFor(game.campaign, [{ kind: 'ride' }])).toMatchObject([{ id: 'pushOn' }]);
});

test('two chances differ only by more than sampling error, and by more than a point', () => {
  expect(differ(0.5, 0.55, 100)).toBe(false);
  expect(differ(0.5, 0.55, 10_000)).toBe(true);
  expect(differ(0.5, 0.505, 1e7)).toBe(false);
});

test('the plan says when and where the food runs out', () => {
  // Two eat four rations in two days, and are 75 miles along on the third evening.
  const { campaign } = newGame({ party: [walker('Ash'), walker('Bo')], legs: [{ miles: 200 }], rations: 4 });
  expect(warningsOf(campaign)).toEqual(['Food runs out on day 3, 125 mi short of Journey’s end.']);
});
