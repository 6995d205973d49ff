import { describe, expect, test } from 'vitest';
import { type Game, newGame, sheetWith, walker } from '../../testing';
import { addFoe, lastResult, rolled, skill } from '../../testing/rolls';
import { crossTraining, teamChance } from './chances';

const trained = (name: string, sheet: Record<string, unknown>) =>
  walker(name, { sheet: sheetWith('proficiency', sheet) });

describe('support', () => {
  const party = () => [
    walker('Ash'),
    walker('Bo'),
    trained('Cy', { skills: ['athlete'] }),
    trained('Di', { skills: ['athlete'] }),
  ];
  const bonus = (game: Game, who: string, helperIds: string[]) =>
    rolled(game, { who, subject: skill('athlete'), dc: 10, helperIds }, [10]).total - 10;

  test.each([
    [['Bo'], 0],
    [['Cy'], 2],
    [['Bo', 'Cy', 'Di'], 2],
  ])('from %j gives %i', (helpers, value) => {
    expect(bonus(newGame({ party: party() }), 'Ash', helpers)).toBe(value);
  });

  test('comes neither from oneself nor from someone who cannot act, and never goes to a foe', () => {
    const game = newGame({ party: party() });
    expect(bonus(game, 'Cy', ['Cy'])).toBe(bonus(game, 'Cy', []));
    expect(bonus(game, addFoe(game, 'Ogre'), ['Cy'])).toBe(0);
    game.play({ type: 'addCondition', who: ['Cy'], conditionId: 'asleep' });
    expect(bonus(game, 'Ash', ['Cy'])).toBe(0);
  });
});

describe('teamwork', () => {
  function teamUp(game: Game, id: string, dice: number[], ids = game.campaign.party.map((each) => each.id)) {
    const tests = ids.map((who, index) => ({ who, subject: skill(id), dc: 10, dice: [dice[index]!] }));
    return game.play({ type: 'check', tests, purpose: { kind: 'teamwork' } }).at(-1)!;
  }
  const team = (size: number) =>
    newGame({ party: Array.from({ length: size }, (_, index) => walker(`W${index}`)) });

  test.each([
    [2, 4, 'succeeds'],
    [1, 4, 'fails'],
    [3, 5, 'succeeds'],
    [2, 5, 'fails'],
    [1, 3, 'fails'],
  ])('with %i of %i %s', (passed, size, verdict) => {
    const dice = Array.from({ length: size }, (_, index) => (index < passed ? 10 : 9));
    expect(teamUp(team(size), 'athlete', dice).text).toBe(`Teamwork ${verdict}: ${passed} of ${size}`);
  });

  test('counts someone who may not roll as a failure', () => {
    const game = newGame({ party: [trained('Ash', { skills: ['arcana'] }), walker('Bo'), walker('Cy')] });
    expect(teamUp(game, 'arcana', [20, 20, 20]).text).toBe('Teamwork fails: 1 of 3');
  });

  test('is judged again after a ruling', () => {
    const game = team(2);
    teamUp(game, 'athlete', [2, 2]);
    expect(game.play({ type: 'overruleCheck', who: 'W0', outcome: 'success' }).at(-1)?.text).toBe(
      'Teamwork succeeds: 1 of 2',
    );
    expect(lastResult(game).reasons).toContain('Outcome set by the GM');
  });

  test('by hidden foes is kept from the players', () => {
    const game = team(1);
    const foes = [addFoe(game, 'Wolf', {}, true), addFoe(game, 'Bear', {}, true)];
    teamUp(game, 'athlete', [12, 12], foes);
    expect(game.journal.filter(({ secret }) => !secret)).toEqual([]);
  });

  test.each([
    [[0.5, 0.5, 0.5, 0.5], 11 / 16],
    [[0.5, 0.5, 0.5, 0.5, 0.5], 1 / 2],
    [[0.2, 0.7], 1 - 0.8 * 0.3],
    [[0.6, 0.5, 0], 0.6 * 0.5],
  ])('by the chances %j passes with the chance %d', (chances, expected) => {
    expect(teamChance(chances)).toBeCloseTo(expected, 12);
  });
});

describe('cross training', () => {
  const { campaign } = newGame({
    party: [
      walker('Ash'),
      trained('Bo', { scores: { agility: 18 }, skills: ['acrobat'] }),
      trained('Cy', { scores: { might: 16 }, toolsets: ['climbers'] }),
    ],
  });
  const summary = (approaches: Parameters<typeof crossTraining>[2]) =>
    crossTraining(campaign, campaign.party, approaches).map(({ being, best, chance }) => [
      being.name,
      best,
      chance,
    ]);

  test('ranks the party by each one’s likeliest approach', () => {
    const jump = [
      { subject: skill('athlete'), dc: 12 },
      { subject: skill('acrobat'), dc: 14 },
    ];
    expect(summary(jump)).toEqual([
      ['Bo', 1, 0.65],
      ['Cy', 0, 0.6],
      ['Ash', 0, 0.45],
    ]);
  });

  test('lets a trained toolset stand in, and leaves the untrained without an approach', () => {
    const approaches = [
      { subject: skill('engineering'), dc: 5 },
      { subject: { kind: 'toolset', id: 'climbers', statistic: 'might' } as const, dc: 15 },
    ];
    expect(summary(approaches)).toEqual([
      ['Cy', 1, 0.55],
      ['Ash', null, 0],
      ['Bo', null, 0],
    ]);
  });
});
