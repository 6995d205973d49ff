import { byId, DAY, HOUR } from '../../core';
import type { Campaign, Leg } from '../../model';
import { complement, QuietOdds } from '../tables';
import { paceOn } from '../travel';
import { nextCheckAfter, quietShareOf } from './checks';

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
  /** Made on the whole leg, and the encounters that they bring on average. */
  checks: number;
  expected: number;
}

/** Of the checks after `from` and before `to`, how many fall by day and how many by night. */
function checksBetween({ rules }: Campaign, leg: Leg, from: number, to: number): [number, number] {
  let [byDay, byNight] = [0, 0];
  for (let at = nextCheckAfter(leg, from); at <= from + DAY; at = nextCheckAfter(leg, at)) {
    const times = Math.max(0, Math.ceil((to - at) / DAY));
    const hour = (at % DAY) / HOUR;
    if (hour >= rules.day.dawn && hour < rules.day.dusk) byDay += times;
    else byNight += times;
  }
  return [byDay, byNight];
}

/** When a party that sets out on the first morning reaches the leg's end. */
function arrivalOn(campaign: Campaign, leg: Leg): number {
  const { setOut, halt } = campaign.rules.day;
  const march = (halt - setOut) * HOUR;
  const marching = Math.max(1, Math.round((leg.miles / paceOn(campaign, leg)) * march));
  const nights = Math.ceil(marching / march) - 1;
  return setOut * HOUR + nights * DAY + (marching - nights * march);
}

/** A leg's exact odds, for a party that sets out on it in the morning and keeps its fair-weather pace. */
export function chanceOfEncounter(campaign: Campaign, leg: Leg): EncounterOdds | null {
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
  const atLeastOne = ([days, nights]: [number, number]): number =>
    1 - (1 - byDay) ** days * (1 - byNight) ** nights;
  const start = campaign.rules.day.setOut * HOUR;
  const onLeg = checksBetween(campaign, leg, start, arrivalOn(campaign, leg));
  return {
    byDay,
    byNight,
    inADay: atLeastOne(checksBetween(campaign, leg, start, start + DAY + 1)),
    overLeg: atLeastOne(onLeg),
    checks: onLeg[0] + onLeg[1],
    expected: onLeg[0] * byDay + onLeg[1] * byNight,
  };
}
