import { byId, fewNames, MINUTE } from '../../core';
import type { Attempt, Being, Campaign, LastCheck, Mode, Outcome, Result, Test } from '../../model';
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
  successesNeeded,
  totalOf,
} from '../checks';
import type { Play } from '../engine';
import { isCharacter, opponentsOf } from '../party';
import { keptOf, passes, rulesetOf } from '../rulesets';
import { piercesDark, whyUnaware } from '../senses';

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

export function highAlertEnds({ clock, rules }: Campaign): number {
  return clock + rules.highAlertMinutes * MINUTE;
}

export function setHighAlert({ campaign, journal }: Play, beings: readonly Being[], on: boolean): void {
  for (const being of beings) being.highAlertUntil = on ? highAlertEnds(campaign) : null;
  journal?.add('highAlert', { on, names: fewNames(beings), about: beings });
}

export function sneakTest(campaign: Campaign, who: string): Test {
  return { who, subject: skillFor(campaign, 'stealth'), dc: null };
}

/** A sneak loses the advantage of darkness against an observer who sees or smells through it. */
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
    result.reasons.push(`Against any who see or smell in the dark, the ${natural} counts`);
  return result;
}

export function slipsPast(campaign: Campaign, natural: number, modifier: number, alertness: number): boolean {
  return passes(rulesetOf(campaign).grade('skill', natural, natural + modifier, alertness));
}

/** Those who are still sneaking with this one, and the sneak too. */
function teamOf({ party, scene }: Campaign, sneak: Being): Being[] {
  const team = sneak.hiding?.team;
  if (team === undefined) return [sneak];
  const side: readonly Being[] = isCharacter(sneak) ? party : scene.foes;
  return side.filter(({ hiding }) => hiding?.team === team);
}

/** One roll is compared with each observer, for as long as the hiding lasts. A team gets past if half of it does. */
export function isHiddenFrom(
  campaign: Campaign,
  observer: Being,
  sneak: Being,
  alertness = alertnessOf(campaign, observer),
): boolean {
  if (!sneak.hiding) return false;
  const die = piercesDark(campaign, observer) ? 'naturalInSight' : 'natural';
  const team = teamOf(campaign, sneak);
  const unnoticed = team.filter(
    ({ hiding }) =>
      hiding &&
      (hiding.ruled ?? (hiding[die] > 0 && slipsPast(campaign, hiding[die], hiding.modifier, alertness))),
  );
  return unnoticed.length >= successesNeeded(team.length);
}

export function areHiddenFrom(campaign: Campaign, observer: Being, sneaks: readonly Being[]): boolean {
  if (sneaks.some(({ hiding }) => !hiding)) return false;
  const alertness = alertnessOf(campaign, observer);
  return sneaks.every((sneak) => isHiddenFrom(campaign, observer, sneak, alertness));
}

export function notices(campaign: Campaign, observer: Being, other: Being): boolean {
  return noticesAny(campaign, observer, [other]);
}

export function noticesAny(campaign: Campaign, observer: Being, others: readonly Being[]): boolean {
  return !whyUnaware(campaign, observer) && !areHiddenFrom(campaign, observer, others);
}

/** A failure without a roll, or by the GM's ruling, leaves a sneak in the open unless their team covers for them. */
function hide({ campaign }: Play, sneak: Being, test: Test, result: Result, team?: string): void {
  const isRuled = (outcome: Outcome): boolean => result.outcome === outcome && test.dc === null;
  const fails = isRuled('failure');
  if (fails && team === undefined) {
    sneak.hiding = null;
    return;
  }
  const hasTwoDice = result.faces.length > 1;
  sneak.hiding = {
    natural: fails ? 0 : result.natural,
    naturalInSight: fails
      ? 0
      : hasTwoDice
        ? naturalInSight(campaign, prepareTest(campaign, test), result)
        : result.natural,
    modifier: fails ? 0 : totalOf(result.modifiers),
    until: campaign.clock + campaign.rules.hidingMinutes * MINUTE,
  };
  if (isRuled('success')) sneak.hiding.ruled = true;
  if (team !== undefined) sneak.hiding.team = team;
}

/** Hides those whose attempts in a Stealth check are new or `changed`. Several of one side sneak by teamwork. */
export function settleSneaking(play: Play, { attempts }: LastCheck, changed: readonly Attempt[]): void {
  const { campaign, journal } = play;
  for (const side of [campaign.party, campaign.scene.foes]) {
    const [first, second] = attempts.filter(({ test }) => byId<Being>(side, test.who));
    let last: Being | undefined;
    for (const { test, result } of changed) {
      const sneak = byId<Being>(side, test.who);
      if (sneak && result) hide(play, (last = sneak), test, result, second && first?.test.who);
    }
    if (last && journal) reportNoticing(play, last);
  }
}

function reportNoticing({ campaign, journal }: Play, sneak: Being): void {
  const observers = opponentsOf(campaign, sneak);
  if (observers.length === 0) return;
  const by = fewNames(observers.filter((observer) => notices(campaign, observer, sneak)));
  const team = teamOf(campaign, sneak);
  if (team.length > 1) journal?.add('teamNoticed', { names: fewNames(team), by, about: team });
  else journal?.add('noticed', { who: sneak, by });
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
