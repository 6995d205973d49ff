import { byId, peek, toHundredths } from '../../core';
import {
  type Campaign,
  type Gear,
  isSettled,
  type Place,
  type Rules,
  type Staple,
  STAPLES,
  type Ware,
} from '../../model';
import { currentPlace, keepsApart } from '../../world';
import { isSameKind } from '../gear';
import { ANIMALS } from './animals';

/** A line of a market's list. */
export interface Goods {
  id: string;
  name: string;
  /** Of one. Null if it is not sold here. */
  price: number | null;
  load: number;
  /** Of an animal. */
  carries?: number;
  /** What it becomes, if it is gear. */
  ware?: Ware;
}

/** Something of the group's that a market would buy. */
export interface Saleable {
  id: string;
  name: string;
  price: number;
  held: number;
}

/** A place whose kind has not been given is taken to have one, so that a route typed in haste can be shopped along. */
export function hasMarket({ market, kind, feeds }: Place): boolean {
  return market?.isOpen ?? (feeds || kind === 'place' || isSettled(kind));
}

/** The place at whose market the group stands. */
export function marketHere(campaign: Campaign): Place | undefined {
  const place = currentPlace(campaign);
  return place && hasMarket(place) && !keepsApart(campaign) ? place : undefined;
}

export function whyNoMarket(campaign: Campaign): string {
  const place = currentPlace(campaign);
  if (keepsApart(campaign)) return `Nothing is bought or sold while keeping apart from ${place?.name}.`;
  return place ? `${place.name} has no market.` : 'There is no market between places.';
}

function atRate(place: Place | undefined, usual: number): number {
  return toHundredths((usual * (place?.market?.rate ?? 100)) / 100);
}

function priceAt(place: Place | undefined, id: string, usual: number): number | null {
  const own = place?.market?.prices?.[id];
  return own === undefined ? atRate(place, usual) : own;
}

/** What a place asks for a ration. Null if it has no market, or sells none. */
export function rationPrice({ prices }: Rules, place: Place): number | null {
  return hasMarket(place) ? priceAt(place, 'ration', prices.ration) : null;
}

function stapleOf({ medicineLoad }: Rules, id: Staple): Pick<Goods, 'name' | 'load' | 'carries'> {
  if (id === 'ration') return { name: 'Ration', load: 1 };
  if (id === 'medicine') return { name: 'Dose of medicine', load: medicineLoad };
  return { ...ANIMALS[id], load: 0 };
}

/** A place's price list or, without one, the campaign's. Water is free everywhere. */
export function priceList(rules: Rules, place?: Place): Goods[] {
  const staple = (id: Staple): Goods => ({
    id,
    ...stapleOf(rules, id),
    price: priceAt(place, id, rules.prices[id]),
  });
  const gear = (ware: Ware, price: number | null): Goods => {
    const { id, name, load } = ware;
    return { id, name, price, load, ware };
  };
  return [
    ...STAPLES.map(staple).toSpliced(1, 0, { id: 'water', name: 'Water', price: 0, load: 1 }),
    ...peek(place?.market?.wares ?? []).map((ware) => gear(ware, ware.value)),
    ...peek(rules.wares).map((ware) => gear(ware, priceAt(place, ware.id, ware.value))),
  ];
}

/** Gear that was never given a value goes by the first on the list with its use. */
function lineFor(list: readonly Goods[], item: Gear): Goods | undefined {
  return list.find(
    ({ ware }) => ware && (isSameKind(ware, item) || (item.value === 0 && item.use && item.use === ware.use)),
  );
}

/** What the group has that a market would buy, at a share of what it asks there or else of its value. */
export function saleables({ rules, supplies, party }: Campaign, place?: Place): Saleable[] {
  const list = priceList(rules, place);
  const share = (worth: number): number => toHundredths((worth * rules.buyBack) / 100);
  const staple = (id: Staple): number =>
    share(priceAt(place, id, rules.prices[id]) ?? atRate(place, rules.prices[id]));
  const { rations, medicine, animals, gear } = peek(supplies);
  return [
    { id: 'ration', name: stapleOf(rules, 'ration').name, price: staple('ration'), held: rations },
    { id: 'medicine', name: stapleOf(rules, 'medicine').name, price: staple('medicine'), held: medicine },
    ...animals.map(({ id, name, kind }) => ({ id, name, price: staple(kind), held: 1 })),
    ...gear.map((item) => {
      const price = share(lineFor(list, item)?.price ?? item.value);
      const owner = byId(party, item.ownerId ?? null);
      return {
        id: item.id,
        name: owner ? `${item.name} (${owner.name})` : item.name,
        price,
        held: item.count,
      };
    }),
  ].filter(({ held }) => held > 0);
}
