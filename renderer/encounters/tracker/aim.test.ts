import { expect, test } from 'vitest';
import { blankCreature } from '#shared/rules/tables';
import { newGame, walker } from '#shared/testing';
import { takeAim, targetOf } from './aim';

test('an aim leaves a foe as it falls, and can still be put on the fallen', () => {
  const game = newGame({ party: [walker('Ash')] });
  game.play({ type: 'startFight', bands: [{ creature: blankCreature('wolf', 'Wolf'), count: 2 }] });
  const [ash] = game.campaign.party;
  const [first, second] = game.campaign.scene.foes.map(({ id }) => id);
  if (!ash || !second) throw new Error('The fight has not begun.');
  const aim = takeAim(game.campaign, ash, second);
  expect(targetOf(game.campaign, ash, aim).id).toBe(second);
  game.play({ type: 'damage', who: [second], amount: '99' });
  expect(targetOf(game.campaign, ash, aim).id).toBe(first);
  expect(targetOf(game.campaign, ash, takeAim(game.campaign, ash, second)).id).toBe(second);
});
