import { formatNumber, refuse, toHundredths } from '../../core';
import type { Campaign, Character, Leg, Place, Rules, Supplies } from '../../model';
import { currentLeg, groundOf, transportAboard } from '../../world';
import type { Play } from '../engine';
import { isTraveller } from '../party';
import { needsPassage } from './load';

export function formatCoins(value: number): string {
  return `${formatNumber(value, 2)} ${value === 1 ? 'coin' : 'coins'}`;
}

/** How many of those `wanted` the coins will buy. */
export function countAffordable(coins: number, price: number, wanted: number): number {
  return price === 0 ? wanted : Math.max(0, Math.min(wanted, Math.floor(coins / price + 1e-9)));
}

/** Nothing is free because the purse is short. */
export function pay(supplies: Supplies, cost: number): void {
  if (cost > supplies.purse) refuse(`That costs ${cost}, and the purse holds ${supplies.purse}.`);
  supplies.purse = Math.max(0, toHundredths(supplies.purse - cost));
}

/** The group's part of a leg's fare, which is all of it unless another boards with it. */
export function shareOfFare(campaign: Campaign, { id, transport }: Leg): number {
  return transport ? toHundredths(transport.fare * (campaign.fareShares?.[id] ?? 1)) : 0;
}

/** What a leg would cost the group from here. Nothing more is due on the way where it is aboard already. */
export function fareOf(campaign: Campaign, leg: Leg): number {
  if (!leg.transport) return 0;
  return transportAboard(campaign) && groundOf(campaign).wayId === leg.wayId ? 0 : shareOfFare(campaign, leg);
}

/** The fare for the leg that the group is about to start. */
export function fareAhead(campaign: Campaign): number {
  const leg = currentLeg(campaign);
  return leg ? fareOf(campaign, leg) : 0;
}

/** What the purse holds beyond the fares of the crossings ahead, which have no other way over. */
export function spareCoins(campaign: Campaign): number {
  const { journey, legs, supplies } = campaign;
  let spare = supplies.purse;
  for (let at = journey.behind.length + (journey.going === 'waiting' ? 0 : 1); at < legs.length; at++) {
    const leg = legs[at] as Leg;
    if (!leg.transport || !needsPassage(campaign, leg)) continue;
    const fare = fareOf(campaign, leg);
    if (fare > spare) break;
    spare = toHundredths(spare - fare);
  }
  return spare;
}

/** Bed and board for one, for a night. */
function innPrice({ prices }: Rules, place: Place | undefined): number {
  return place?.feeds ? (place.price ?? prices.inn) : 0;
}

/** Pays for as many of the `guests` as the purse allows, in their order. The rest camp outside. */
export function payForInn({ campaign, journal }: Play, place: Place, guests: readonly Character[]): void {
  const { journey, supplies, rules } = campaign;
  const price = innPrice(rules, place);
  const heads = countAffordable(spareCoins(campaign), price, guests.length);
  const cost = Math.min(supplies.purse, toHundredths(heads * price));
  pay(supplies, cost);
  if (heads > 0) journal?.add('fed', { place: place.name, cost });
  const outside = guests.slice(heads);
  if (outside.length + journey.outside.length === 0) return;
  if (outside.length > 0) {
    const quiet = outside.length === journey.outside.length;
    journal?.add('campsOutside', { place: place.name, people: outside.map(({ name }) => name), quiet });
  }
  journey.outside = outside.map(({ id }) => id);
}

function wageOf({ prices }: Rules, { role, wage }: Character): number {
  return role === 'hireling' ? (wage ?? prices.wage) : 0;
}

/** Today's wages and any arrears, as far as the purse goes. */
export function payWages({ campaign, journal }: Play): void {
  const { party, rules, supplies } = campaign;
  for (const character of party) {
    if (character.role !== 'hireling' && character.owed === 0) continue;
    const due = toHundredths(character.owed + wageOf(rules, character));
    if (due === 0 || !isTraveller(character)) continue;
    const paid = Math.min(due, spareCoins(campaign));
    const owed = toHundredths(due - paid);
    journal?.add('wages', { who: character, paid, owed, quiet: owed > 0 === character.owed > 0 });
    pay(supplies, paid);
    character.owed = owed;
  }
}
