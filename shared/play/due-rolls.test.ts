import { expect, test } from 'vitest';
import { sheetWith } from '../testing';
import { FAIL, fallIll, giveLevels, onTheRoad, until } from '../testing/ailing';

test.each([
  ['onFailure', 0, 1],
  ['toSurvive', 0, 0],
  ['toSurvive', 5, 1],
  ['never', 5, 0],
])('in a montage, the protocol %s at %d exhaustion spends %d Willpower', (spendWillpower, levels, spent) => {
  const sheet = sheetWith('willpower', { skills: { resolve: 2 } });
  const game = onTheRoad('willpower', { sheet, willpower: 2 });
  game.play({ type: 'setProtocols', changes: { spendWillpower } });
  fallIll(game);
  until(game, 6);
  giveLevels(game, levels);
  game.roll(FAIL);
  game.play({ type: 'advance', hours: 1, activity: 'rest', montage: true });
  expect(game.who('Ash').willpower).toBe(2 - spent);
});
