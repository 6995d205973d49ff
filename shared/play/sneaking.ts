import { refuse } from '../core';
import type { Attempt, Being, Campaign, LastCheck } from '../model';
import { modifiersOf, prepareTest, skillFor, totalOf } from '../rules/checks';
import type { Play } from '../rules/engine';
import { travellers } from '../rules/party';
import { sneakTest } from '../rules/perception';
import { toKeep } from '../world';
import { isSecretCheck, rollFor, settleAttempt, settleCheck } from './attempts';

export type Side = 'party' | 'foes';

/** Those of a side who are on their feet, the least stealthy first. */
export function sneaksOf(campaign: Campaign, side: Side): Being[] {
  const stealth = (being: Being): number =>
    totalOf(modifiersOf(campaign, being, skillFor(campaign, 'stealth')));
  const beings: Being[] = side === 'party' ? travellers(campaign) : campaign.scene.foes;
  return beings.filter(({ health }) => health > 0).sort((a, b) => stealth(a) - stealth(b));
}

/** Each rolls Stealth, and several of one side hide by teamwork. Gives whether the rolls were secret. */
export function sneak(play: Play, sneaks: readonly Being[], typed?: number[]): boolean {
  const { campaign } = play;
  const [purpose, tests] = [{ kind: 'sneak' } as const, sneaks.map(({ id }) => sneakTest(campaign, id))];
  const check: LastCheck = { purpose, secret: isSecretCheck(campaign, purpose, tests), attempts: [] };
  for (const test of tests) {
    const prepared = prepareTest(campaign, test);
    const sitsOut = prepared.barred !== null && (tests.length > 1 || play.montage);
    const attempt: Attempt = {
      test,
      result: sitsOut ? null : rollFor(play, purpose, prepared, typed),
      found: 0,
    };
    check.attempts.push(attempt);
    if (play.journal) settleAttempt(play, check, attempt);
  }
  settleCheck(play, check);
  return check.secret;
}

/** One Stealth check, by the first of them, holds for them all. */
function sneakAsOne(play: Play, [first, ...others]: readonly Being[], typed?: number[]): void {
  if (!first) refuse('There is nobody on that side to sneak.');
  const secret = sneak(play, [first], typed);
  for (const other of others) other.hiding = toKeep(play.campaign, first.hiding);
  if (others.length > 0)
    play.journal?.add('sharedSneak', { names: others.map(({ name }) => name), about: others, secret });
  // A reroll would reach the roller alone, so the check is not kept for one.
  play.campaign.scene.lastCheck = null;
}

/** The least stealthy rolls for the whole side. */
export function sneakTogether(play: Play, side: Side, typed?: number[]): void {
  sneakAsOne(play, sneaksOf(play.campaign, side), typed);
}

/** With no GM to place them, foes come on behind their stealthiest, so that one more never makes a band safer to meet. */
export function stealUp(play: Play): void {
  sneakAsOne(play, sneaksOf(play.campaign, 'foes').reverse());
}
