import type { Being, Campaign, LastCheck, Mode, Outcome, Result, Test } from '../../model';
import { findBeing } from '../party';
import { featuresOf, passes, rulesetOf } from '../rulesets';
import { mayUseWillpower } from './roll';

/** Whether to ask for a second real d20. Before the first is known, only where every first die needs one. */
export function wantsSecondDie(
  campaign: Pick<Campaign, 'ruleset'>,
  mode: Mode,
  first: number | null,
): boolean {
  const firsts = first === null ? [1, 20] : [first];
  return firsts.every((face) => rulesetOf(campaign).needsSecondDie(mode, face));
}

/** How far over or under the DC the total is. Null without a DC, or without a roll. */
export function dcMargin({ faces, total, dc }: Result): number | null {
  return dc === null || faces.length === 0 ? null : total - dc;
}

export function isLowSuccess(campaign: Campaign, result: Result): boolean {
  return featuresOf(campaign).lowSuccess && result.outcome === 'success' && dcMargin(result) === 0;
}

/** The outcomes that a test can be given, worst first. */
export function outcomesOf(campaign: Campaign, { subject, dc }: Test): readonly Outcome[] {
  if (subject.kind === 'save' && dc === null && featuresOf(campaign).halfSaves)
    return ['failed', 'half', 'full'];
  const ruleset = rulesetOf(campaign);
  if (dc === null) return ['failure', 'success'];
  const ignoresNaturals = ruleset.grade(subject.kind, 1, 1, dc) !== 'criticalFailure';
  return ignoresNaturals ? ['failure', 'success'] : ruleset.outcomes;
}

/** Halved damage rounds down. */
export function damageAfterSave(outcome: Outcome, damage: number): number {
  if (outcome === 'half') return Math.floor(damage / 2);
  return passes(outcome) ? 0 : damage;
}

/** What each who made the latest save takes of one roll of damage. */
export function sharesOfDamage(campaign: Campaign, damage: number): { being: Being; amount: number }[] {
  return (campaign.scene.lastCheck?.attempts ?? []).flatMap(({ test, result }) => {
    const being = findBeing(campaign, test.who);
    return being && result && test.subject.kind === 'save'
      ? { being, amount: damageAfterSave(result.outcome, damage) }
      : [];
  });
}

/** Willpower follows a result that its roller has seen, and no player sees a roll to spot a trap. */
export function wasSeen(check: LastCheck | null): boolean {
  return check?.purpose.kind !== 'spot';
}

export function mayRerollCheck(campaign: Campaign, check: LastCheck, who: string): boolean {
  const being = findBeing(campaign, who);
  const result = check.attempts.find(({ test }) => test.who === who)?.result;
  return wasSeen(check) && !!being && !!result && mayUseWillpower(being, result);
}
