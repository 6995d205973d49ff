import { describe, expect, test } from 'vitest';
import { resumeDice } from '../../core';
import type { Mode, Outcome, RulesetId, Subject } from '../../model';
import { newGame, walker } from '../../testing';
import { CHECKS, WILLPOWER_SAVES } from '../../testing/exact-odds';
import { prepareTest, rollTest } from '../checks';
import { checkOdds, passChance } from './odds';

const OUTCOMES = ['criticalFailure', 'failure', 'success', 'critical', 'epic'];
const ROLLS = 20_000;

const named = (chances: number[]) =>
  Object.fromEntries(chances.map((chance, index) => [OUTCOMES[index], chance]));

function expectRollsToAgree(
  ruleset: RulesetId,
  subject: Subject,
  value: number,
  dc: number | null,
  mode: Mode,
  odds: Record<string, number>,
) {
  const { campaign } = newGame({
    ruleset,
    seed: `${value} ${dc} ${mode}`,
    party: [walker('Ash', {}, ruleset)],
  });
  const play = {
    campaign,
    random: resumeDice(campaign.dice),
    journal: undefined,
    montage: false,
    running: false,
    legsToLeave: null,
  };
  const prepared = prepareTest(campaign, {
    who: 'Ash',
    subject,
    dc,
    mode,
    extra: [{ name: 'Bonus', value }],
  });
  const counts: Partial<Record<Outcome, number>> = {};
  for (let roll = 0; roll < ROLLS; roll++) {
    const { outcome } = rollTest(play, prepared);
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  for (const [outcome, chance] of Object.entries(odds)) {
    const standardError = Math.sqrt((chance * (1 - chance)) / ROLLS);
    expect(Math.abs((counts[outcome as Outcome] ?? 0) / ROLLS - chance), outcome).toBeLessThanOrEqual(
      4 * standardError,
    );
  }
}

describe.each(CHECKS)('%s, %i against DC %i, %s', (ruleset, modifier, dc, mode, ...chances) => {
  test('has the exact odds', () => {
    expect(checkOdds({ ruleset, modifier, dc, mode })).toEqual(named(chances));
  });

  test('falls that way in seeded rolls', () => {
    expectRollsToAgree(ruleset, { kind: 'skill', id: 'stealth' }, modifier, dc, mode, named(chances));
  });
});

describe.each(WILLPOWER_SAVES)('a Willpower d20 save at %i, %s', (modifier, mode, full, half, failed) => {
  test('has the exact odds', () => {
    expect(checkOdds({ ruleset: 'willpower', modifier, dc: null, mode })).toEqual({ full, half, failed });
  });

  test('falls that way in seeded rolls', () => {
    expectRollsToAgree('willpower', { kind: 'save', id: 'wits' }, modifier, null, mode, {
      full,
      half,
      failed,
    });
  });
});

test('a Proficiency d20 save can be certain, and a check never is', () => {
  const sure = { ruleset: 'proficiency', modifier: 9, dc: 10 } as const;
  expect(passChance(checkOdds({ ...sure, kind: 'save' }))).toBe(1);
  expect(passChance(checkOdds(sure))).toBe(0.95);
});
