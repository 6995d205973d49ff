import { toHundredths } from '../../core';
import { type Campaign, type Leg, type Place, type Provision, type Supplies } from '../../model';
import { currentPlace, groundOf, legsAhead, milesTravelled } from '../../world';
import type { Play } from '../engine';
import { addGear, USUAL_GEAR } from '../gear';
import { countTravellers } from '../party';
import { ANIMAL_NEEDS } from './animals';
import { overloadOf, roomLeft } from './load';
import { rationPrice } from './market';
import { countAffordable, pay, spareCoins } from './paying';

/** What each character brings to the party. */
const KIT = { waterskins: 3, rations: 5, purse: 20 };

export function bringWaterskins({ campaign }: Play): void {
  campaign.supplies.waterskins += KIT.waterskins;
}

/** Someone met on the road brings only their waterskins. */
export function bringKit(play: Play): void {
  const { supplies, journey, rules } = play.campaign;
  bringWaterskins(play);
  if (journey.number > 1 || milesTravelled({ journey }) > 0) return;
  supplies.rations += KIT.rations;
  supplies.purse += KIT.purse;
  const { value } = rules.wares.find(({ use }) => use === 'tents') ?? USUAL_GEAR.tents;
  addGear(play, { ...USUAL_GEAR.tents, value, count: 1 });
}

/** Water that the GM gives a group comes with something to hold it. */
export function holdWater(supplies: Supplies): void {
  supplies.waterskins = Math.max(supplies.waterskins, supplies.water);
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

/** Nobody is slowed by water that the rest of their route has no want of. */
function pourOut({ campaign, journal }: Play, water: number): void {
  const ahead = legsAhead(campaign);
  if (water === 0 || ahead.length === 0 || overloadOf(campaign) === 0) return;
  if (ahead.some(({ dry, to, nights }) => dry || (nights > 0 && !to.water))) return;
  campaign.supplies.water -= water;
  journal?.add('lightened', { rations: 0, water, quiet: true });
}

/** The party is beside drinkable water. It takes on no more than it can carry at its full pace. */
export function refillWater(play: Play): void {
  const { campaign, journal } = play;
  const { supplies, protocols } = campaign;
  campaign.journey.watered = true;
  if (!protocols.refillWater) return;
  const room = roomLeft(campaign);
  if (room < 0) pourOut(play, Math.min(supplies.water, -room));
  if (room <= 0 || supplies.water >= supplies.waterskins) return;
  supplies.water = Math.min(supplies.waterskins, supplies.water + room);
  journal?.add('refill', { water: supplies.water });
}

/** Buys as many of those `wanted` as the purse can spare the coins for. */
export function buyRations(play: Play, place: Place, wanted: number, isPlanned = false): void {
  const { campaign, journal } = play;
  const { supplies, rules } = campaign;
  const price = rationPrice(rules, place);
  if (price === null) {
    if (isPlanned) journal?.add('noRationsSold', { place: place.name });
    return;
  }
  const rations = countAffordable(spareCoins(campaign), price, wanted);
  if (rations <= 0 && !isPlanned) return;
  const cost = Math.min(supplies.purse, toHundredths(rations * price));
  supplies.rations += rations;
  pay(supplies, cost);
  journal?.add('purchase', { rations, place: place.name, cost });
  if (isPlanned && rations < wanted) journal?.consequence({ type: 'purseShort', wanted });
}

export function buyPlannedRations(play: Play, { to, rationsToBuy }: Pick<Leg, 'to' | 'rationsToBuy'>): void {
  if (rationsToBuy > 0) buyRations(play, to, rationsToBuy, true);
}
