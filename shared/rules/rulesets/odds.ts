import { sum } from '../../core';
import type { Mode, Outcome, RulesetId, Subject } from '../../model';
import { passes, type Ruleset } from './ruleset';
import { RULESETS } from './rulesets';

export type Odds = Partial<Record<Outcome, number>>;

export interface OddsQuery {
  ruleset: RulesetId;
  modifier: number;
  /** Null for Willpower d20's full or half save. */
  dc: number | null;
  mode?: Mode;
  kind?: Subject['kind'];
}

const SIDES = 20;
const FACES = Array.from({ length: SIDES }, (_, index) => index + 1);

/** Every way that two d20s can fall. */
export const DICE_PAIRS = FACES.flatMap((first) => FACES.map((second) => [first, second] as const));

/** The natural roll, given the die that would be thrown second if one were needed. */
export function keptOf(ruleset: Ruleset, mode: Mode, first: number, second: number): number {
  return ruleset.needsSecondDie(mode, first) ? ruleset.keep(mode, first, second) : first;
}

/** Exact, by grading each of the 400 pairs of dice with the functions that grade a real roll. */
export function checkOdds({
  ruleset: id,
  modifier,
  dc,
  mode = 'plain',
  kind = dc === null ? 'save' : 'skill',
}: OddsQuery): Odds {
  const ruleset = RULESETS[id];
  const isCheck = dc !== null && kind !== 'save';
  const pairs = new Map<Outcome, number>(isCheck ? ruleset.outcomes.map((outcome) => [outcome, 0]) : []);
  for (const [first, second] of DICE_PAIRS) {
    const natural = keptOf(ruleset, mode, first, second);
    const outcome = ruleset.grade(kind, natural, natural + modifier, dc);
    pairs.set(outcome, (pairs.get(outcome) ?? 0) + 1);
  }
  return Object.fromEntries([...pairs].map(([outcome, count]) => [outcome, count / SIDES ** 2]));
}

export function passChance(odds: Odds): number {
  const failing = (Object.keys(odds) as Outcome[]).filter((outcome) => !passes(outcome));
  const chance = 1 - sum(failing.map((outcome) => odds[outcome] ?? 0));
  // Every chance is a whole number of 400ths; rounding to that keeps "certain" exactly 0 or 1.
  return Math.round(chance * SIDES ** 2) / SIDES ** 2;
}
