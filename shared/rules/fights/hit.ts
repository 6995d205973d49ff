import { refuse } from '../../core';
import type { Attack, Being, Campaign } from '../../model';
import { findBeing, isDead } from '../party';
import { passes } from '../rulesets';

export interface Hit {
  attacker: Being;
  attack: Attack;
  target: Being;
}

/** The latest check, if it was an attack that hit and its damage is still to be dealt. */
export function pendingHit(campaign: Campaign): Hit | undefined {
  const [attempt] = campaign.scene.lastCheck?.attempts ?? [];
  if (!attempt?.result || !passes(attempt.result.outcome)) return undefined;
  const { who, subject, targetId = '' } = attempt.test;
  const [attacker, target] = [findBeing(campaign, who), findBeing(campaign, targetId)];
  if (subject.kind !== 'attack' || !attacker || !target || isDead(target)) return undefined;
  return { attacker, attack: subject.attack, target };
}

/** A hit lasts only as long as its roll is the latest, so in a fight nothing may replace it unanswered. */
export function requireHitDealt(campaign: Campaign): void {
  const hit = campaign.scene.fight && pendingHit(campaign);
  if (hit)
    refuse(
      `${hit.attacker.name} has hit ${hit.target.name}. Deal the damage first, or choose No damage.`,
      'waiting',
    );
}
