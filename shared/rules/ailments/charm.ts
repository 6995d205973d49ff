import { byId } from '../../core';
import type { Affliction, Being, Campaign, Charmer } from '../../model';
import { campaignsOf, everyoneIn } from '../../world';
import type { Play } from '../engine';
import { findBeing, isCharacter, opponentsOf } from '../party';
import { CHARMED } from './built-in-conditions';
import { endAffliction } from './conditions';

/** `named` is the id of someone in the scene, or the name of someone who is not. */
export function charmerNamed(campaign: Campaign, named: string): Charmer {
  const present = findBeing(campaign, named);
  return { id: present?.id ?? null, name: present?.name ?? named };
}

export function isCharmedBy(being: Being, charmer: Being): boolean {
  return being.afflictions.some(
    (affliction) => affliction.startsAt === null && affliction.charmer?.id === charmer.id,
  );
}

/** An attack, hit or miss, or any damage from the charmer's side ends the charm. */
export function breakCharms(play: Play, target: Being, attacker: Being | undefined): void {
  if (!attacker) return;
  for (const affliction of target.afflictions.slice()) {
    if (affliction.conditionId !== CHARMED || affliction.startsAt !== null) continue;
    // A charmer whom nobody has named is taken to be on the other side.
    const charmerInParty = affliction.charmer
      ? byId(everyoneIn(play.campaign), affliction.charmer.id) !== undefined
      : !isCharacter(target);
    if (charmerInParty === isCharacter(attacker)) endAffliction(play, target, affliction);
  }
}

/** Who deals damage that names nobody: the one whose turn it is, or else someone on the other side. */
export function usualDealer(campaign: Campaign, victim: Being): Being | undefined {
  const turnId = campaign.scene.fight?.turnId;
  return turnId && turnId !== victim.id ? findBeing(campaign, turnId) : opponentsOf(campaign, victim)[0];
}

export function afflictionsInScene({ party, scene }: Campaign): Affliction[] {
  return [...party, ...scene.foes].flatMap(({ afflictions }) => afflictions);
}

/** A charm outlasts a charmer whom the GM deletes, but no longer names them. */
export function forgetCharmers(campaign: Campaign, ids: readonly string[]): void {
  for (const affliction of campaignsOf(campaign).flatMap(afflictionsInScene))
    if (ids.some((id) => id === affliction.charmer?.id)) affliction.charmer = null;
}
