import type { Campaign, Journey } from '../../model';
import { inCoins, priceOf } from '../../rules/travel';
import { type JourneyPlan, planJourney } from './plan';

export interface Stocking {
  rations: number;
  water: number;
  price: number;
  /** Whether the purse can pay and still meet the fares and the purchases planned ahead. */
  affordable: boolean;
}

/** Skins are refilled between dry stretches, so the shortfalls do not simply add up: the plan is tried instead. */
function leastWater(campaign: Campaign, lacking: number): number {
  const { supplies } = campaign;
  let [tooLittle, enough] = [0, lacking + Math.max(0, supplies.waterskins - supplies.water)];
  while (enough - tooLittle > 1) {
    const tried = Math.floor((tooLittle + enough) / 2);
    const water = supplies.water + tried;
    const stocked = { ...supplies, water, waterskins: Math.max(supplies.waterskins, water) };
    if (planJourney({ ...campaign, supplies: stocked }).short.water === 0) enough = tried;
    else tooLittle = tried;
  }
  return enough;
}

/** What is to be bought at the places still ahead. */
export function rationsToBuy({ ahead }: Journey): number {
  return ahead.reduce((sum, stretch) => sum + stretch.rationsToBuy, 0);
}

/** What the purse holds beyond the fares and purchases ahead; negative when it cannot meet them. */
export function spareCoins({ rules, journey, supplies }: Campaign, { fares }: JourneyPlan): number {
  return inCoins(supplies.purse - fares - priceOf(rules, { rations: rationsToBuy(journey), medicine: 0 }));
}

/** The least that the party must add now to finish the plan with nobody going without. */
export function stockingFor(campaign: Campaign, plan: JourneyPlan): Stocking {
  const { short } = plan;
  const price = priceOf(campaign.rules, { rations: short.food, medicine: 0 });
  return {
    rations: short.food,
    water: short.water > 0 ? leastWater(campaign, short.water) : 0,
    price,
    affordable: price <= Math.max(0, spareCoins(campaign, plan)),
  };
}
