import { expect, test } from 'vitest';
import { HOUR } from '../../core';
import { type Game, newGame, walker } from '../../testing';
import { addFoe, rolled, save, skill, standing } from '../../testing/rolls';
import { notices, sneakTest } from '../perception';
import { onWatch } from './watches';

const pass = (hours: number, activity: 'rest' | 'wait' = 'rest') =>
  ({ type: 'advance', hours, activity }) as const;

/** A camp at 22:00. Ash has Alertness 18, and the others 10. */
function camp(names = ['Ash', 'Bo', 'Cy', 'Di']) {
  const game = newGame({ party: names.map((name) => walker(name, { alertness: name === 'Ash' ? 18 : 10 })) });
  game.play(pass(14));
  return game;
}

const watchAfter = ({ campaign }: Game, hours: number) =>
  onWatch({ ...campaign, clock: campaign.clock + hours * HOUR })
    .map(({ name }) => name)
    .join('+');

function thiefRolls(game: Game, die: number) {
  const id = addFoe(game, 'Thief');
  rolled(game, sneakTest(game.campaign, id), [die], { kind: 'sneak' });
  const { party, scene } = game.campaign;
  return party.filter((one) => notices(game.campaign, one, scene.foes[0]!)).map(({ name }) => name);
}

test('the night from 22:00 to 06:00 is shared evenly, in the watch order', () => {
  const game = camp();
  game.play({ type: 'setProtocols', changes: { watchOrder: ['Bo', 'Ash'] } });
  expect([-0.1, 0, 3.9, 4, 7.9, 8].map((hours) => watchAfter(game, hours))).toEqual([
    '',
    'Bo',
    'Bo',
    'Ash',
    'Ash',
    '',
  ]);
});

test.each([
  [['Ash'], ['Ash', 'Ash']],
  [
    ['Ash', 'Bo', 'Cy', 'Di'],
    ['Ash+Bo', 'Cy+Di'],
  ],
  [
    ['Ash', 'Bo', 'Cy', 'Di', 'Ed'],
    ['Ash+Bo', 'Cy+Di+Ed'],
  ],
])('in pairs, %j keep the watches %j', (names, watches) => {
  const game = camp(names);
  game.play({ type: 'setProtocols', changes: { watches: 'pairs' } });
  expect([3.9, 4].map((hours) => watchAfter(game, hours))).toEqual(watches);
});

test('whoever cannot act keeps no watch, and the rest share the night', () => {
  const game = camp();
  game.play(
    { type: 'addCondition', who: ['Ash'], conditionId: 'paralysed' },
    { type: 'damage', who: ['Bo'], amount: '99' },
  );
  expect([0, 4].map((hours) => watchAfter(game, hours))).toEqual(['Cy', 'Di']);
});

test('nor does the character of a player who is absent', () => {
  const game = camp(['Ash', 'Bo']);
  game.play({ type: 'editCharacter', id: 'Ash', changes: { absent: true } });
  expect(watchAfter(game, 0)).toBe('Bo');
});

test('only the watch notices a sneak, so the order matters', () => {
  expect(thiefRolls(camp(), 5)).toEqual(['Ash']);
  expect(thiefRolls(camp(), 12)).toEqual(['Ash']);
  expect(thiefRolls(camp(['Bo', 'Ash']), 12)).toEqual([]);
});

test('a sleeper fails Perception and Reflex until woken, and sleeps again on resting', () => {
  const game = camp();
  const rolls = () => [
    standing(game, { who: 'Bo', subject: skill('perception'), needs: 'hearing' }),
    standing(game, { who: 'Bo', subject: save('reflex') }),
  ];
  game.play(pass(0.25, 'wait'));
  expect(rolls()).toEqual(['fails', 'fails']);
  game.play({ type: 'wakeCamp' }, pass(0.25, 'wait'));
  expect(rolls()).toEqual(['plain', 'plain']);
  game.play(pass(0.25));
  expect(rolls()).toEqual(['fails', 'fails']);
});

test('a party that plays a scene past bedtime is awake', () => {
  const game = newGame({ party: [walker('Ash'), walker('Bo')] });
  game.play(pass(13), pass(2, 'wait'));
  expect(thiefRolls(game, 5)).toEqual(['Ash', 'Bo']);
});

test.each([
  ['that wakes nobody leaves all ambushed', ['Bo', 'Ash'], 12, ['Bo', 'Ash']],
  ['that notices the foe wakes the rest in time', ['Bo', 'Ash'], 5, []],
  ['wakes them, but each must still notice the foe', ['Ash', 'Bo'], 12, ['Bo']],
])('a watch %s', (_, names, die, ambushed) => {
  const game = camp(names);
  thiefRolls(game, die);
  game.play({ type: 'startFight' }, { type: 'rollInitiative' });
  expect(game.campaign.scene.fight!.surprised).toEqual(ambushed);
  expect(game.campaign.scene.awake).toBe(true);
});
