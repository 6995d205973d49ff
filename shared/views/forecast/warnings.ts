import { dayOf } from '../../core';
import type { Campaign } from '../../model';
import { formatCoins } from '../../rules/travel';
import { formatDistance, milesBefore } from '../../world';
import { type JourneyPlan, planOf, type Shortfall } from './plan';
import { rationsToBuy, spareCoins } from './stocking';

function whenAndWhere(campaign: Campaign, { at, miles, legIndex }: Shortfall): string {
  const left = milesBefore(campaign, legIndex + 1) - miles;
  const next = campaign.legs[legIndex]?.to.name;
  const place = left < 0.05 ? `at ${next}` : `${formatDistance(left, campaign.rules.units)} short of ${next}`;
  return `on day ${dayOf(at)}, ${miles === 0 ? `at ${campaign.origin.to.name}` : place}`;
}

function shortages(campaign: Campaign, { food, water }: JourneyPlan['runsOut']): (string | false)[] {
  const [hunger, thirst] = [food, water].map((shortfall) => shortfall && whenAndWhere(campaign, shortfall));
  const [noFood, noWater] = [campaign.supplies.rations === 0, campaign.supplies.water === 0];
  if (hunger && hunger === thirst)
    return [`${noFood && noWater ? 'There is no food or water' : 'Food and water run out'} ${hunger}.`];
  return [
    food !== null && `${noFood ? 'There is no food' : 'Food runs out'} ${hunger}.`,
    water !== null && `${noWater ? 'There is no water' : 'Water runs out'} ${thirst}.`,
  ];
}

/** What would go wrong on the plan, in words. */
export function warningsOf(campaign: Campaign): string[] {
  const plan = planOf(campaign);
  const { arrivesAt, runsOut, fares } = plan;
  const lacking = -spareCoins(campaign, plan);
  const costs = [fares > 0 && 'fares', rationsToBuy(campaign.journey) > 0 && 'purchases'].filter(Boolean);
  const unpaid = campaign.legs[plan.unpaidLeg ?? -1];
  const outcome = unpaid ? `, so this plan goes without the transport on ${unpaid.name}` : '';
  return [
    arrivesAt === null && 'The party would not arrive within ten years.',
    ...shortages(campaign, runsOut),
    lacking > 0 && `The purse is ${formatCoins(lacking)} short of the ${costs.join(' and ')}${outcome}.`,
  ].filter((trouble) => trouble !== false);
}
