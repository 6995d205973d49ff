import { describe, expect, test } from 'vitest';
import type { RulesetId, TrapDesign } from '../../model';
import { RULESET_IDS } from '../../model/sheet';
import { type Game, newGame, sheetWith, walker } from '../../testing';
import { addFoe, rolled } from '../../testing/rolls';
import { mayRerollCheck } from '../checks';
import { RULESETS } from '../rulesets';
import { alertnessOf, sneakTest } from './stealth';
import { blankTrapDesign, disarmers, disarmTest, spotTest, stealthScore } from './traps';

/** A pit of stealth 12, and Ash, who has no bonus to anything. */
function scene(ruleset: RulesetId, changes: Partial<TrapDesign> = {}) {
  const game = newGame({ ruleset, party: [walker('Ash', {}, ruleset)] });
  game.play({
    type: 'putTrap',
    id: 'pit',
    design: { ...blankTrapDesign(game.campaign), name: 'Pit', damage: '2d6', effect: null, ...changes },
  });
  const trap = () => game.campaign.world.traps[0]!;
  return {
    game,
    trap,
    spot: (die: number) =>
      rolled(game, spotTest(game.campaign, trap(), 'Ash'), [die], { kind: 'spot', trapId: 'pit' }),
    disarm: (die: number) =>
      rolled(game, disarmTest(game.campaign, trap(), 'Ash'), [die], { kind: 'disarm', trapId: 'pit' }),
    told: () => game.journal.filter(({ secret }) => !secret).map(({ text }) => text),
  };
}

describe('a maker', () => {
  function stealthBy(ruleset: RulesetId, sheet: Record<string, unknown>, raisedBy = 0) {
    const craft = RULESETS[ruleset].trapCraft(
      walker('Ash', { sheet: sheetWith(ruleset, sheet) }, ruleset),
      newGame().campaign.rules,
    );
    return typeof craft === 'string'
      ? craft
      : stealthScore({ ...blankTrapDesign(newGame().campaign), craft, raisedBy });
  }
  const clever = { scores: { intellect: 14 }, proficiencyBonus: 3 };

  test('gives 10 + proficiency + Intellect, which the GM may raise', () => {
    expect(stealthBy('proficiency', { ...clever, skills: ['survival'] })).toBe(15);
    expect(stealthBy('proficiency', { ...clever, toolsets: ['trapmaking'] }, 4)).toBe(19);
  });

  test('needs Survival or trapmaking tools', () => {
    expect(stealthBy('proficiency', clever)).toBe('Ash is trained in neither Survival nor trapmaking tools.');
  });

  test('gives 10 + Larceny under Willpower d20', () => {
    expect(stealthBy('willpower', { skills: { larceny: -1 } })).toBe(9);
  });
});

describe.each(RULESET_IDS)('under %s', (ruleset) => {
  test('a trap is spotted on its stealth score, and players learn nothing until it is revealed', () => {
    const { game, trap, spot, told } = scene(ruleset);
    spot(11);
    expect(trap().spottedBy).toEqual([]);
    spot(12);
    expect(trap().spottedBy).toEqual(['Ash']);
    expect(told()).toEqual([]);
    game.play({ type: 'revealTrap', id: 'pit', by: 'truesight' });
    expect(told()).toEqual(['The party finds a trap by truesight: Pit']);
  });

  test.each([
    [1, 'armed'],
    [11, 'armed'],
    [12, 'disarmed'],
  ])('a %i to disarm leaves it %s', (die, state) => {
    const { trap, disarm } = scene(ruleset);
    disarm(die);
    expect(trap().state).toBe(state);
  });

  test('a reroll that fails arms it again', () => {
    const { game, trap, disarm } = scene(ruleset);
    disarm(15);
    game.play({ type: 'rerollCheck', who: 'Ash', dice: [3] });
    expect(trap().state).toBe('armed');
  });

  test('it springs once, and deals only the damage that the GM approves', () => {
    const { game } = scene(ruleset);
    const spring = { type: 'springTrap' as const, id: 'pit', victimIds: ['Ash'], total: 9 };
    game.play(spring);
    expect(game.campaign.prompts).toMatchObject([{ kind: 'trapDamage', damage: 9 }]);
    expect(game.who('Ash').health).toBe(10);
    game.play({ type: 'answerTrapDamage', approved: [{ who: 'Ash', damage: 4 }] });
    expect(game.who('Ash').health).toBe(6);
    expect(game.refusalOf(spring)?.message).toBe('Pit is already sprung.');
  });

  test('the blinded cannot disarm it', () => {
    const { game, trap, disarm } = scene(ruleset);
    game.play({ type: 'addCondition', who: ['Ash'], conditionId: 'blinded' });
    expect([disarm(20).outcome, trap().state]).toEqual(['failure', 'armed']);
  });

  test('changing or removing one leaves a secret line in the journal', () => {
    const { game } = scene(ruleset);
    const entries = game.play(
      { type: 'putTrap', id: 'pit', design: blankTrapDesign(game.campaign) },
      { type: 'removeTrap', id: 'pit' },
    );
    expect(entries.map(({ secret }) => secret)).toEqual([true, true]);
  });
});

