import { sum } from '../../core';
import type { Campaign } from '../../model';
import { currentTransport } from '../../world';
import { travellers } from '../party';

/** The travellers' Might, and what the animals carry. */
export function capacityOf(campaign: Campaign): number {
  const might = sum(travellers(campaign).map(({ sheet }) => sheet.scores.might));
  return might + sum(campaign.supplies.animals.map(({ carries }) => carries));
}

/** What the party carries, with any goods that it is thinking of buying. */
export function loadOf({ supplies, rules }: Campaign, goods = { rations: 0, water: 0, medicine: 0 }): number {
  const stores = [supplies, goods].map(
    ({ rations, water, medicine }) => rations + water + medicine * rules.medicineLoad,
  );
  return Math.round(sum([...stores, ...supplies.gear.map(({ load }) => load)]) * 100) / 100;
}

/** The load beyond what the party can carry. Transport takes any load. */
export function overloadOf(campaign: Campaign): number {
  return currentTransport(campaign) ? 0 : Math.max(0, loadOf(campaign) - capacityOf(campaign));
}
