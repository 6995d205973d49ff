import { toHundredths } from '../../core';
import { type Campaign, MOST_ANIMALS, type Supplies } from '../../model';
import { ANIMALS, blankAnimal, type Deal, overloadOf, priceHere } from '../../rules/supplies';
import { type JourneyPlan, planJourney } from './plan';

interface Goods {
  rations: number;
  water: number;
  mules: number;
}

export interface Stocking extends Goods {
  /** Null if it is not all to be had here. */
  price: number | null;
  /** What the purse holds beyond the costs ahead. */
  spare: number;
}

/** Mules eat and drink too. If so many tries bring them no nearer to carrying it all, nothing will. */
const TRIES = 8;

/** As a market knows them. */
export function orderOf({ rations, water, mules }: Goods): Deal['buy'] {
  return { ration: rations, water, mule: mules };
}

function stocked(campaign: Campaign, { rations, water, mules }: Goods): Campaign {
  const old = campaign.supplies;
  const supplies: Supplies = {
    ...old,
    rations: old.rations + rations,
    water: old.water + water,
    waterskins: Math.max(old.waterskins, old.water + water),
    animals: [...old.animals, ...Array.from({ length: mules }, (_, at) => blankAnimal(`mule ${at}`, 'mule'))],
  };
  return { ...campaign, supplies };
}

/** Skins are refilled between dry stretches, so the shortfalls do not simply add up: the plan is tried instead. */
function leastWater(campaign: Campaign, { short, camps }: JourneyPlan): number {
  const { supplies, party } = campaign;
  // On a day spent by water nobody goes short, but they drink what they carry all the same.
  const lacking = short.water + party.length * camps.length;
  let [tooLittle, enough] = [0, lacking + Math.max(0, supplies.waterskins - supplies.water)];
  while (enough - tooLittle > 1) {
    const water = Math.floor((tooLittle + enough) / 2);
    if (planJourney(stocked(campaign, { rations: 0, water, mules: 0 })).short.water === 0) enough = water;
    else tooLittle = water;
  }
  return enough;
}

/** What the party and so many more mules would lack at their full pace. */
function goodsWith(campaign: Campaign, mules: number): Goods {
  const rules = { ...campaign.rules, overloadSlows: false };
  const unhindered = stocked({ ...campaign, rules }, { rations: 0, water: 0, mules });
  const plan = planJourney(unhindered);
  const { short } = plan;
  return { rations: short.food, water: short.water > 0 ? leastWater(unhindered, plan) : 0, mules };
}

/** Whether anyone would go without, or the load would slow or stop the party. */
export function needsStocking({ short, slowed, stuck }: JourneyPlan): boolean {
  return short.food + short.water > 0 || [stuck, ...slowed].some((setback) => setback?.cause === 'overload');
}

/**
 * The least that the party must add now to finish the plan at its full pace with nobody going without, and the mules
 * to carry it. Null if no train of mules could.
 */
export function stockingFor(campaign: Campaign): Stocking | null {
  const { supplies } = campaign;
  for (let tries = 0, mules = 0; tries < TRIES && supplies.animals.length + mules <= MOST_ANIMALS; tries++) {
    const goods = goodsWith(campaign, mules);
    const after = stocked(campaign, goods);
    const plan = planJourney(after);
    if (!needsStocking(plan)) {
      const price = priceHere(campaign, orderOf(goods));
      return { ...goods, price, spare: Math.max(0, toHundredths(supplies.purse - plan.costs)) };
    }
    mules += Math.max(1, Math.ceil(overloadOf(after) / ANIMALS.mule.carries));
  }
  return null;
}
