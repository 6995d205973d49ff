import { describe, expect, test } from 'vitest';
import { HOUR, ROUND } from '../../core';
import type { Poison, Subject, Test } from '../../model';
import { RULESET_IDS } from '../../model/sheet';
import { type Game, sheetWith, walker } from '../../testing';
import { FAIL, giveLevels, onTheRoad } from '../../testing/ailing';
import { prepareTest } from '../checks';
import { healthState } from '../party';
import { blankCreature } from '../tables';

const VENOM: Poison = {
  id: 'venom',
  name: 'Venom',
  description: '',
  dc: 12,
  damage: '1d4',
  extraDamage: '1d6',
  conditionId: 'poisoned',
  delay: 2 * ROUND,
  duration: 3 * ROUND,
};
const BITE = { type: 'exposeToPoison' as const, who: ['Ash'], poisonId: 'venom', damage: 3 };

const SNEAK: Subject = { kind: 'skill', id: 'stealth' };
const LOOK: Subject = { kind: 'skill', id: 'perception' };
const LIE: Subject = { kind: 'skill', id: 'deception' };
const SAVE: Subject = { kind: 'save', id: 'fortitude' };
const STRIKE: Subject = {
  kind: 'attack',
  attack: { name: 'Club', missile: false, bonus: 0, damage: '', poisonId: null },
};

function rollOf(game: Game, subject: Subject, more: Partial<Test> = {}): string {
  const { fails, mode } = prepareTest(game.campaign, { who: 'Ash', subject, dc: 10, ...more });
  return fails === null ? mode : 'fails';
}

const rounds = (game: Game, count: number) =>
  game.play({ type: 'advance', hours: (count * ROUND) / HOUR, activity: 'wait' });

describe.each(RULESET_IDS)('poison under %s', (ruleset) => {
  function bitten(poison: Partial<Poison> = {}) {
    const game = onTheRoad(ruleset, { health: 20, maxHealth: 20 });
    game.play({ type: 'shelve', poisons: [{ ...VENOM, ...poison }] }, BITE);
    return game;
  }

  test('it deals its damage at once, and no more on a success', () => {
    const game = bitten();
    expect(game.who('Ash').health).toBe(17);
    game.roll(20);
    expect(game.who('Ash')).toMatchObject({ health: 17, afflictions: [] });
  });

  test('a failure adds damage, and after the delay disadvantage on checks and attacks but not saves, for its duration', () => {
    const game = bitten();
    game.play({ type: 'answerRolls', typed: [{ index: 0, dice: [FAIL], amount: 5 }] });
    expect(game.who('Ash').health).toBe(12);
    const modes = [1, 1, 2, 1].map(
      (count) => (rounds(game, count), [SNEAK, STRIKE, SAVE].map((subject) => rollOf(game, subject))),
    );
    const [well, poisoned] = [
      ['plain', 'plain', 'plain'],
      ['disadvantage', 'disadvantage', 'plain'],
    ];
    expect(modes).toEqual([well, poisoned, poisoned, well]);
  });

  test('without a duration it lasts until treated', () => {
    const game = bitten({ duration: null, conditionId: 'paralysed' });
    game.roll(FAIL);
    game.play({ type: 'restDays', days: 3 });
    expect(rollOf(game, STRIKE)).toBe('fails');
    game.play({ type: 'endCondition', who: 'Ash', afflictionId: game.who('Ash').afflictions[0]!.id });
    expect(rollOf(game, STRIKE)).toBe('plain');
  });

  test('health stops at 0, which is down and not dead, and healing stops at full', () => {
    const game = onTheRoad(ruleset, { health: 20, maxHealth: 20 });
    game.play({ type: 'damage', who: ['Ash'], amount: '50' });
    expect([game.who('Ash').health, healthState(game.who('Ash'))]).toEqual([0, 'down']);
    game.play({ type: 'heal', who: ['Ash'], amount: '50' });
    expect(game.who('Ash').health).toBe(20);
  });
});

