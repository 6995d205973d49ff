import type { Campaign, Leg, Place, Rules, Supplies } from '../../model';
import { currentPlace, groundOf } from '../../world';
import type { Play } from '../engine';
import { countTravellers } from '../party';

/** The rations that the animals eat: one each on a barren leg, and none at a place. */
export function fodderFor(campaign: Campaign, place: Place | undefined): number {
  return !place && groundOf(campaign).barren ? campaign.supplies.animals.length : 0;
}

/** Whole days that the food would last everyone, and the water on a dry leg; null with nobody to feed. */
export function daysOfSupplies(campaign: Campaign): { food: number; water: number } | null {
  const mouths = countTravellers(campaign);
  const { rations, water } = campaign.supplies;
  const fodder = fodderFor(campaign, currentPlace(campaign));
  return mouths === 0
    ? null
    : { food: Math.floor(rations / (mouths + fodder)), water: Math.floor(water / mouths) };
}

/** Whether there is water to be had at a place or, without one, on the leg. */
export function isByWater(campaign: Campaign, place: Place | undefined): boolean {
  return place ? place.water : !groundOf(campaign).dry;
}

/** To the hundredth, so that repeated prices leave no crumbs in the purse. */
export function inCoins(amount: number): number {
  return Math.round(amount * 100) / 100;
}

/** What goods cost at the campaign's prices. Water is free. */
export function priceOf({ prices }: Rules, goods: { rations: number; medicine: number }): number {
  return inCoins(goods.rations * prices.ration + goods.medicine * prices.medicine);
}

export function pay(supplies: Supplies, cost: number): void {
  supplies.purse = Math.max(0, inCoins(supplies.purse - cost));
}

/** The party is beside drinkable water. */
export function refillWater({ campaign, journal }: Play): void {
  const { supplies, protocols } = campaign;
  campaign.journey.watered = true;
  if (!protocols.refillWater || supplies.water >= supplies.waterskins) return;
  supplies.water = supplies.waterskins;
  journal?.add('refill', { water: supplies.water });
}

export function buyPlannedRations({ campaign, journal }: Play, { to: place, rationsToBuy }: Leg): void {
  if (rationsToBuy === 0) return;
  const { supplies } = campaign;
  const price = campaign.rules.prices.ration;
  const bought =
    price === 0 ? rationsToBuy : Math.min(rationsToBuy, Math.floor(inCoins(supplies.purse / price)));
  supplies.rations += bought;
  pay(supplies, bought * price);
  journal?.add('purchase', { rations: bought, place: place.name, cost: inCoins(bought * price) });
  if (bought < rationsToBuy) journal?.consequence({ type: 'purseShort', wanted: rationsToBuy });
}

export function formatCoins(value: number): string {
  return `${value.toLocaleString('en-GB', { maximumFractionDigits: 2 })} ${value === 1 ? 'coin' : 'coins'}`;
}
