import { DAY } from '../../core';
import type { Campaign, Provision } from '../../model';
import { DEPRIVATIONS } from '../../rules/hazards';
import { milesBefore, placeBefore } from '../../world';
import { planOf } from './plan';

const DAYS_THAT_ARE_LOW = 3;

/** A few days' store is no cause for alarm beside a river, at an inn, or when more comes in time. */
export function isRunningLow(campaign: Campaign, provision: Provision, days: number): boolean {
  const { rules, journey, clock, legs } = campaign;
  if (days > DAYS_THAT_ARE_LOW || !rules.hazards[DEPRIVATIONS[provision].cause]) return false;
  const plan = journey.ahead.length > 0 ? planOf(campaign) : undefined;
  const isSoon = (at: number | null | undefined): boolean =>
    (at ?? Infinity) - clock <= (DAYS_THAT_ARE_LOW + 1) * DAY;
  if (isSoon(plan?.runsOut[provision]?.at)) return true;
  if (plan && !isSoon(plan.stuck?.at ?? plan.arrivesAt)) return false;
  // The plan ends where they arrive or get stuck, and they eat on there.
  const { legIndex = legs.length, miles = 0 } = plan?.stuck ?? {};
  if (miles > milesBefore(campaign, legIndex)) return provision === 'food' || legs[legIndex]?.dry === true;
  const { feeds, water } = placeBefore(campaign, legIndex);
  return !feeds && (provision === 'food' || !water);
}
