import type { Campaign, Leg } from '../../model';
import { chanceOfEncounter } from '../../rules/encounters';
import { paceKeptOn } from '../../rules/travel';
import { planOf } from '../forecast';

// A leg's figures follow the plan wherever it gets that far, so that they agree with the arrival and the forecast.

export function paceOnPlan(campaign: Campaign, leg: Leg): number | undefined {
  const march = planOf(campaign).marches.get(leg.id);
  return march ? march.miles / march.days : paceKeptOn(campaign, leg);
}

export function encounterOddsOn(campaign: Campaign, leg: Leg): ReturnType<typeof chanceOfEncounter> {
  return chanceOfEncounter(campaign, leg, planOf(campaign).marches.get(leg.id));
}
