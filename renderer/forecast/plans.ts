import { counted } from '#shared/core';
import type { Campaign } from '#shared/model';
import { apply, type Command } from '#shared/play';
import { travellers } from '#shared/rules/party';
import { capacityOf, loadOf } from '#shared/rules/travel';
import { adoption, type Choice, describeChoice } from '#shared/views/forecast';
import { planOf } from '../travel';
import { newId } from '../ui';

export type PlanId = Choice['kind'] | 'pushOn';

export interface Plan {
  id: PlanId;
  name: string;
  choice?: Choice;
  /** Adopts it. */
  command?: Command;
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
  const cost = Math.round((purse - after.supplies.purse + is.fares - was.fares) * 100) / 100;
  const horses = after.supplies.animals.length - before.supplies.animals.length;
  const unpaid = after.journey.legs[is.unpaidLeg ?? -1];
  const overload = loadOf(after) > loadOf(before) && loadOf(after) > capacityOf(after);
  return [
    cost > 0 && `Costs ${cost} of ${purse}`,
    is.unpaidLeg !== was.unpaidLeg && unpaid && `no fare is left for ${unpaid.name}`,
    horses > 0 && `Adds ${counted(horses, 'horse')}, unpriced`,
    overload && `overloads the party (${loadOf(after)} of ${capacityOf(after)})`,
  ]
    .filter(Boolean)
    .join('; ');
}

function planFor(campaign: Campaign, choice: Choice): Plan {
  const plan = { id: choice.kind, name: describeChoice(choice), choice };
  const command = adoption(campaign, choice, newId);
  const result = apply(campaign, command);
  if ('refusal' in result) return { ...plan, note: result.refusal.message };
  return { ...plan, command, campaign: result.campaign, note: costOf(campaign, result.campaign) };
}

/** Pushing on as things stand, then each choice. */
export function plansFor(campaign: Campaign, choices: readonly Choice[]): Plan[] {
  return [{ id: 'pushOn', name: 'Push on', campaign }, ...choices.map((choice) => planFor(campaign, choice))];
}
