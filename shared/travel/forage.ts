import { skillFor } from '../checks/modifiers';
import { rollAmount } from '../engine/amount';
import type { Turn } from '../engine/turn';
import { counted } from '../engine/words';
import type { Attempt, Being, Campaign, Test } from '../model';
import { DAY, dayOf, HOUR, timeOn } from '../time/units';
import { heldUntil } from './surroundings';

export function forageTest(campaign: Campaign, who: string): Test {
  return { who, subject: skillFor(campaign, 'forage'), dc: campaign.rules.forage.dc };
}

/** Each search holds up the march anew. In the evening or during a stay it costs no miles. */
export function haltToForage({ campaign }: Turn): void {
  const { journey, rules, clock } = campaign;
  const setOut = timeOn(dayOf(clock), rules.day.setOut);
  if (heldUntil(campaign) >= setOut + DAY) return;
  journey.haltUntil = Math.max(clock, setOut, journey.haltUntil) + Math.round(rules.forage.hours * HOUR);
}

/** A rerolled attempt first gives back what it had found. */
export function settleForaging(
  turn: Turn,
  forager: Being,
  attempt: Attempt,
  passed: boolean,
  typed?: number,
): void {
  const { supplies, rules } = turn.campaign;
  const roll = passed ? rollAmount(turn, rules.forage.finds, typed) : undefined;
  const found = Math.max(0, roll?.total ?? 0);
  supplies.rations = Math.max(0, supplies.rations - attempt.found) + found;
  attempt.found = found;
  turn.journal?.add(
    'supplies',
    `${forager.name} forages ${found > 0 ? counted(found, 'ration') : 'nothing'}`,
    {
      about: [forager],
      roll,
    },
  );
}
