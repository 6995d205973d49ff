import { expect, test } from 'vitest';
import { newGame, walker } from '../../testing';
import { differ } from './counts';
import { plansFor } from './plans';
import { warningsOf } from './warnings';

test('each choice is compared with pushing on, with its cost or why it cannot be taken', () => {
  const game = newGame({ party: [walker('Ash'), walker('Bo')], legs: [{ miles: 50 }], rations: 0 });
  game.play({ type: 'setSupplies', changes: { purse: 8, water: 0 } });
  const [pushOn, food, medicine, ride] = plansFor(game.campaign, [
    { kind: 'food', rations: 5 },
    { kind: 'medicine', doses: 1 },
    { kind: 'ride' },
  ]);
  expect(pushOn.campaign).toEqual(game.campaign);
  expect(food).toMatchObject({ note: 'Costs 5 of 8', campaign: { supplies: { rations: 5 } } });
  expect(medicine.campaign).toBeUndefined();
  expect(medicine.note).toBe('That costs 10, and the purse holds 8.');
  expect(ride.note).toBe('That costs 80, and the purse holds 8.');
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
