import type { Being, Campaign, Test } from '../../model';
import { conditionWith, exhaustionBrings, isCharmedBy, whyHelpless } from '../ailments';
import { findBeing, isCharacter } from '../party';
import { rulesetOf } from '../rulesets';
import { blindedBy, lightFor, sceneLight, sleepsInCamp, whyUnaware } from '../senses';
import { isSaveFor, isSkillFor } from './modifiers';

/** The sources of advantage and disadvantage on a roll, and of failure without one. */
export interface Circumstances {
  advantages: string[];
  disadvantages: string[];
  fails: string | null;
  /** One of the advantages is the dark, which a sneak loses against an observer who sees or smells through it. */
  underCoverOfDark: boolean;
}

const LIGHT_NAMES = { dim: 'dim light', blinding: 'blinding light' } as const;

function add(sources: string[], source: string | null): void {
  if (source !== null) sources.push(source);
}

function exhaustion(
  campaign: Campaign,
  being: Being,
  effect: 'checkDisadvantage' | 'saveDisadvantage',
): string | null {
  return isCharacter(being) && exhaustionBrings(campaign.rules, being.exhaustion.length, effect)
    ? 'exhaustion'
    : null;
}

export function senseNeeded(
  campaign: Campaign,
  { needs, subject, tracking }: Test,
): NonNullable<Test['needs']> {
  const looks =
    tracking ||
    isSkillFor(campaign, subject, 'perception') ||
    (subject.kind === 'skill' && subject.id === 'investigation');
  return needs ?? (looks ? 'sight' : 'nothing');
}

function weighLight(
  found: Circumstances,
  campaign: Campaign,
  being: Being,
  test: Test,
  bySight: boolean,
): void {
  if (isSkillFor(campaign, test.subject, 'stealth')) {
    const light = sceneLight(campaign);
    found.underCoverOfDark = light === 'darkness';
    if (found.underCoverOfDark) found.advantages.push('darkness');
    if (light === 'blinding') found.disadvantages.push(LIGHT_NAMES.blinding);
  } else if (isSkillFor(campaign, test.subject, 'perception') && bySight) {
    const light = lightFor(campaign, being);
    if (light === 'dim') found.disadvantages.push(LIGHT_NAMES.dim);
    if (light === 'blinding') found.advantages.push(LIGHT_NAMES.blinding);
  }
}

function weighCheck(
  found: Circumstances,
  campaign: Campaign,
  being: Being,
  test: Test,
  target?: Being,
): void {
  add(found.disadvantages, conditionWith(campaign, being, 'checkDisadvantage'));
  add(found.disadvantages, exhaustion(campaign, being, 'checkDisadvantage'));
  const byScent = test.tracking === true && being.senses.scent > 0;
  if (byScent) found.advantages.push('scent');
  const needs = byScent ? 'nothing' : senseNeeded(campaign, test);
  weighLight(found, campaign, being, test, needs === 'sight');
  const { subject } = test;
  if (target && subject.kind === 'skill' && isCharmedBy(target, being)) {
    const skills = rulesetOf(campaign).skills(campaign.rules);
    if (skills.some(({ id, social }) => social && id === subject.id))
      found.advantages.push('target is charmed');
  }
  const blind = needs === 'sight' && blindedBy(campaign, being);
  const deaf = needs === 'hearing' && conditionWith(campaign, being, 'cannotHear');
  const unaware = isSkillFor(campaign, subject, 'perception') && !byScent && whyUnaware(campaign, being);
  if (unaware) found.fails = `notices nothing (${unaware})`;
  else if (blind || deaf) found.fails = `it needs ${needs} (${blind || deaf})`;
}

function whyDefenceless(campaign: Campaign, being: Being): string | null {
  return whyHelpless(campaign, being) ?? (sleepsInCamp(campaign, being) ? 'asleep' : null);
}

function weighAttack(
  found: Circumstances,
  campaign: Campaign,
  being: Being,
  missile: boolean,
  target?: Being,
): void {
  const blind = blindedBy(campaign, being);
  add(found.disadvantages, conditionWith(campaign, being, 'attackDisadvantage'));
  add(found.disadvantages, blind && `cannot see (${blind})`);
  const light = lightFor(campaign, being);
  if (missile && (light === 'dim' || light === 'blinding')) found.disadvantages.push(LIGHT_NAMES[light]);
  if (!target) return;
  const exposed =
    whyDefenceless(campaign, target) ??
    conditionWith(campaign, target, 'attackedWithAdvantage') ??
    (missile ? null : conditionWith(campaign, target, 'struckWithAdvantage'));
  // Two who cannot see each other are no better off for it.
  const unseeing = blind || exposed ? null : blindedBy(campaign, target);
  add(found.advantages, exposed && `target is ${exposed}`);
  add(found.advantages, unseeing && `target cannot see (${unseeing})`);
}

export function circumstancesOf(campaign: Campaign, being: Being, test: Test): Circumstances {
  const found: Circumstances = { advantages: [], disadvantages: [], fails: null, underCoverOfDark: false };
  const { subject } = test;
  if (subject.kind === 'save') {
    add(found.disadvantages, conditionWith(campaign, being, 'saveDisadvantage'));
    add(found.disadvantages, exhaustion(campaign, being, 'saveDisadvantage'));
    if (!isSaveFor(campaign, subject, 'reflex')) return found;
  } else if (subject.kind === 'initiative') return found;
  else {
    const target = test.targetId === undefined ? undefined : findBeing(campaign, test.targetId);
    if (subject.kind === 'attack') weighAttack(found, campaign, being, subject.attack.missile, target);
    else weighCheck(found, campaign, being, test, target);
  }
  // Any other roll that the GM calls for from a sleeper shows that they are up.
  const helpless = (subject.kind === 'save' ? whyDefenceless : whyHelpless)(campaign, being);
  if (helpless) found.fails = `cannot act (${helpless})`;
  return found;
}
