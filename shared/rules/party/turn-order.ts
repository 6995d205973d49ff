import { removeWhere } from '../../core';
import type { Campaign, Fight } from '../../model';
import { findBeing, isCharacter, isFighter } from './members';

// A round remembers who has had their turn, and the next turn goes to the first in the order who has not.
// So no change to the order can skip anyone, or give them a second turn.

/** A character who is down keeps their turn, for the GM to rule on; a foe does not. */
export function takesTurns(campaign: Campaign, id: string): boolean {
  const being = findBeing(campaign, id);
  return being !== undefined && (isCharacter(being) ? isFighter(being) : being.health > 0);
}

/** Whether their turn in this round is being taken, or is still to come. */
export function hasTurnLeft(campaign: Campaign, fight: Fight, id: string): boolean {
  if (fight.acted.includes(id) || fight.late.includes(id)) return false;
  return takesTurns(campaign, id) && !(fight.round === 1 && fight.surprised.includes(id));
}

/** Those who act after the present turn in this round, in order. */
export function stillToAct(campaign: Campaign, fight: Fight): string[] {
  return fight.order
    .map(({ id }) => id)
    .filter((id) => id !== fight.turnId && hasTurnLeft(campaign, fight, id));
}

export function placeOf({ order }: Fight, id: string | null): number {
  return order.findIndex((place) => place.id === id);
}

/** Puts someone in the order, or moves them. A newcomer whose place has gone by first acts in the next round. */
export function setInitiative(campaign: Campaign, fight: Fight, id: string, initiative: number): void {
  const [{ order }, was] = [fight, placeOf(fight, id)];
  const isNew = removeWhere(fight.late, (other) => other === id) > 0 || was < 0;
  order[was < 0 ? order.length : was] = { id, initiative };
  order.sort((a, b) => b.initiative - a.initiative);
  if (isNew && placeOf(fight, id) < placeOf(fight, fight.turnId) && stillToAct(campaign, fight)[0] === id)
    fight.late.push(id);
}
