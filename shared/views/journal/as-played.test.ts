import { expect, it } from 'vitest';
import { forageTest } from '../../rules/travel';
import { newGame, walker } from '../../testing';
import { asPlayed } from './as-played';

const rename = { type: 'editCharacter', id: 'Ash', changes: { name: 'Bea' } };

it.each([
  ['before', [rename], []],
  ['after', [], [rename]],
])('takes back the overruled roll of someone who takes another’s name %s it', (_, before, after) => {
  const game = newGame({ party: [walker('Ash'), walker('Bea')], legs: [{ miles: 50 }] });
  const tests = ['Ash', 'Bea'].map((who) => ({ ...forageTest(game.campaign, who), dice: [19], amount: 3 }));
  game.play(...before, { type: 'check', purpose: { kind: 'forage' }, tests }, ...after, {
    type: 'overruleCheck',
    who: 'Ash',
    outcome: 'failure',
  });
  const finds = asPlayed(game.journal).filter(({ event }) => event.type === 'forage');
  expect(finds.map(({ who, event }) => [who[0], event.found])).toEqual([
    ['Bea', 3],
    ['Ash', 0],
  ]);
});
