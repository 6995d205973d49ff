import { expect, test } from 'vitest';
import type { Attack, Poison } from '../../model';
import { newGame, walker } from '../../testing';
import { addFoe, rolled, save } from '../../testing/rolls';
import { attackTest, usualTarget } from '../fights';
import { beingOf } from '../party';

const HONEY: Poison = {
  id: 'honey',
  name: 'Honey',
  description: '',
  dc: 30,
  damage: '',
  extraDamage: '',
  conditionId: 'charmed',
  delay: 0,
  duration: 3600,
};

/** Ash, Bo and an ogre, who act in that order, and a rat. */
function fight() {
  const game = newGame({ party: [walker('Ash'), walker('Bo')] });
  game.campaign.library.poisons = [HONEY];
  const [ogre, rat] = ['Ogre', 'Rat'].map((name) => addFoe(game, name, { maxHealth: 50 })) as [
    string,
    string,
  ];
  game.play(
    { type: 'startFight' },
    { type: 'rollInitiative', dice: { Ash: 20, Bo: 15, [ogre]: 10, [rat]: 5 } },
  );
  const being = (id: string) => beingOf(game.campaign, id);
  return {
    game,
    ogre,
    rat,
    being,
    charm: (who: string, charmer: string) =>
      game.play({ type: 'addCondition', who: [who], conditionId: 'charmed', charmer }),
    charmersOf: (id: string) => being(id).afflictions.map(({ charmer }) => charmer?.name),
  };
}

test('the charmed are never aimed at their charmer', () => {
  const { game, ogre, being, charm } = fight();
  const aim = () => usualTarget(game.campaign, being(ogre))?.name;
  expect(aim()).toBe('Ash');
  charm(ogre, 'Ash');
  expect(aim()).toBe('Bo');
  charm(ogre, 'Bo');
  expect(aim()).toBeUndefined();
});

test('a charming poison makes a charmer of whoever gave it', () => {
  const { game, ogre, being, charmersOf } = fight();
  const dart: Attack = { name: 'Dart', missile: true, bonus: 0, damage: '1', poisonId: 'honey' };
  rolled(game, attackTest(being('Ash'), dart, being(ogre)), [19], { kind: 'attack' });
  game.play(
    { type: 'dealHit' },
    { type: 'exposeToPoison', who: ['Bo'], poisonId: 'honey', charmer: 'The hag' },
  );
  expect([charmersOf(ogre), charmersOf('Bo')]).toEqual([['Ash'], ['The hag']]);
});

test('damage that is saved against ends a charm from the side whose turn it is', () => {
  const { game, ogre, charm, charmersOf } = fight();
  charm(ogre, 'Bo');
  rolled(game, { who: ogre, subject: save('reflex'), dc: 15 }, [2]);
  game.play({ type: 'damageSavers', damage: 5 });
  expect(charmersOf(ogre)).toEqual([]);
});

test.each([
  ['on the turn of the charmer’s ally', 0, undefined, []],
  ['on the turn of its own ally', 3, undefined, ['Bo']],
  ['dealt by the charmer out of turn', 3, 'Bo', []],
  ['dealt by nobody', 0, null, ['Bo']],
])('plain damage ends a charm only from the charmer’s side: %s', (_, turns, by, charmers) => {
  const { game, ogre, charm, charmersOf } = fight();
  charm(ogre, 'Bo');
  for (let turn = 0; turn < turns; turn++) game.play({ type: 'nextTurn' });
  game.play({ type: 'damage', who: [ogre], amount: '3', by });
  expect(charmersOf(ogre)).toEqual(charmers);
});

test('out of any scene, damage comes from nobody and ends no charm', () => {
  const game = newGame({ party: [walker('Ash')] });
  game.play(
    { type: 'addCondition', who: ['Ash'], conditionId: 'charmed', charmer: 'The hag' },
    { type: 'damage', who: ['Ash'], amount: '3' },
  );
  expect(game.who('Ash').afflictions).toHaveLength(1);
});
