import { z } from 'zod';
import { barToHours } from '../encounters/fight';
import { requireHitDealt } from '../encounters/fight-hit';
import { rollAmount } from '../engine/amount';
import { command } from '../engine/command';
import { refuse } from '../engine/refusal';
import type { Turn } from '../engine/turn';
import {
  type Attempt,
  type Being,
  type LastCheck,
  outcomeSchema,
  type Purpose,
  purposeSchema,
  type Result,
  type Test,
  testSchema,
} from '../model';
import { diceText, id, listOf } from '../model/fields';
import { beingOf } from '../party/members';
import { trapOf } from '../perception/traps';
import { rulesetOf } from '../rulesets';
import { haltToForage } from '../travel/forage';
import { isSecretCheck, reportTeamwork, rollFor, settleAttempt } from './attempts';
import { prepareTest } from './prepare';
import { wasSeen } from './reading';
import { rerollWithWillpower } from './roll';

/** Real d20s: both in the order thrown, or only the one that was kept. */
export const typedDice = z.array(z.int()).max(2).optional();

/** Replaces one result of the latest check, and its consequences with it. */
function revise(
  turn: Turn,
  who: string,
  change: (being: Being, test: Test, result: Result, purpose: Purpose) => Result,
): void {
  const check = turn.campaign.scene.lastCheck;
  const attempt = check?.attempts.find(({ test }) => test.who === who);
  if (!check || !attempt?.result) refuse('That roll is past changing. Undo back to it instead.', 'missing');
  attempt.result = change(beingOf(turn.campaign, who), attempt.test, attempt.result, check.purpose);
  settleAttempt(turn, check, attempt);
  reportTeamwork(turn, check);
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
    ({ tests: [first] }, campaign) =>
      `Roll ${first ? rulesetOf(campaign).subjectName(campaign.rules, first.subject) : ''}`,
    (turn, { tests, purpose, secret }) => {
      const { campaign } = turn;
      requireHitDealt(campaign);
      const bar = purpose.kind === 'forage' && barToHours(campaign);
      if (bar) refuse(bar);
      if (new Set(tests.map(({ who }) => who)).size < tests.length)
        refuse('Each may roll only once.', 'invalid');
      if (purpose.kind === 'disarm' && trapOf(campaign, purpose.trapId).state !== 'armed')
        refuse('That trap is not armed.');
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
          result: sitsOut ? null : rollFor(turn, purpose, prepared, dice),
          found: 0,
        };
        check.attempts.push(attempt);
        settleAttempt(turn, check, attempt, amount);
      }
      reportTeamwork(turn, check);
      if (purpose.kind === 'forage') haltToForage(turn);
      campaign.scene.lastCheck = check;
    },
  ),

  spendWillpower: command({ who: id, die: z.int().optional() }, 'Spend Willpower', (turn, { who, die }) => {
    if (!wasSeen(turn.campaign.scene.lastCheck))
      refuse('Willpower cannot be spent on a roll that nobody saw.');
    revise(turn, who, (being, { subject }, result) => rerollWithWillpower(turn, being, subject, result, die));
  }),

  /** The GM's own reroll. Undo would only bring the same dice again. */
  rerollCheck: command({ who: id, dice: typedDice }, 'Reroll', (turn, { who, dice }) =>
    revise(turn, who, (_being, test, { spentWillpower }, purpose) => {
      const result = rollFor(turn, purpose, prepareTest(turn.campaign, test), dice);
      return { ...result, spentWillpower, reasons: [...result.reasons, 'Rerolled by the GM'] };
    }),
  ),

  overruleCheck: command({ who: id, outcome: outcomeSchema }, 'Overrule a result', (turn, { who, outcome }) =>
    revise(turn, who, (_being, _test, result) => ({
      ...result,
      outcome,
      reasons: [...result.reasons, 'Outcome set by the GM'],
    })),
  ),

  rollDice: command(
    { dice: diceText, total: z.int().optional(), secret: z.boolean().default(false) },
    ({ dice }) => `Roll ${dice}`,
    (turn, { dice, total, secret }) => {
      const roll = rollAmount(turn, dice, total);
      turn.journal?.add('dice', `${roll.dice}: ${roll.total}`, { roll, secret });
    },
  ),
};