test.each([
  ['proficiency', false, 'thievery'],
  ['proficiency', true, 'arcana'],
  ['willpower', false, 'larceny'],
  ['willpower', true, 'arcana'],
] as const)('under %s, a trap (magical: %s) is disarmed with %s', (ruleset, magical, id) => {
  const { game, trap } = scene(ruleset, { magical });
  expect(disarmTest(game.campaign, trap(), 'Ash')).toMatchObject({ subject: { id }, dc: 12 });
});

test('the untrained cannot try a magical trap under Proficiency d20', () => {
  expect(() => scene('proficiency', { magical: true }).disarm(20)).toThrow('not trained in Arcana');
});

test('Willpower cannot be spent on the secret roll to spot a trap', () => {
  const { game, spot } = scene('willpower');
  game.who('Ash').willpower = 2;
  spot(5);
  expect(mayRerollCheck(game.campaign, game.campaign.scene.lastCheck!, 'Ash')).toBe(false);
  expect(game.refusalOf({ type: 'spendWillpower', who: 'Ash' })?.message).toContain('nobody saw');
});

test('thieves’ tools stand in for Thievery on a mundane trap alone', () => {
  const best = (magical: boolean) => {
    const { game, trap } = scene('proficiency', { magical });
    game.who('Ash').sheet = sheetWith('proficiency', { proficiencyBonus: 3, toolsets: ['cooks', 'thieves'] });
    return disarmers(game.campaign, trap())[0]!;
  };
  // d20 + 3 reaches 12 on a 9.
  expect(best(false)).toMatchObject({ chance: 0.6, prepared: { test: { subject: { id: 'thieves' } } } });
  expect(best(true).chance).toBe(0);
});

describe('sprung', () => {
  const spring = (...victimIds: string[]) => ({ type: 'springTrap' as const, id: 'pit', victimIds });
  const ofKind = (kind: string, damage = '') =>
    scene('proficiency', {
      damage,
      effect: newGame().campaign.rules.trapKinds.find(({ name }) => name === kind)!.effect,
    }).game;
  const conditions = (game: Game) => game.who('Ash').afflictions.map(({ conditionId }) => conditionId);

  test.each([
    ['Foothold', ['held']],
    ['Tripwire', ['prone']],
    ['Pitfall', []],
  ])('a %s leaves its victim %j until the party rests', (kind, expected) => {
    const game = ofKind(kind);
    game.play(spring('Ash'), { type: 'advance', hours: 0.5, activity: 'wait' });
    expect(conditions(game)).toEqual(expected);
    game.play({ type: 'advance', hours: 0.5, activity: 'rest' });
    expect(conditions(game)).toEqual([]);
  });

  test.each([
    [[{ who: 'Ash', damage: 0 }], ['held']],
    [[], []],
  ])('a foothold that deals damage holds only those who do not escape it', (approved, expected) => {
    const game = ofKind('Foothold', '1d8');
    game.play(spring('Ash'), { type: 'answerTrapDamage', approved });
    expect(conditions(game)).toEqual(expected);
  });

  test('an alarm ends the victim’s hiding, and alerts foes who are there or come within the hour', () => {
    const game = ofKind('Alarm');
    const wait = { type: 'advance', hours: 0.5, activity: 'wait' } as const;
    const alertness = () => game.campaign.scene.foes.map((foe) => alertnessOf(game.campaign, foe));
    addFoe(game, 'Guard', { alertness: 10 });
    rolled(game, sneakTest(game.campaign, 'Ash'), [20], { kind: 'sneak' });
    game.play(spring('Ash'));
    expect(game.who('Ash')).toMatchObject({ hiding: null, highAlertUntil: null });
    game.play(wait);
    addFoe(game, 'Captain', { alertness: 12 });
    expect(alertness()).toEqual([16, 18]);
    game.play(wait);
    addFoe(game, 'Cook', { alertness: 8 });
    expect(alertness()).toEqual([10, 12, 8]);
  });

  test('an alarm that a foe trips alerts the party', () => {
    const game = ofKind('Alarm');
    game.play(spring(addFoe(game, 'Thief')));
    expect(alertnessOf(game.campaign, game.who('Ash'))).toBe(16);
  });
});
