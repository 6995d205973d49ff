import { describe, expect, test } from 'vitest';
import type { Character, Subject } from '../../model';
import { newGame, sheetWith, walker } from '../../testing';
import { rolled, save, skill } from '../../testing/rolls';
import { dcMargin, isLowSuccess, mayRerollCheck, modifiersOf, outcomesOf, totalOf } from '../checks';

function gameWith(sheet: Record<string, unknown> = {}, changes: Partial<Character> = {}) {
  return newGame({ party: [walker('Ash', { sheet: sheetWith('proficiency', sheet), ...changes })] });
}

function bonusTo(subject: Subject, sheet: Record<string, unknown>, changes: Partial<Character> = {}) {
  const game = gameWith(sheet, changes);
  return totalOf(modifiersOf(game.campaign, game.who('Ash'), subject));
}

const jump = (dc: number, value = 0) => ({
  who: 'Ash',
  subject: skill('athlete'),
  dc,
  extra: [{ name: 'Bonus', value }],
});

describe('a check', () => {
  test.each([
    [7, 'failure'],
    [8, 'success'],
    [12, 'success'],
    [13, 'critical'],
    [17, 'critical'],
    [18, 'epic'],
  ])('of %i against DC 8 is %s', (die, outcome) => {
    const result = rolled(gameWith(), jump(8), [die]);
    expect([result.outcome, dcMargin(result)]).toEqual([outcome, die - 8]);
  });

  test('is a critical failure on a natural 1 that beats the DC', () => {
    expect(rolled(gameWith(), jump(5, 15), [1])).toMatchObject({ total: 16, outcome: 'criticalFailure' });
  });

  test('fails on a natural 20 that misses the DC', () => {
    expect(rolled(gameWith(), jump(25), [20]).outcome).toBe('failure');
  });

  test.each([
    ['advantage', [1, 12], 12, 'success'],
    ['advantage', [12, 1], 12, 'success'],
    ['disadvantage', [20, 1], 1, 'criticalFailure'],
    ['disadvantage', [12], 12, 'success'],
  ] as const)('with %s and the dice %j keeps the %i', (mode, dice, natural, outcome) => {
    expect(rolled(gameWith(), { ...jump(10), mode }, [...dice])).toMatchObject({ natural, outcome });
  });

  test('names the statistic, proficiency and each bonus that applies', () => {
    const bonuses = [
      { name: 'Boots', value: 1, appliesTo: 'athlete' },
      { name: 'Curse', value: -2, appliesTo: 'checks' },
      { name: 'Charm', value: 5, appliesTo: 'saves' },
    ];
    const game = gameWith({ scores: { might: 15 }, proficiencyBonus: 3, skills: ['athlete'] }, { bonuses });
    const { modifiers, total } = rolled(game, { who: 'Ash', subject: skill('athlete'), dc: 10 }, [10]);
    expect(modifiers.map(({ name, value }) => `${name} ${value}`)).toEqual([
      'Might 2',
      'Proficiency 3',
      'Boots 1',
      'Curse -2',
    ]);
    expect(total).toBe(14);
  });

  test.each([
    [8, -1],
    [9, -1],
    [10, 0],
    [11, 0],
    [12, 1],
  ])('takes from a score of %i a modifier of %i', (might, value) => {
    expect(bonusTo({ kind: 'statistic', id: 'might' }, { scores: { might } })).toBe(value);
  });

  test('has neither a low success nor Willpower', () => {
    const game = gameWith();
    expect(isLowSuccess(game.campaign, rolled(game, jump(10), [10]))).toBe(false);
    expect(mayRerollCheck(game.campaign, game.campaign.scene.lastCheck!, 'Ash')).toBe(false);
  });

  test.each([0, 21])('refuses a d20 that shows %i', (die) => {
    expect(gameWith().refusalOf({ type: 'check', tests: [{ ...jump(10), dice: [die] }] })?.message).toContain(
      '1 to 20',
    );
  });
});

describe('training', () => {
  const refusal = (subject: Subject, sheet = {}) =>
    gameWith(sheet).refusalOf({ type: 'check', tests: [{ who: 'Ash', subject, dc: 10 }] })?.message;

  test('is needed for the seven Intellect skills and no other', () => {
    const ids = gameWith().campaign.rules.skills.map(({ id }) => id);
    expect(ids).toHaveLength(20);
    expect(ids.filter((id) => refusal(skill(id)))).toEqual([
      'arcana',
      'investigation',
      'nature',
      'engineering',
      'history',
      'medicine',
      'religion',
    ]);
    expect(refusal(skill('arcana'))).toContain('an Intellect skill cannot be tried untrained');
    expect(refusal(skill('arcana'), { skills: ['arcana'] })).toBeUndefined();
    expect(refusal({ kind: 'statistic', id: 'intellect' })).toBeUndefined();
  });

  test('with a toolset adds proficiency to the statistic that the GM picks', () => {
    const tools = { kind: 'toolset', id: 'smiths', statistic: 'intellect' } as const;
    expect(bonusTo(tools, { scores: { intellect: 16 }, toolsets: ['smiths'] })).toBe(5);
    expect(refusal(tools)).toContain('not trained');
  });
});

describe('a save', () => {
  const sheet = { scores: { endurance: 14, agility: 8, spirit: 18 }, proficiencyBonus: 3 };

  test('adds the whole bonus if proficient, else half rounded down', () => {
    expect(bonusTo(save('fortitude'), { ...sheet, saves: ['fortitude'] })).toBe(5);
    expect(
      ['fortitude', 'reflex', 'will'].map((id) => bonusTo(save(id), { ...sheet, saves: ['will'] })),
    ).toEqual([3, 0, 7]);
  });

  test('is lowered by lost Endurance', () => {
    expect(bonusTo(save('fortitude'), sheet, { enduranceLost: { hunger: 2, thirst: 0, cold: 1 } })).toBe(3);
  });

  test.each([
    [1, 6, 'success'],
    [1, 7, 'failure'],
    [20, 6, 'success'],
    [20, 26, 'failure'],
  ])('goes by its total alone: %i + 5 against DC %i is a %s', (die, dc, outcome) => {
    const game = gameWith(sheet);
    const test = { who: 'Ash', subject: save('fortitude'), dc };
    expect(rolled(game, test, [die]).outcome).toBe(outcome);
    expect(outcomesOf(game.campaign, test)).toEqual(['failure', 'success']);
  });
});
