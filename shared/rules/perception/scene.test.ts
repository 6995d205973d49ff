import { expect, it } from 'vitest';
import { newGame, walker } from '../../testing';
import { sceneLight } from '../senses';
import { blankCreature } from '../tables';

/** At 08:00, in a dark cellar with a sentry. */
function afterTwoHours(activity: 'travel' | 'wait') {
  const game = newGame({ party: [walker('Ash')], legs: [{ miles: 200 }] });
  game.play(
    { type: 'setScene', changes: { light: 'darkness' } },
    { type: 'addFoes', bands: [{ creature: blankCreature('sentry', 'Sentry'), count: 1 }], hidden: true },
    { type: 'advance', hours: 2, activity },
  );
  return game;
}

it('leaves the light and the creatures of a scene behind on marching on, in secret', () => {
  const { campaign, journal } = afterTwoHours('travel');
  expect(sceneLight(campaign)).toBe('bright');
  expect(campaign.scene.foes).toEqual([]);
  expect(journal.find(({ text }) => text === 'Left behind: Sentry')?.secret).toBe(true);
});

it('keeps them while the party stays', () => {
  const { campaign } = afterTwoHours('wait');
  expect(sceneLight(campaign)).toBe('darkness');
  expect(campaign.scene.foes).toHaveLength(1);
});
