import { expect, test } from 'vitest';
import { newGame, walker } from '../../testing';
import { wolves } from '../../testing/secrets';
import { spoilsAtHand } from './loot';

test.each([
  ['wait', 0.5, 1],
  ['wait', 2, 0],
  ['travel', 0.5, 0],
])('after a fight and a %s of %d hours, %i lots of loot are at hand', (activity, hours, lots) => {
  const game = newGame({ party: [walker('Ann')], legs: [{ miles: 100 }] });
  const fight = game.play({ type: 'startFight', bands: wolves(1) }, { type: 'endFight', ending: 'fought' });
  expect(spoilsAtHand(game.campaign, [])).toHaveLength(1);
  const since = game.play({ type: 'advance', hours, activity });
  expect(spoilsAtHand(game.campaign, since)).toHaveLength(lots);
  expect(spoilsAtHand(game.campaign, [...fight, ...since])).toHaveLength(1);
});
