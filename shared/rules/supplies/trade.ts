import { z } from 'zod';
import { byId, mustFind, peek, plain, refuse, sum, toHundredths } from '../../core';
import { ANIMAL_KINDS, type Campaign, count, id, MOST_ANIMALS, type Place } from '../../model';
import { gearAsGoods, goods, tallied } from '../../wording';
import { currentPlace, keepsApart } from '../../world';
import { newId, type Play } from '../engine';
import { addGear, takeGear } from '../gear';
import { blankAnimal } from './animals';
import { capacityOf, loadOf } from './load';
import { type Goods, marketHere, priceList, saleables, whyNoMarket } from './market';
import { pay } from './paying';
import { holdWater, isByWater } from './stores';

const counts = z.record(id, count).default({});

/** How many of each, by its id on the price list or among the `saleables`. */
export const dealSchema = z.object({ buy: counts, sell: counts });
export type Deal = z.infer<typeof dealSchema>;

const STOCK_OF = new Map<string, 'rations' | 'water' | 'medicine'>([
  ['ration', 'rations'],
  ['water', 'water'],
  ['medicine', 'medicine'],
]);

function linesOf<Line extends { id: string }>(
  list: readonly Line[],
  wanted: Deal['buy'],
): [line: Line, count: number][] {
  return Object.entries(wanted)
    .filter(([, count]) => count > 0)
    .map(([id, count]) => [mustFind(list, id, 'thing'), count]);
}

/** What the group would pay for a deal at a place, or at the usual prices. It is below zero when the group is paid. */
export function costOf(campaign: Campaign, { buy, sell }: Deal, place?: Place): number {
  const bought = linesOf(priceList(campaign.rules, place), buy).map(
    ([{ name, price }, count]) => count * (price ?? refuse(`${name}: none is sold at ${place?.name}.`)),
  );
  const sold = linesOf(saleables(campaign, place), sell).map(([{ price }, count]) => count * price);
  return toHundredths(sum(bought) - sum(sold));
}

/** What these would cost where the group stands. Null if any is not to be had there. */
export function priceHere(campaign: Campaign, buy: Deal['buy']): number | null {
  const place = marketHere(campaign);
  const isToBeHad = linesOf(priceList(campaign.rules, place), buy).every(
    ([{ id, price }]) =>
      (place && price !== null) || (id === 'water' && isByWater(campaign, currentPlace(campaign))),
  );
  return isToBeHad ? costOf(campaign, { buy, sell: {} }, place) : null;
}

/** This and `giveUp` return what changed hands, in words for the journal. */
function receive(play: Play, { id, ware }: Goods, count: number): string {
  const { supplies } = play.campaign;
  if (ware) {
    const { id: _id, ...kind } = ware;
    addGear(play, { ...kind, count });
    return gearAsGoods({ ...kind, count });
  }
  const stock = STOCK_OF.get(id);
  if (stock) {
    supplies[stock] += count;
    return goods(stock, count);
  }
  if (count > MOST_ANIMALS) refuse(`There is room for ${MOST_ANIMALS} at most.`, 'invalid');
  const kind = z.enum(ANIMAL_KINDS).parse(id);
  const animals = Array.from({ length: count }, () => blankAnimal(newId(play), kind));
  supplies.animals.push(...animals);
  return tallied(animals.map(({ name }) => name));
}

function giveUp({ supplies }: Campaign, id: string, count: number): string {
  const [animal, stock] = [byId(supplies.animals, id), STOCK_OF.get(id)];
  if (stock) {
    supplies[stock] -= count;
    return goods(stock, count);
  }
  if (!animal) return gearAsGoods(takeGear(supplies, id, count));
  supplies.animals = peek(supplies.animals).filter((other) => other.id !== id);
  return animal.name;
}

/**
 * Buys and sells at the market's prices. A cost that the GM has `agreed` needs no market: it is a bargain, a gift or a
 * deal with a passer-by.
 */
export function trade(play: Play, deal: Deal, agreed?: number): void {
  const { campaign, journal } = play;
  const { supplies, rules } = campaign;
  const place = marketHere(campaign);
  const buying = linesOf(priceList(rules, place), deal.buy);
  const selling = linesOf(saleables(campaign, place), deal.sell);
  if (buying.length + selling.length === 0) refuse('Choose something.');
  const needsMarket = selling.length > 0 || buying.some(([{ id }]) => id !== 'water');
  const isBarred = agreed === undefined ? !place : agreed !== 0 && keepsApart(campaign);
  if (needsMarket && isBarred) refuse(whyNoMarket(campaign));
  for (const [{ name, held }, count] of selling)
    if (count > held) refuse(`${name}: there is only ${held}.`, 'invalid');
  const cost = agreed ?? costOf(campaign, deal, place);
  pay(supplies, cost);
  const sold = selling.map(([{ id }, count]) => giveUp(campaign, id, count));
  const bought = buying.map(([line, count]) => receive(play, line, count));
  holdWater(supplies);
  journal?.add('trade', { bought, sold, cost });
}

/** What the group would carry, and could, once a deal was done. */
export function loadAfter(campaign: Campaign, { buy, sell }: Deal): { load: number; capacity: number } {
  const after = { ...campaign, supplies: plain(campaign.supplies) };
  const place = marketHere(campaign);
  for (const [{ id, held }, count] of linesOf(saleables(campaign, place), sell))
    giveUp(after, id, Math.min(held, count));
  const bought = linesOf(priceList(campaign.rules, place), buy);
  return {
    load: toHundredths(loadOf(after) + sum(bought.map(([{ load }, count]) => load * count))),
    capacity: capacityOf(after) + sum(bought.map(([{ carries = 0 }, count]) => carries * count)),
  };
}
