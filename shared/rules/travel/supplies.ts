import { type Campaign, isWater, type Leg, type Place, type Provision } from '../../model';
import { currentPlace, groundOf, milesTravelled } from '../../world';
import type { Play } from '../engine';
import { countTravellers } from '../party';
import { ANIMAL_NEEDS } from './animals';
import { capacityOf, loadOf } from './load';
import { countAffordable, inCoins, pay } from './paying';

/** What each character brings to the party. */
const KIT = { waterskins: 3, rations: 5, purse: 20 };

/** Someone met on the road brings only their waterskins. */
export function bringKit({ supplies, journey }: Campaign): void {
  supplies.waterskins += KIT.waterskins;
  if (journey.number > 1 || milesTravelled({ journey }) > 0) return;
  supplies.rations += KIT.rations;
  supplies.purse += KIT.purse;
}

/** Whether there is water to be had at a place or, without one, on the leg. */
export function isByWater(campaign: Campaign, place: Place | undefined): boolean {
  return place ? place.water : !groundOf(campaign).dry;
}

/** The animals that cannot graze: all of them on a barren leg, and none at a place. */
export function countUngrazed(campaign: Campaign, place: Place | undefined): number {
  return !place && groundOf(campaign).barren ? campaign.supplies.animals.length : 0;
}

/** Whole days that the food would last everyone, and the water on a dry leg; null with nobody to feed. */
export function daysOfSupplies(campaign: Campaign): Record<Provision, number> | null {
  const mouths = countTravellers(campaign);
  if (mouths === 0) return null;
  const { rations, water, animals } = campaign.supplies;
  const fodder = countUngrazed(campaign, currentPlace(campaign)) * ANIMAL_NEEDS.food.takes;
  return {
    food: Math.floor(rations / (mouths + fodder)),
    water: Math.floor(water / (mouths + animals.length * ANIMAL_NEEDS.water.takes)),
  };
}

/** The party is beside drinkable water. It takes on no more than it can carry at its full pace. */
export function refillWater({ campaign, journal }: Play): void {
  const { supplies, protocols, rules } = campaign;
  campaign.journey.watered = true;
  if (!protocols.refillWater || supplies.water >= supplies.waterskins) return;
  const room =
    rules.overloadSlows && !isWater(groundOf(campaign).terrain)
      ? Math.floor(capacityOf(campaign) - loadOf(campaign))
      : Infinity;
  if (room <= 0) return;
  supplies.water = Math.min(supplies.waterskins, supplies.water + room);
  journal?.add('refill', { water: supplies.water });
}

export function buyPlannedRations({ campaign, journal }: Play, { to: place, rationsToBuy }: Leg): void {
  if (rationsToBuy === 0) return;
  const { supplies } = campaign;
  const price = campaign.rules.prices.ration;
  const bought = countAffordable(supplies.purse, price, rationsToBuy);
  const cost = Math.min(supplies.purse, inCoins(bought * price));
  supplies.rations += bought;
  pay(supplies, cost);
  journal?.add('purchase', { rations: bought, place: place.name, cost });
  if (bought < rationsToBuy) journal?.consequence({ type: 'purseShort', wanted: rationsToBuy });
}
