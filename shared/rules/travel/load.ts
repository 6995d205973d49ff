import type { Campaign } from '../../model';
import { travellers } from '../party';

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The travellers' Might, and what the animals carry. */
export function capacityOf(campaign: Campaign): number {
  const might = sum(travellers(campaign).map(({ sheet }) => sheet.scores.might));
  return might + sum(campaign.supplies.animals.map(({ carries }) => carries));
}

export function loadOf({ supplies, rules }: Campaign): number {
  const gear = sum(supplies.gear.map(({ load }) => load));
  return (
    Math.round((supplies.rations + supplies.water + supplies.medicine * rules.medicineLoad + gear) * 100) /
    100
  );
}
