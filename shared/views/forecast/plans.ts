import { counted } from '../../core';
import { type Campaign, isWater } from '../../model';
import { barToTravel, type Choice, describeChoice } from '../../play';
import { travellers } from '../../rules/party';
import { capacityOf, formatCoins, loadOf } from '../../rules/supplies';
import { horsesLacking } from '../../rules/travel';
import { legsAhead } from '../../world';
import type { Forecast } from './summary';
import { type Trial, tryOut } from './trial';

export type PlanId = Choice['kind'] | 'pushOn';

export interface ComparedPlan {
  id: PlanId;
  name: string;
  choice?: Choice;
  /** The campaign with the plan adopted; absent when the rules forbid it. */
  campaign?: Campaign;
  /** The coins that the purse is short of it. It is compared as if someone else paid. */
  lacking: number;
  /** Why it is forbidden, or what it costs. */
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

/** "Costs 80 coins, 30 more than the purse can spare". Empty for what is free. */
export function priceInWords({ cost, lacking }: Pick<Trial, 'cost' | 'lacking'>): string {
  if (lacking === 0) return cost > 0 ? `Costs ${formatCoins(cost)}` : '';
  return cost > lacking
    ? `Costs ${formatCoins(cost)}, ${lacking} more than the purse can spare`
    : `The purse is ${formatCoins(lacking)} short`;
}

function noteOn(before: Campaign, trial: Trial): string {
  const after = trial.campaign;
  const horses = after.supplies.animals.length - before.supplies.animals.length;
  const overload = loadOf(after) > loadOf(before) && loadOf(after) > capacityOf(after);
  return [
    horses > 0 && `Adds ${counted(horses, 'horse')}`,
    priceInWords(trial),
    overload && `Too heavy: a load of ${loadOf(after)} where they can carry ${capacityOf(after)}`,
  ]
    .filter(Boolean)
    .join('. ');
}

function planFor(campaign: Campaign, choice: Choice): ComparedPlan {
  const plan = { id: choice.kind, name: describeChoice(choice), choice };
  const trial = tryOut(campaign, [{ type: 'adopt', choice }]);
  if (typeof trial === 'string') return { ...plan, lacking: 0, note: trial };
  return { ...plan, campaign: trial.campaign, lacking: trial.lacking, note: noteOn(campaign, trial) };
}

/** Not horses for those who ride already, nor a caravan with no road left for it. */
export function isOpen(campaign: Campaign, { kind }: Choice): boolean {
  const isOverland = legsAhead(campaign).some(({ transport, terrain }) => !transport && !isWater(terrain));
  if (kind === 'ride') return isOverland && horsesLacking(campaign) > 0;
  return kind !== 'transport' || isOverland;
}

/** Pushing on as things stand, then each choice that is open. */
export function plansFor(campaign: Campaign, choices: readonly Choice[]): ComparedPlan[] {
  const open = choices.filter((choice) => isOpen(campaign, choice));
  return [
    { id: 'pushOn', name: 'Push on', campaign, lacking: 0 },
    ...open.map((choice) => planFor(campaign, choice)),
  ];
}

/** The day of arrival, unless they will probably not arrive. */
export function likelyDayOf({ arrival, endings }: Forecast): number | null {
  return arrival && endings.arrived >= 0.5 ? arrival.likely : null;
}

/** Whether two plans that met the same dice come to the same: the same day or none, and no chance a point apart. */
export function comeToTheSame(one: Forecast, other: Forecast): boolean {
  const chancesOf = ({ allArrive, endings, anyIllness, runsOut, deadlines }: Forecast): number[] => [
    allArrive,
    endings.arrived,
    ...deadlines.map(({ chance }) => chance),
    // Those who will not arrive either way are no better off for being fed or well.
    ...(Math.max(one.endings.arrived, other.endings.arrived) < 0.01
      ? []
      : [anyIllness, runsOut.food.chance, runsOut.water.chance]),
  ];
  const others = chancesOf(other);
  return (
    likelyDayOf(one) === likelyDayOf(other) &&
    chancesOf(one).every((chance, at) => Math.abs(chance - (others[at] ?? 0)) < 0.01)
  );
}

/** Why there is nothing to forecast. A fight does not stand in the way: the forecast starts from its end. */
export function barToForecast(campaign: Campaign): string | null {
  return barToTravel({ ...campaign, scene: { ...campaign.scene, fight: null } });
}
