import { fewNames, MINUTE } from '../../core';
import type { Being, Campaign, Mode, Result, Test } from '../../model';
import {
  BASE_ALERTNESS,
  d20,
  modeOf,
  modifiersOf,
  type PreparedTest,
  prepareTest,
  rollTest,
  skillFor,
  skillName,
  totalOf,
} from '../checks';
import type { Play } from '../engine';
import { opponentsOf } from '../party';
import { keptOf, passes, rulesetOf } from '../rulesets';
import { seesThroughDark } from '../senses';

export const HIGH_ALERT_BONUS = 6;

/** Alertness before any high alert. */
export function usualAlertness(campaign: Campaign, being: Being): number {
  return (
    being.alertness ??
    BASE_ALERTNESS + totalOf(modifiersOf(campaign, being, skillFor(campaign, 'perception')))
  );
}

export function alertnessOf(campaign: Campaign, being: Being): number {
  return usualAlertness(campaign, being) + (being.highAlertUntil === null ? 0 : HIGH_ALERT_BONUS);
}

export function sneakTest(campaign: Campaign, who: string): Test {
  return { who, subject: skillFor(campaign, 'stealth'), dc: null };
}

/** A sneak loses the advantage of darkness against an observer who sees through it. */
export function modeInSight({ test, advantages, disadvantages, underCoverOfDark }: PreparedTest): Mode {
  return test.mode ?? modeOf(advantages.length - Number(underCoverOfDark), disadvantages.length);
}

/** The natural roll that the same dice give such an observer. */
function naturalInSight(campaign: Campaign, prepared: PreparedTest, result: Result): number {
  const [first, second] = result.faces;
  if (first === undefined || second === undefined || modeInSight(prepared) === result.mode)
    return result.natural;
  return keptOf(rulesetOf(campaign), modeInSight(prepared), first, second);
}

/** Where darkness only cancels a disadvantage, such an observer calls for a second die, which the roll shows. */
export function rollStealth(play: Play, prepared: PreparedTest, typed: readonly number[] = []): Result {
  const result = rollTest(play, prepared, typed);
  const inSight = modeInSight(prepared);
  if (
    result.mode === 'plain' &&
    result.natural > 0 &&
    rulesetOf(play.campaign).needsSecondDie(inSight, result.natural)
  )
    result.faces.push(d20(play, typed[1]));
  const natural = naturalInSight(play.campaign, prepared, result);
  if (natural !== result.natural)
    result.reasons.push(`Against any who see in the dark, the ${natural} counts`);
  return result;
}

export function slipsPast(campaign: Campaign, natural: number, modifier: number, alertness: number): boolean {
  return passes(rulesetOf(campaign).grade('skill', natural, natural + modifier, alertness));
}

/** One roll is compared with each observer, for as long as the hiding lasts. */
export function notices(campaign: Campaign, observer: Being, { hiding }: Being): boolean {
  if (!hiding) return true;
  if (hiding.ruled) return false;
  const natural = seesThroughDark(campaign, observer) ? hiding.naturalInSight : hiding.natural;
  return !slipsPast(campaign, natural, hiding.modifier, alertnessOf(campaign, observer));
}

/** A failure without a roll, or by the GM's ruling, leaves the sneak in the open. */
export function hide(play: Play, sneak: Being, test: Test, result: Result): void {
  const { campaign } = play;
  sneak.hiding =
    result.outcome === 'failure' && test.dc === null
      ? null
      : {
          natural: result.natural,
          naturalInSight: naturalInSight(campaign, prepareTest(campaign, test), result),
          modifier: totalOf(result.modifiers),
          until: campaign.clock + campaign.rules.hidingMinutes * MINUTE,
          ...(result.outcome === 'success' && test.dc === null && { ruled: true }),
        };
  const observers = opponentsOf(campaign, sneak);
  if (observers.length === 0) return;
  const noticing = observers.filter((observer) => notices(campaign, observer, sneak));
  play.journal?.add('noticed', { who: sneak, by: fewNames(noticing) });
}

export function vigilanceDueAt({ hiding, highAlertUntil }: Being): number {
  return Math.min(hiding?.until ?? Infinity, highAlertUntil ?? Infinity);
}

export function vigilanceFallsDue({ campaign, journal }: Play, being: Being): void {
  if (being.hiding && being.hiding.until <= campaign.clock) {
    being.hiding = null;
    journal?.add('sneakLapse', { being: being.name, test: skillName(campaign, 'stealth'), about: [being] });
  }
  if (being.highAlertUntil !== null && being.highAlertUntil <= campaign.clock) {
    being.highAlertUntil = null;
    journal?.add('alertLapse', { who: being });
  }
}
