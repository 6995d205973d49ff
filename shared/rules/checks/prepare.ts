import { byId } from '../../core';
import type { Being, Campaign, Character, Mode, Modifier, Subject, Test } from '../../model';
import { whyHelpless } from '../ailments';
import { beingOf, isCharacter, isDead, isTraveller } from '../party';
import { checkOdds, type Odds, rulesetOf } from '../rulesets';
import { type Circumstances, circumstancesOf } from './circumstances';
import { modifiersOf, totalOf } from './modifiers';

/** A test with everything worked out but the dice. */
export interface PreparedTest extends Circumstances {
  test: Test;
  being: Being;
  modifiers: Modifier[];
  mode: Mode;
  /** Why they may not roll at all. */
  barred: string | null;
}

/** Advantage and disadvantage do not stack, and cancel whatever the number of sources. */
export function modeOf(advantages: number, disadvantages: number): Mode {
  if (advantages > 0 === disadvantages > 0) return 'plain';
  return advantages > 0 ? 'advantage' : 'disadvantage';
}

/** What a helper adds: nothing unless they have the skill, are there and can act. */
export function supportFrom(campaign: Campaign, helper: Character, subject: Subject): number {
  return isTraveller(helper) && !whyHelpless(campaign, helper)
    ? rulesetOf(campaign).support(helper, subject)
    : 0;
}

/** Support counts once, however many help. */
function supportFor(campaign: Campaign, { helperIds = [], subject, who }: Test): Modifier | undefined {
  for (const id of helperIds) {
    const helper = byId(campaign.party, id);
    const value = helper && id !== who ? supportFrom(campaign, helper, subject) : 0;
    if (helper && value > 0) return { name: `Support from ${helper.name}`, value };
  }
  return undefined;
}

/** `given` holds what the rule that calls for the roll adds to it, such as bed rest and medicine. */
export function prepareTest(
  campaign: Campaign,
  test: Test,
  given?: { advantages?: string[]; disadvantages?: string[]; modifiers?: Modifier[] },
): PreparedTest {
  const being = beingOf(campaign, test.who);
  const found = circumstancesOf(campaign, being, test);
  const modifiers = modifiersOf(campaign, being, test.subject);
  const support = test.helperIds && isCharacter(being) && supportFor(campaign, test);
  if (support) modifiers.push(support);
  if (test.extra) modifiers.push(...test.extra);
  if (given?.modifiers) modifiers.push(...given.modifiers);
  if (given?.advantages) found.advantages.push(...given.advantages);
  if (given?.disadvantages) found.disadvantages.push(...given.disadvantages);
  const barred = isCharacter(being) ? rulesetOf(campaign).bar(being, campaign.rules, test.subject) : null;
  return inCircumstances(
    { being, modifiers, barred: isDead(being) ? `${being.name} is dead.` : barred },
    test,
    found,
  );
}

/** The same roller's same roll at another moment or target, for which only the circumstances need working out. */
export function prepareAgain(campaign: Campaign, earlier: PreparedTest, test: Test): PreparedTest {
  return inCircumstances(earlier, test, circumstancesOf(campaign, earlier.being, test));
}

function inCircumstances(
  { being, modifiers, barred }: Pick<PreparedTest, 'being' | 'modifiers' | 'barred'>,
  test: Test,
  { advantages, disadvantages, fails, underCoverOfDark }: Circumstances,
): PreparedTest {
  return {
    test,
    being,
    modifiers,
    advantages,
    disadvantages,
    mode: test.mode ?? modeOf(advantages.length, disadvantages.length),
    underCoverOfDark,
    fails: test.mode ? null : fails,
    barred,
  };
}

/** The exact chance of each outcome. */
export function oddsOf({ ruleset }: Campaign, { test, modifiers, mode, fails, barred }: PreparedTest): Odds {
  if (fails !== null || barred !== null) return { failure: 1 };
  return checkOdds({ ruleset, modifier: totalOf(modifiers), dc: test.dc, mode, kind: test.subject.kind });
}

/** Where the roll's advantage, disadvantage or failure comes from, in words. */
export function reasonsOf({ test, advantages, disadvantages, fails }: PreparedTest): string[] {
  if (fails !== null) return [`Fails: ${fails}`];
  const reasons: string[] = [];
  for (const source of advantages) reasons.push(`Advantage: ${source}`);
  for (const source of disadvantages) reasons.push(`Disadvantage: ${source}`);
  if (test.mode) reasons.push(`The GM rules ${test.mode === 'plain' ? 'a plain roll' : test.mode}`);
  return reasons;
}
