import { describe, expect, test } from 'vitest';
import type { Light, RulesetId } from '../../model';
import { RULESET_IDS } from '../../model/sheet';
import { type Game, newGame, sheetWith, walker } from '../../testing';
import { addFoe, lastResult, rolled } from '../../testing/rolls';
import { prepareTest } from '../checks';
import { beingOf, noSenses, opponentsOf } from '../party';
import { alertnessOf, notices, sneakTest } from './stealth';
import { slipChance, watchersAmong } from './watchers';

/** Ash, with no bonus, against a guard of Alertness 10 and an owl of 14 that sees in the dark. */
function scene(ruleset: RulesetId, light: Light = 'bright') {
  const game = newGame({ ruleset, party: [walker('Ash', {}, ruleset)] });
  game.play({ type: 'setScene', changes: { light } });
  const guard = addFoe(game, 'Guard', { alertness: 10, stealth: 3 });
  const owl = addFoe(game, 'Owl', { alertness: 14, senses: { ...noSenses(), darksight: 60 } });
  return { game, guard, owl };
}

function noticing({ campaign }: Game, who = 'Ash') {
  const sneak = beingOf(campaign, who);
  return opponentsOf(campaign, sneak)
    .filter((observer) => notices(campaign, observer, sneak))
    .map(({ name }) => name);
}

function sneak(game: Game, dice: number[], who = 'Ash') {
  rolled(game, sneakTest(game.campaign, who), dice, { kind: 'sneak' });
  return noticing(game, who);
}

const wait = (minutes: number) => ({ type: 'advance', hours: minutes / 60, activity: 'wait' }) as const;

describe.each(RULESET_IDS)('under %s', (ruleset) => {
  test.each([
    [9, ['Guard', 'Owl']],
    [10, ['Owl']],
    [13, ['Owl']],
    [14, []],
  ])('Stealth %i is noticed by %j', (die, names) => {
    expect(sneak(scene(ruleset).game, [die])).toEqual(names);
  });

  test('a foe sneaks against the party’s Alertness, in secret', () => {
    const { game, guard } = scene(ruleset);
    const before = game.journal.length;
    expect([sneak(game, [6], guard), sneak(game, [7], guard)]).toEqual([['Ash'], []]);
    expect(game.journal.slice(before).map(({ secret }) => secret)).toEqual([true, true, true, true]);
  });

  test('darkness gives no advantage against one who sees through it, unless they are blinded', () => {
    const { game, owl } = scene(ruleset, 'darkness');
    expect(sneak(game, [3, 18])).toEqual(['Owl']);
    game.play({ type: 'addCondition', who: [owl], conditionId: 'blinded' });
    expect(noticing(game)).toEqual([]);
  });

  test.each([
    [30, ['Owl', 'Hound']],
    [29, ['Owl']],
  ])('%i feet of scent, at 30 feet in the dark: a 3 and an 18 are noticed by %j', (scent, names) => {
    const { game } = scene(ruleset, 'darkness');
    addFoe(game, 'Hound', { alertness: 10, senses: { ...noSenses(), scent } });
    expect(sneak(game, [3, 18])).toEqual(names);
  });

  test.each([
    [['asleep'], ['Owl']],
    [['blinded', 'deafened'], ['Owl']],
    [['blinded'], ['Guard', 'Owl']],
    [['deafened'], ['Guard', 'Owl']],
    [['paralysed'], ['Guard', 'Owl']],
  ])('with the guard %j, a 2 is noticed by %j', (conditions, names) => {
    const { game, guard } = scene(ruleset);
    for (const conditionId of conditions) game.play({ type: 'addCondition', who: [guard], conditionId });
    expect(sneak(game, [2])).toEqual(names);
  });

  describe('a group sneaks by teamwork', () => {
    function together(dice: number[]) {
      const game = newGame({ ruleset, party: dice.map((_, n) => walker(`P${n}`, {}, ruleset)) });
      addFoe(game, 'Guard', { alertness: 10 });
      addFoe(game, 'Owl', { alertness: 14 });
      const tests = dice.map((die, n) => ({ ...sneakTest(game.campaign, `P${n}`), dice: [die] }));
      game.play({ type: 'check', purpose: { kind: 'sneak' }, tests });
      return game;
    }

    test.each([
      [[20, 20, 20, 3], []],
      [[14, 14, 1, 3], []],
      [[20, 10, 3, 3], ['Owl']],
      [
        [20, 20, 9, 9, 9],
        ['Guard', 'Owl'],
      ],
    ])('rolls of %j are all noticed by %j', (dice, names) => {
      const game = together(dice);
      for (const { id } of game.campaign.party) expect(noticing(game, id)).toEqual(names);
      expect(game.journal.at(-1)!.event).toMatchObject({ type: 'teamNoticed', by: names });
    });

    test('a reroll or a ruling counts for the whole team', () => {
      const game = together([20, 3, 3]);
      game.play({ type: 'rerollCheck', who: 'P1', dice: [15] });
      expect(noticing(game, 'P2')).toEqual([]);
      game.play({ type: 'overruleCheck', who: 'P1', outcome: 'failure' });
      expect(noticing(game, 'P0')).toEqual(['Guard', 'Owl']);
    });

    test('whoever breaks cover is seen, and no longer covers for the rest', () => {
      const game = together([20, 20, 3]);
      game.play({ type: 'stopHiding', who: ['P0'] });
      expect([noticing(game, 'P0'), noticing(game, 'P2')]).toEqual([['Guard', 'Owl'], []]);
      game.play({ type: 'stopHiding', who: ['P1'] });
      expect(noticing(game, 'P2')).toEqual(['Guard', 'Owl']);
    });
  });

  test('hiding lasts ten minutes', () => {
    const { game } = scene(ruleset);
    sneak(game, [18]);
    game.play(wait(9));
    expect(noticing(game)).toEqual([]);
    game.play(wait(1));
    expect(noticing(game)).toEqual(['Guard', 'Owl']);
  });

  test('high alert adds 6 for an hour', () => {
    const { game, guard } = scene(ruleset);
    const alertness = () => alertnessOf(game.campaign, beingOf(game.campaign, guard));
    sneak(game, [15]);
    game.play({ type: 'setHighAlert', who: [guard], on: true });
    expect(noticing(game)).toEqual(['Guard']);
    game.play(wait(59));
    expect(alertness()).toBe(16);
    game.play(wait(1));
    expect(alertness()).toBe(10);
  });

  test('the GM’s ruling on a Stealth check holds against everyone', () => {
    const { game } = scene(ruleset);
    sneak(game, [1]);
    game.play({ type: 'overruleCheck', who: 'Ash', outcome: 'success' });
    expect(noticing(game)).toEqual([]);
    sneak(game, [19]);
    game.play({ type: 'overruleCheck', who: 'Ash', outcome: 'failure' });
    expect(noticing(game)).toEqual(['Guard', 'Owl']);
  });
});

