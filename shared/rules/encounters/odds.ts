import { byId, DAY, HOUR, modulo, sum } from '../../core';
import type { Campaign, Leg } from '../../model';
import { complement, QuietOdds } from '../tables';
import { paceOn } from '../travel';
import { quietShareOf } from './checks';
import { firstHourOf } from './hours';

export function chanceOfAtLeastOne(chance: number, checks: number): number {
  return 1 - (1 - chance) ** checks;
}

export interface EncounterOdds {
  /** Of one check, by daylight and after dark. */
  byDay: number;
  byNight: number;
  /** Of at least one encounter. */
  inADay: number;
  overLeg: number;
  /** Made on the whole leg, and the encounters that they bring, both on average. */
  checks: number;
  expected: number;
}

interface Tally {
  /** The chance of no encounter. */
  calm: number;
  checks: number;
  expected: number;
}

/** The checks that fall after `from` and up to `to`, both in hours from the first dawn. */
function tally(
  { rules: { day } }: Campaign,
  { checksPerDay }: Leg,
  chances: [number, number],
  from: number,
  to: number,
): Tally {
  const total = { calm: 1, checks: 0, expected: 0 };
  const lastDay = Math.floor(to / 24);
  // The days between the first and the last are all alike.
  for (const [dayIndex, times] of [
    [0, 1],
    [1, Math.max(0, lastDay - 1)],
    [lastDay, Math.min(1, lastDay)],
  ] as const)
    for (let part = dayIndex * checksPerDay; part < (dayIndex + 1) * checksPerDay; part++) {
      const [first, end] = [firstHourOf(part, checksPerDay), firstHourOf(part + 1, checksPerDay)];
      const hours = Array.from({ length: end - first }, (_, index) => first + index).filter(
        (hour) => hour > from && hour <= to,
      );
      const chance =
        sum(hours.map((hour) => chances[hour % 24 < day.dusk - day.dawn ? 0 : 1])) / (end - first);
      total.calm *= (1 - chance) ** times;
      total.checks += (times * hours.length) / (end - first);
      total.expected += times * chance;
    }
  return total;
}

/** When a party that sets out on the first morning reaches the leg's end. */
function arrivalOn(campaign: Campaign, leg: Leg): number {
  const { setOut, halt } = campaign.rules.day;
  const march = (halt - setOut) * HOUR;
  const marching = Math.max(1, Math.round((leg.miles / paceOn(campaign, leg)) * march));
  const nights = Math.ceil(marching / march) - 1;
  return setOut * HOUR + nights * DAY + (marching - nights * march);
}

/** A leg's exact odds between two times. The usual are those of setting out in the morning, at the fair-weather pace. */
export function chanceOfEncounter(
  campaign: Campaign,
  leg: Leg,
  { from, to } = { from: campaign.rules.day.setOut * HOUR, to: arrivalOn(campaign, leg) },
): EncounterOdds | null {
  if (leg.transport) return { byDay: 0, byNight: 0, inADay: 0, overLeg: 0, checks: 0, expected: 0 };
  const { tables } = campaign.library;
  const odds = new QuietOdds(tables);
  const [byDay = null, byNight = null] = [leg.dayTableId, leg.nightTableId ?? leg.dayTableId].map((id) => {
    const table = byId(tables, id);
    if (!table) return 0;
    const share = quietShareOf(leg, table) / 100;
    return complement(share + (1 - share) * odds.ofTable(table));
  });
  if (byDay === null || byNight === null) return null;
  const dawn = from - modulo(from - campaign.rules.day.dawn * HOUR, DAY);
  const between = (first: number, last: number): Tally => tally(campaign, leg, [byDay, byNight], first, last);
  const { calm, checks, expected } = between((from - dawn) / HOUR, (to - dawn) / HOUR);
  return { byDay, byNight, inADay: 1 - between(-1, 23).calm, overLeg: 1 - calm, checks, expected };
}
