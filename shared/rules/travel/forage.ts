import { DAY, dayOf, HOUR, timeOn } from '../../core';
import type { Attempt, Being, Campaign, Test } from '../../model';
import { chanceOf, prepareTest, skillFor } from '../checks';
import { type Play, rollAmount } from '../engine';
import { travellers } from '../party';
import { heldUntil } from '../surroundings';

export function forageTest(campaign: Campaign, who: string): Test {
  return { who, subject: skillFor(campaign, 'forage'), dc: campaign.rules.forage.dc };
}

/** Each search holds up the march anew. In the evening or during a stay it costs no miles. */
export function haltToForage({ campaign }: Play): void {
  const { journey, rules, clock } = campaign;
  const setOut = timeOn(dayOf(clock), rules.day.setOut);
  if (heldUntil(campaign) >= setOut + DAY) return;
  journey.haltUntil = Math.max(clock, setOut, journey.haltUntil) + Math.round(rules.forage.hours * HOUR);
}

/** A rerolled attempt first gives back what it had found. */
export function settleForaging(
  play: Play,
  forager: Being,
  attempt: Attempt,
  passed: boolean,
  typed?: number,
): void {
  const { supplies, rules } = play.campaign;
  const roll = passed ? rollAmount(play, rules.forage.finds, typed) : undefined;
  const found = Math.max(0, roll?.total ?? 0);
  supplies.rations = Math.max(0, supplies.rations - attempt.found) + found;
  attempt.found = found;
  play.journal?.add('forage', { who: forager, found, roll });
}

/** The travellers' ids, likeliest to find food first. */
export function bestForagers(campaign: Campaign): string[] {
  const chance = (id: string): number => chanceOf(campaign, prepareTest(campaign, forageTest(campaign, id)));
  return travellers(campaign)
    .map(({ id }) => id)
    .toSorted((a, b) => chance(b) - chance(a));
}
