import type { Campaign, DueSave } from '../model';
import { chanceOf, type PreparedTest, totalOf } from '../rules/checks';
import type { Luck } from '../rules/engine';
import { DICE_PAIRS } from '../rules/rulesets';

/** A forecast makes the same few saves over and over. */
const knownChances = new Map<string, number>();

/** In 400ths, as every chance of a d20 test is a whole number of them. */
function pairsThatPass(campaign: Campaign, prepared: PreparedTest): number {
  const { test, mode, modifiers, fails } = prepared;
  const key = `${campaign.ruleset} ${test.subject.kind} ${mode} ${totalOf(modifiers)} ${test.dc} ${fails === null}`;
  const pairs = knownChances.get(key) ?? Math.round(chanceOf(campaign, prepared) * DICE_PAIRS.length);
  knownChances.set(key, pairs);
  return pairs;
}

export function noLuck(): Luck {
  return { resisting: 0, recovering: 0, hasFailedToResist: false };
}

/** Adds how much better or worse than its exact odds a save against disease has gone. */
export function countLuck(
  luck: Luck,
  campaign: Campaign,
  { against }: DueSave,
  prepared: PreparedTest,
  passed: boolean,
): void {
  // Once someone has caught something, later saves say nothing of whether anyone would.
  const isResisting = against === 'infection' && !luck.hasFailedToResist;
  if (!isResisting && against !== 'disease') return;
  const gained = (passed ? DICE_PAIRS.length : 0) - pairsThatPass(campaign, prepared);
  if (!isResisting) luck.recovering += gained;
  else {
    luck.resisting += gained;
    luck.hasFailedToResist = !passed;
  }
}
