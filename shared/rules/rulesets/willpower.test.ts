import { describe, expect, test } from 'vitest';
import type { Character } from '../../model';
import { type Game, newGame, sheetWith, walker } from '../../testing';
import { lastResult, rolled, save, skill } from '../../testing/rolls';
import { damageAfterSave, isLowSuccess, mayRerollCheck } from '../checks';

function gameWith(skills: Record<string, number> = {}, changes: Partial<Character> = {}) {
  const game = newGame({
    ruleset: 'willpower',
    party: [walker('Ash', { sheet: sheetWith('willpower', { skills }), ...changes }, 'willpower')],
  });
  game.play({ type: 'startSession' });
  return game;
}

const look = (dc: number) => ({ who: 'Ash', subject: skill('perception'), dc });

describe('a test', () => {
  test.each([
    [13, 'success', false],
    [14, 'success', true],
    [15, 'failure', false],
  ])('of 12 with Perception +2 against DC %i is a %s (low: %s)', (dc, outcome, isLow) => {
    const game = gameWith({ perception: 2 });
    const result = rolled(game, look(dc), [12]);
    expect([result.total, result.outcome, isLowSuccess(game.campaign, result)]).toEqual([14, outcome, isLow]);
  });

  test('lets the naturals win over the total', () => {
    expect(rolled(gameWith({ perception: 15 }), look(5), [1]).outcome).toBe('criticalFailure');
    expect(rolled(gameWith({ perception: -3 }), look(25), [20]).outcome).toBe('critical');
    expect(rolled(gameWith({ perception: 15 }), look(5), [19]).outcome).toBe('success');
  });

  test.each([
    ['advantage', [5, 2], [5, 2]],
    ['advantage', [6, 19], [6]],
    ['disadvantage', [14, 2], [14]],
    ['disadvantage', [15, 19], [15, 19]],
  ] as const)('with %s and the dice %j throws %j and keeps the last', (mode, dice, faces) => {
    expect(rolled(gameWith(), { ...look(10), mode }, [...dice])).toMatchObject({
      faces,
      natural: faces.at(-1),
    });
  });

  test('takes a bonus to a skill wherever that skill is rolled', () => {
    const bonuses = [
      { name: 'Blessing', value: 2, appliesTo: 'ranged' },
      { name: 'Tonic', value: 3, appliesTo: 'constitution' },
    ];
    const game = gameWith({ ranged: 1, combat: 4 }, { bonuses });
    const [melee, missile] = game.who('Ash').attacks.map((attack) => ({ kind: 'attack', attack }) as const);
    const totals = [melee!, missile!, save('fortitude')].map(
      (subject) => rolled(game, { who: 'Ash', subject, dc: 10 }, [10]).total,
    );
    expect(totals).toEqual([14, 13, 13]);
  });
});

describe('a save', () => {
  test.each([
    [12, 2, 'failed', 7],
    [13, 2, 'half', 3],
    [17, 2, 'half', 3],
    [18, 2, 'full', 0],
    [20, -8, 'full', 0],
    [1, 20, 'failed', 7],
  ])('of %i with %i is %s, and of 7 damage takes %i', (die, wits, expected, damage) => {
    const { outcome } = rolled(gameWith({ wits }), { who: 'Ash', subject: save('wits'), dc: null }, [die]);
    expect([outcome, damageAfterSave(outcome, 7)]).toEqual([expected, damage]);
  });

  test.each([
    ['fortitude', 'Constitution'],
    ['reflex', 'Athletics'],
    ['will', 'Resolve'],
  ])('for %s is a test of %s', (id, name) => {
    expect(rolled(gameWith(), { who: 'Ash', subject: save(id), dc: 12 }, [12])).toMatchObject({
      modifiers: [{ name }],
      outcome: 'success',
    });
  });
});

describe('Willpower', () => {
  const spend = (die?: number) => ({ type: 'spendWillpower', who: 'Ash', die }) as const;

  function expectNoOffer(game: Game) {
    const check = game.campaign.scene.lastCheck;
    expect(check !== null && mayRerollCheck(game.campaign, check, 'Ash')).toBe(false);
    expect(game.refusalOf(spend())).toBeDefined();
  }

  test.each([
    [3, 3],
    [0, 0],
    [-2, 0],
  ])('starts a game session at Resolve %i with %i points', (resolve, points) => {
    const game = gameWith({ resolve }, { willpower: 1 });
    expect(game.who('Ash').willpower).toBe(points);
    expect(game.journal).toMatchObject([{ kind: 'session', text: 'Game session 1 begins' }]);
  });

  test('rerolls once a test, and the new result stands even if worse', () => {
    const game = gameWith({ resolve: 3 });
    rolled(game, look(10), [12]);
    expect(mayRerollCheck(game.campaign, game.campaign.scene.lastCheck!, 'Ash')).toBe(true);
    game.play(spend(4));
    expect([lastResult(game).outcome, game.who('Ash').willpower]).toEqual(['failure', 2]);
    expectNoOffer(game);
    game.play({ type: 'rerollCheck', who: 'Ash', dice: [8] });
    expectNoOffer(game);
  });

  test('is one plain die, even after an advantage reroll', () => {
    const game = gameWith({ resolve: 1 });
    rolled(game, { ...look(10), mode: 'advantage' }, [1, 7]);
    game.play(spend(3));
    expect(lastResult(game)).toMatchObject({ faces: [3], natural: 3 });
  });

  test.each([
    ['on a natural 1', 3, 1],
    ['with negative Resolve', -1, 8],
  ])('cannot be spent %s', (_, resolve, die) => {
    const game = gameWith({ resolve });
    rolled(game, look(10), [die]);
    expectNoOffer(game);
  });

  test('cannot be spent once the damage of a save is dealt', () => {
    const game = gameWith({ resolve: 3 });
    rolled(game, { who: 'Ash', subject: save('reflex'), dc: null }, [8]);
    game.play({ type: 'damage', who: ['Ash'], amount: '3' });
    expectNoOffer(game);
  });

  test('cannot be spent once time has passed', () => {
    const game = gameWith({ resolve: 3 });
    rolled(game, look(10), [8]);
    game.play({ type: 'advance', hours: 1, activity: 'wait' });
    expectNoOffer(game);
  });
});
