import { z } from 'zod';
import { refuse } from '../../core';
import {
  type Attempt,
  type Being,
  count,
  diceText,
  id,
  type LastCheck,
  listOf,
  outcomeSchema,
  type Purpose,
  purposeSchema,
  type Result,
  type Test,
  testSchema,
} from '../../model';
import { breakCharms, usualDealer } from '../../rules/ailments';
import { prepareTest, rerollWithWillpower, sharesOfDamage, wasSeen } from '../../rules/checks';
import { type Play, rollAmount } from '../../rules/engine';
import { barToHours, requireHitDealt } from '../../rules/fights';
import { beingOf, changeHealth, mustLive } from '../../rules/party';
import { armedTrapOf } from '../../rules/perception';
import { subjectName } from '../../rules/rulesets';
import { goForaging } from '../../rules/travel';
import { isSecretCheck, rollFor, settleAttempt, settleCheck } from '../attempts';
import { command } from '../command';

/** Real d20s: both in the order thrown, or only the one that was kept. */
export const typedDice = z.array(z.int()).max(2).optional();

/** Replaces one result of the latest check, and its consequences with it. */
function revise(
  play: Play,
  who: string,
  change: (being: Being, test: Test, result: Result, purpose: Purpose) => Result,
): void {
  const check = play.campaign.scene.lastCheck;
  const attempt = check?.attempts.find(({ test }) => test.who === who);
  if (!check || !attempt?.result)
    refuse('It is too late to change that roll. Undo back to it instead.', 'missing');
  attempt.result = change(beingOf(play.campaign, who), attempt.test, attempt.result, check.purpose);
  settleAttempt(play, check, attempt, { revised: true });
  settleCheck(play, check, [attempt]);
}

export const checkCommands = {
  /** Any d20 rolls at the table, by one being or several. `amount` is a real roll of what is foraged. */
  check: command(
    {
      tests: listOf(testSchema.extend({ dice: typedDice, amount: z.int().optional() }), 300).min(
        1,
        'Choose who rolls.',
      ),
      purpose: purposeSchema.default({ kind: 'check' }),
      secret: z.boolean().default(false),
    },
    ({ tests: [first] }, campaign) => `Roll ${first ? subjectName(campaign, first.subject) : ''}`,
    (play, { tests, purpose, secret }) => {
      const { campaign } = play;
      requireHitDealt(campaign);
      const bar = purpose.kind === 'forage' && barToHours(campaign);
      if (bar) refuse(bar);
      if (new Set(tests.map(({ who }) => who)).size < tests.length)
        refuse('Each may roll only once.', 'invalid');
      if ('trapId' in purpose) armedTrapOf(campaign, purpose.trapId);
      if (purpose.kind === 'forage')
        goForaging(
          play,
          tests.map(({ who }) => who),
        );
      const check: LastCheck = {
        purpose,
        secret: secret || isSecretCheck(campaign, purpose, tests),
        attempts: [],
      };
      for (const { dice, amount, ...test } of tests) {
        const prepared = prepareTest(campaign, test);
        const sitsOut = prepared.barred !== null && tests.length > 1;
        const attempt: Attempt = {
          test,
          result: sitsOut ? null : rollFor(play, purpose, prepared, dice),
          found: 0,
        };
        check.attempts.push(attempt);
        settleAttempt(play, check, attempt, { typedAmount: amount });
      }
      settleCheck(play, check);
      campaign.scene.lastCheck = check;
    },
  ),

  spendWillpower: command({ who: id, die: z.int().optional() }, 'Spend Willpower', (play, { who, die }) => {
    if (!wasSeen(play.campaign.scene.lastCheck))
      refuse('Willpower cannot be spent on a roll that nobody saw.');
    revise(play, who, (being, { subject }, result) => rerollWithWillpower(play, being, subject, result, die));
  }),

  /** The GM's own reroll. Undo would only bring the same dice again. */
  rerollCheck: command({ who: id, dice: typedDice }, 'Reroll', (play, { who, dice }) =>
    revise(play, who, (_being, test, { spentWillpower }, purpose) => {
      const result = rollFor(play, purpose, prepareTest(play.campaign, test), dice);
      return { ...result, spentWillpower, reasons: [...result.reasons, 'Rerolled by the GM'] };
    }),
  ),

  overruleCheck: command({ who: id, outcome: outcomeSchema }, 'Overrule a result', (play, { who, outcome }) =>
    revise(play, who, (_being, _test, result) => ({
      ...result,
      outcome,
      reasons: [...result.reasons, 'Outcome set by the GM'],
    })),
  ),

  /** Deals one roll of damage to those who made the latest save, each by their result. */
  damageSavers: command({ damage: count }, 'Deal damage', (play, { damage }) => {
    for (const { being, amount } of sharesOfDamage(play.campaign, damage)) {
      if (amount > 0) changeHealth(play, mustLive(being), { kind: 'damage', amount });
      breakCharms(play, being, usualDealer(play.campaign, being));
    }
  }),

  rollDice: command(
    { dice: diceText, total: z.int().optional(), secret: z.boolean().default(false) },
    ({ dice }) => `Roll ${dice}`,
    (play, { dice, total, secret }) => {
      const roll = rollAmount(play, dice, total);
      play.journal?.add('dice', { dice: roll.dice, total: roll.total, roll, secret });
    },
  ),
};
