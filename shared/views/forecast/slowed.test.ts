import { expect, test } from 'vitest';
import { HOUR } from '../../core';
import { comingPace } from '../../rules/travel';
import { newGame, walker } from '../../testing';
import { planOf } from '.';

test.each([
  [4, 24, []],
  [12, 12, ['bearing']],
])('a paralysis of %i hours from 23:00 leaves the next march a pace of %i', (hours, pace, causes) => {
  const party = ['Ann', 'Bo', 'Cy'].map((name) => walker(name));
  const game = newGame({ party, legs: [{ miles: 96, pace: 24 }], rations: 30 });
  game.play(
    { type: 'advance', hours: 15, activity: 'travel' },
    { type: 'addCondition', who: ['Ann'], conditionId: 'paralysed', duration: hours * HOUR },
    { type: 'addCondition', who: ['Bo'], conditionId: 'deafened', duration: HOUR },
  );
  expect(comingPace(game.campaign, game.campaign.legs[0])).toEqual({ pace, isHalved: pace < 24 });
  expect(planOf(game.campaign).slowed.map(({ cause }) => cause)).toEqual(causes);
});
