import { expect, test } from 'vitest';
import { newGame, walker } from '../../testing';
import { plansFor } from './plans';

test('each choice is compared with pushing on, with its cost or why it cannot be taken', () => {
  const game = newGame({ party: [walker('Ash'), walker('Bo')], legs: [{ miles: 50 }], rations: 0 });
  game.play({ type: 'setSupplies', changes: { purse: 8, water: 0 } });
  const [pushOn, food, medicine, ride] = plansFor(game.campaign, [
    { kind: 'food', rations: 5 },
    { kind: 'medicine', doses: 1 },
    { kind: 'ride' },
  ]);
  expect(pushOn.campaign).toBe(game.campaign);
  expect(food).toMatchObject({ note: 'Costs 5 of 8', campaign: { supplies: { rations: 5 } } });
  expect(medicine.campaign).toBeUndefined();
  expect(medicine.note).toBe('That costs 10, and the purse holds 8.');
  expect(ride.note).toBe('Adds 2 horses, unpriced');
});
