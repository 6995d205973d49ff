import { DAY } from '../../core';
import type { Campaign, Provision } from '../../model';
import { DEPRIVATIONS } from '../../rules/hazards';
import { currentLeg, currentPlace } from '../../world';
import { planOf } from './plan';

const DAYS_THAT_ARE_LOW = 3;

/** A few days' store is no cause for alarm beside a river, at an inn, or when more comes in time. */
export function isRunningLow(campaign: Campaign, provision: Provision, days: number): boolean {
  const { rules } = campaign;
  if (days > DAYS_THAT_ARE_LOW || !rules.hazards[DEPRIVATIONS[provision].cause]) return false;
  if (currentLeg(campaign)) {
    const { runsOut, stuck } = planOf(campaign);
    // The plan ends where they get stuck, and they eat on.
    const shortAt = runsOut[provision]?.at ?? (stuck ? null : Infinity);
    if (shortAt !== null) return shortAt - campaign.clock <= (DAYS_THAT_ARE_LOW + 1) * DAY;
  }
  const place = currentPlace(campaign);
  return !place?.feeds && (provision === 'food' || !place?.water);
}