test.each([
  ['proficiency', 'bright', 0.55],
  ['proficiency', 'darkness', 1 - 0.45 ** 2],
  ['willpower', 'darkness', 0.55 + 0.25 * 0.55],
] as const)(
  'under %s in %s, the guard is passed with the chance %d and the owl on 14 or more',
  (ruleset, light, pastGuard) => {
    const { campaign } = scene(ruleset, light).game;
    const prepared = prepareTest(campaign, sneakTest(campaign, 'Ash'));
    const [owl, guard] = watchersAmong(campaign, campaign.scene.foes);
    expect(slipChance(campaign, prepared, [guard!])).toBeCloseTo(pastGuard, 12);
    expect(slipChance(campaign, prepared, [owl!])).toBe(0.35);
    expect(slipChance(campaign, prepared, [owl!, guard!])).toBe(0.35);
  },
);

test.each(RULESET_IDS)(
  'under %s a poisoned sneak in darkness shows the die that darksight goes by',
  (ruleset) => {
    const { game } = scene(ruleset, 'darkness');
    game.play({ type: 'addCondition', who: ['Ash'], conditionId: 'poisoned' });
    expect(sneak(game, [18, 4])).toEqual(['Owl']);
    expect(lastResult(game)).toMatchObject({ faces: [18, 4], natural: 18 });
    expect(lastResult(game).reasons).toContain('Against any who see or smell in the dark, the 4 counts');
    expect(sneak(game, [18, 16])).toEqual([]);
    sneak(game, [20]);
    expect(lastResult(game).faces).toEqual([20, game.who('Ash').hiding?.naturalInSight]);
  },
);

test('Alertness is 10 + Perception until the GM types another', () => {
  const sheet = sheetWith('proficiency', { scores: { spirit: 14 }, skills: ['perception'] });
  const { campaign } = newGame({ party: [walker('Ash', { sheet }), walker('Bo', { sheet, alertness: 9 })] });
  expect(campaign.party.map((being) => alertnessOf(campaign, being))).toEqual([14, 9]);
});
