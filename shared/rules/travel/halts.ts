import { dayOf, timeOn } from '../../core';
import type { Campaign } from '../../model';
import { transportAboard } from '../../world';
import { heldUntil, stayEndsAt } from '../surroundings';
import { marchEndsAt } from '../time';

// Two things hold a party up: a stay, which is whole days, and lost hours, which come out of the march after it.

/** When a day's march starts and ends. */
function hoursOfMarch(campaign: Campaign, day: number): [number, number] {
  return [timeOn(day, campaign.rules.day.setOut), marchEndsAt(campaign, day)];
}

/** Adds to any halt so many seconds of marching. What today's march cannot hold comes out of the next. */
export function loseMarching(campaign: Campaign, seconds: number): void {
  const from = Math.max(campaign.clock, heldUntil(campaign));
  let left = seconds;
  if (left > 0 && transportAboard(campaign)?.byNight) {
    campaign.journey.haltUntil = from + left;
    return;
  }
  for (let day = dayOf(from); left > 0; day++) {
    const [setOut, end] = hoursOfMarch(campaign, day);
    const start = Math.max(from, setOut);
    campaign.journey.haltUntil = start + left;
    left -= Math.max(0, end - start);
  }
}

/** The seconds of marching that are still to be lost. */
function lossAhead(campaign: Campaign): number {
  const { haltUntil } = campaign.journey;
  const from = Math.max(campaign.clock, stayEndsAt(campaign));
  if (transportAboard(campaign)?.byNight) return Math.max(0, haltUntil - from);
  let seconds = 0;
  for (let day = dayOf(from); day <= dayOf(haltUntil); day++) {
    const [setOut, end] = hoursOfMarch(campaign, day);
    seconds += Math.max(0, Math.min(end, haltUntil) - Math.max(setOut, from));
  }
  return seconds;
}

/** Begins, lengthens or ends a stay. Hours that are still to be lost follow its new end. */
export function leaveOn(campaign: Campaign, day: number): void {
  const { journey, clock } = campaign;
  const lost = lossAhead(campaign);
  journey.leavesOn = day;
  if (journey.haltUntil > clock) journey.haltUntil = 0;
  loseMarching(campaign, lost);
}
