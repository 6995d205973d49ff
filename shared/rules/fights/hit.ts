import { byId, refuse } from '../../core';
import type { Attack, Being, Campaign, Result } from '../../model';
import { breakCharms } from '../ailments';
import { workingOf } from '../checks';
import type { Play } from '../engine';
import { exposeToPoison } from '../hazards';
import { changeHealth, comeIntoView, findBeing, isCharacter, isDead, isKindName } from '../party';
import { passes, subjectName } from '../rulesets';
import { wakeCamp } from '../senses';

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

/** Writes an attack in the journal, with all that follows from it but its damage. */
export function noteAttack(
  play: Play,
  { attacker, attack, target }: Hit,
  result: Result,
  secret: boolean,
): void {
  const foe = isCharacter(attacker) ? target : attacker;
  // An attack is a real risk: it ends any hiding. The players know of a foe that strikes, or that they strike at.
  attacker.hiding = null;
  const creature = secret || isCharacter(foe) ? undefined : comeIntoView(foe, play.campaign.scene.foes);
  play.journal?.add('attack', {
    who: attacker,
    target: target.name,
    weapon: subjectName(play.campaign, { kind: 'attack', attack }),
    hit: passes(result.outcome),
    ...(creature && { creature, isKind: isKindName(play.campaign, creature) }),
    about: [attacker, target],
    roll: workingOf(result),
    secret,
  });
  breakCharms(play, target, attacker);
  if (!secret) wakeCamp(play);
}

interface Blow {
  /** In place of the attack's dice. */
  amount?: string;
  /** A real roll of them. */
  typed?: number;
  times?: number;
  secret?: boolean;
}

/** The damage of a hit, with its poison. Gives the points of the blow itself. */
export function dealHit(
  play: Play,
  { attacker, attack, target }: Hit,
  { amount = attack.damage, typed, times, secret }: Blow,
): number {
  // The wound is public, and the weapon of a secret attack would give its wielder away.
  const source = secret ? undefined : attack.name;
  const points =
    amount === '' ? 0 : changeHealth(play, target, { kind: 'damage', amount, source, typed, times });
  const poison = byId(play.campaign.library.poisons, attack.poisonId);
  if (poison) exposeToPoison(play, target, poison, undefined, attacker);
  return points;
}
