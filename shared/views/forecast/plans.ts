import { counted, toHundredths } from '../../core';
import type { Campaign } from '../../model';
import { apply, barToTravel, type Choice, describeChoice } from '../../play';
import { travellers } from '../../rules/party';
import { capacityOf, loadOf } from '../../rules/supplies';
import { campaignOf, wholeOf } from '../../world';
import { planOf } from './plan';

export type PlanId = Choice['kind'] | 'pushOn';

export interface ComparedPlan {
  id: PlanId;
  name: string;
  choice?: Choice;
  /** The campaign with the plan adopted; absent when it cannot be. */
  campaign?: Campaign;
  /** Why it cannot be adopted, or what it costs. */
  note?: string;
}

export function firstChoices(campaign: Campaign): Choice[] {
  const transport = { name: 'Guarded caravan', pace: 25, fare: 5, feeds: true, shelters: false };
  return [
    { kind: 'rest', days: 3 },
    { kind: 'food', rations: Math.max(1, travellers(campaign).length) * 3 },
    { kind: 'medicine', doses: 2 },
    { kind: 'ride' },
    { kind: 'transport', transport },
  ];
}

function costOf(before: Campaign, after: Campaign): string {
  const { purse } = before.supplies;
  const [was, is] = [planOf(before), planOf(after)];
  const cost = toHundredths(purse - after.supplies.purse + is.costs - was.costs);
  const horses = after.supplies.animals.length - before.supplies.animals.length;
  const unpaid = after.legs[is.unpaidLeg ?? -1];
  const overload = loadOf(after) > loadOf(before) && loadOf(after) > capacityOf(after);
  return [
    cost > 0 && `Costs ${cost} of ${purse}`,
    is.unpaidLeg !== was.unpaidLeg && unpaid && `no fare is left for ${unpaid.name}`,
    horses > 0 && `adds ${counted(horses, 'horse')}`,
    is.stuck?.cause === 'fare' && was.stuck?.cause !== 'fare' && 'too little is left to cross the water',
    overload && `overloads the party (${loadOf(after)} of ${capacityOf(after)})`,
  ]
    .filter(Boolean)
    .join('; ');
}

function planFor(campaign: Campaign, choice: Choice): ComparedPlan {
  const plan = { id: choice.kind, name: describeChoice(choice), choice };
  const result = apply(wholeOf(campaign), { type: 'adopt', choice, groupId: campaign.groupId });
  if ('refusal' in result) return { ...plan, note: result.refusal.message };
  const after = campaignOf(result.campaign, campaign.groupId);
  return { ...plan, campaign: after, note: costOf(campaign, after) };
}

/** Pushing on as things stand, then each choice. */
export function plansFor(campaign: Campaign, choices: readonly Choice[]): ComparedPlan[] {
  return [{ id: 'pushOn', name: 'Push on', campaign }, ...choices.map((choice) => planFor(campaign, choice))];
}

/** Why there is nothing to forecast. A fight does not stand in the way: the forecast starts from its end. */
export function barToForecast(campaign: Campaign): string | null {
  return barToTravel({ ...campaign, scene: { ...campaign.scene, fight: null } });
}
