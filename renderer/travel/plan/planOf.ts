import type { Campaign } from '#shared/model';
import { type JourneyPlan, planJourney } from '#shared/views/forecast';

const plans = new WeakMap<Campaign, JourneyPlan>();

/** Worked out once for each state of the campaign, however many parts of the screen show it. */
export function planOf(campaign: Campaign): JourneyPlan {
  const plan = plans.get(campaign) ?? planJourney(campaign);
  plans.set(campaign, plan);
  return plan;
}
