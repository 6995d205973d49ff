import { toHundredths } from '../../core';
import { type Campaign, isWater, type Leg } from '../../model';
import { currentLeg, currentTransport, groundOf } from '../../world';
import { isTraveller } from '../party';
import { carries, totalsOf } from '../gear';
import { isWeak } from './animals';

/** The travellers' Might, and what the animals carry. */
export function capacityOf({ party, supplies }: Campaign): number {
  let capacity = 0;
  for (const character of party) if (isTraveller(character)) capacity += character.sheet.scores.might;
  for (const animal of supplies.animals)
    capacity += isWeak(animal) ? Math.floor(animal.carries / 2) : animal.carries;
  return capacity;
}

export function loadOf({ supplies, rules }: Pick<Campaign, 'supplies' | 'rules'>): number {
  const stores = supplies.rations + supplies.water + supplies.medicine * rules.medicineLoad;
  return toHundredths(stores + totalsOf(supplies.gear).load);
}

/** A transport or a boat takes any load, and anyone who cannot walk. */
export function isCarried(leg: Leg, transport: Leg['transport']): boolean {
  return transport !== null || isWater(leg.terrain);
}

export function needsPassage(campaign: Campaign, leg: Leg): boolean {
  return isWater(leg.terrain) && !carries(campaign, 'boat');
}

/** The load beyond what the party can carry, where it has to carry it. */
export function overloadOf(campaign: Campaign): number {
  if (isCarried(currentLeg(campaign) ?? groundOf(campaign), currentTransport(campaign))) return 0;
  return Math.max(0, loadOf(campaign) - capacityOf(campaign));
}

/** How much more the group could take on and keep its pace. */
export function roomLeft(campaign: Campaign): number {
  return campaign.rules.overloadSlows && !isWater((currentLeg(campaign) ?? groundOf(campaign)).terrain)
    ? Math.floor(capacityOf(campaign) - loadOf(campaign))
    : Infinity;
}
