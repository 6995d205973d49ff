import { expect, test } from 'vitest';
import { FEVER, newGame } from '../../testing';

test('changing a disease leaves a secret line in the journal, and adding one leaves none', () => {
  const game = newGame();
  expect(game.play({ type: 'shelve', diseases: [{ ...FEVER, id: 'ague', name: 'Ague' }] })).toEqual([]);
  expect(game.play({ type: 'shelve', diseases: [{ ...FEVER, dc: 18 }] })).toMatchObject([
    { kind: 'ruling', text: 'The GM changes Fever', secret: true },
  ]);
});