test('the real roll of extra damage still counts after a choice about Willpower', () => {
  const game = onTheRoad('willpower', {
    health: 200,
    maxHealth: 200,
    willpower: 1,
    sheet: sheetWith('willpower', { skills: { resolve: 1 } }),
  });
  game.play({ type: 'shelve', poisons: [{ ...VENOM, extraDamage: '1d100' }] }, BITE);
  game.roll(FAIL);
  game.play({ type: 'answerWillpower', index: 0, spend: true, die: 3, amount: 100 });
  expect(game.who('Ash')).toMatchObject({ health: 97, willpower: 0 });
});

describe.each(RULESET_IDS)('conditions under %s', (ruleset) => {
  function under(conditionId: string, more = {}) {
    const game = onTheRoad(ruleset, {}, {}, [walker('Bo', {}, ruleset)]);
    game.play({ type: 'addCondition', who: ['Ash'], conditionId, ...more });
    return game;
  }
  const onAsh = { who: 'Bo', targetId: 'Ash' };

  test('blinded fails what needs sight, attacks at disadvantage and is attacked with advantage', () => {
    const game = under('blinded');
    expect([
      rollOf(game, LOOK),
      rollOf(game, LOOK, { needs: 'hearing' }),
      rollOf(game, STRIKE),
      rollOf(game, STRIKE, onAsh),
    ]).toEqual(['fails', 'plain', 'disadvantage', 'advantage']);
  });

  test('deafened fails only what needs hearing, until its time is up', () => {
    const game = under('deafened', { duration: ROUND });
    expect([rollOf(game, LOOK), rollOf(game, LOOK, { needs: 'hearing' })]).toEqual(['plain', 'fails']);
    rounds(game, 1);
    expect(rollOf(game, LOOK, { needs: 'hearing' })).toBe('plain');
  });

  test('only the charmer’s social checks have advantage', () => {
    const game = under('charmed', { charmer: 'Bo' });
    expect([
      rollOf(game, LIE, onAsh),
      rollOf(game, SNEAK, onAsh),
      rollOf(under('charmed', { charmer: 'A witch' }), LIE, onAsh),
    ]).toEqual(['advantage', 'plain', 'plain']);
  });

  test('an attack from the charmer’s side ends the charm even if it misses, and one from an old ally does not', () => {
    const game = onTheRoad(ruleset, {}, {}, [walker('Bo', {}, ruleset)]);
    game.play({ type: 'startFight', bands: [{ creature: blankCreature('witch', 'Witch'), count: 2 }] });
    const [charmer, ally] = game.campaign.scene.foes.map(({ id }) => id);
    game.play({ type: 'addCondition', who: ['Ash'], conditionId: 'charmed', charmer });
    const left = ['Bo', ally!].map((who) => {
      game.play({
        type: 'check',
        purpose: { kind: 'attack' },
        tests: [{ who, subject: STRIKE, targetId: 'Ash', dc: 10, dice: [FAIL] }],
      });
      return game.who('Ash').afflictions.length;
    });
    expect(left).toEqual([1, 0]);
  });

  test('the GM’s own condition changes the rolls that it names', () => {
    const game = onTheRoad(ruleset);
    game.play(
      {
        type: 'shelve',
        conditions: [{ id: 'cursed', name: 'Cursed', description: '', effects: ['saveDisadvantage'] }],
      },
      { type: 'addCondition', who: ['Ash'], conditionId: 'cursed' },
    );
    expect([rollOf(game, SAVE), rollOf(game, SNEAK)]).toEqual(['disadvantage', 'plain']);
  });

  test('levels 1 to 5 change no roll, unless the house rule gives them effects', () => {
    const game = onTheRoad(ruleset);
    giveLevels(game, 5);
    expect([rollOf(game, SAVE), rollOf(game, SNEAK)]).toEqual(['plain', 'plain']);
    game.play({ type: 'setRules', changes: { exhaustionHasEffects: true } });
    expect([rollOf(game, SAVE), rollOf(game, SNEAK)]).toEqual(['disadvantage', 'disadvantage']);
  });
});
