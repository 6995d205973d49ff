import { sum, toHundredths } from '../../core';
import { type Campaign, type Entry, type Find, type Gains, STOCKS } from '../../model';
import { isSameKind } from '../../rules/gear';
import { eventOf } from '../../wording';
import { type Offer, offersIn, stockOffer } from './reading';

function offersOfGains(gains: Gains): Offer[] {
  const stocks = STOCKS.flatMap((of) => ((gains[of] ?? 0) > 0 ? stockOffer(of, gains[of] ?? 0) : []));
  return [...(gains.gear ?? []), ...stocks];
}

/** A row's own figures where it has any, or else what its words seem to name. Like lines are added up. */
export function offersOf(finds: readonly Find[]): Offer[] {
  const offers: Offer[] = [];
  for (const { text, gains = {} } of finds) {
    const given = offersOfGains(gains);
    for (const offer of given.length > 0 ? given : offersIn(text)) {
      const like = offers.find((other) => other.stock === offer.stock && isSameKind(other, offer));
      if (like) like.count = toHundredths(like.count + offer.count);
      else offers.push({ ...offer });
    }
  }
  return offers;
}

/** The offers as gains, on top of the losses among `others`. */
export function gainsOf(offers: readonly Offer[], others: Gains = {}): Gains {
  const gains: Gains = { hours: others.hours, gear: [] };
  for (const of of STOCKS) gains[of] = Math.min(0, others[of] ?? 0);
  for (const { stock, ...thing } of offers) {
    if (stock) gains[stock] = toHundredths((gains[stock] ?? 0) + thing.count);
    else gains.gear?.push(thing);
  }
  return gains;
}

export function loadOfOffers({ rules }: Campaign, offers: readonly Offer[]): number {
  const loads = { rations: 1, water: 1, medicine: rules.medicineLoad, purse: 0 };
  return sum(offers.map(({ stock, count, load }) => count * (stock ? loads[stock] : load)));
}

export interface Rolled {
  text: string;
  offers: Offer[];
  /** It was an encounter, so whatever its row gives may have been given already. */
  wasMet: boolean;
}

/** The rolled result that an entry tells of, if it does. A bare number is offered as coins. */
export function rolledIn(entry: Entry): Rolled | undefined {
  const event = eventOf(entry);
  if (event?.type === 'dice')
    return event.total > 0
      ? { text: entry.text, offers: [stockOffer('purse', event.total)], wasMet: false }
      : undefined;
  const text = event?.type === 'plainRoll' || event?.type === 'tableRoll' ? event.result : null;
  return text ? { text, offers: offersOf([{ text }]), wasMet: event?.type === 'tableRoll' } : undefined;
}
