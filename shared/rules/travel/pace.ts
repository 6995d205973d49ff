import { byId, HOUR } from '../../core';
import { type Campaign, type Day, isWater, type Leg, type Transport } from '../../model';
import { asTravelled, STEPS_PER_MILE } from '../../world';
import { exhaustionBrings } from '../ailments';
import { countTravellers, isTraveller } from '../party';

export type Gait = 'foot' | 'horse' | 'exceptional';

/** Exceptional horses make 100 miles where walkers make 30. */
const GAIT_FACTORS: Record<Gait, number> = { foot: 1, horse: 2, exceptional: 100 / 30 };

/** The party rides only if everyone has a mount, and keeps to its slowest. */
export function gaitOf(campaign: Campaign): Gait {
  let horses = 0;
  let exceptional = 0;
  for (const { kind } of campaign.supplies.animals) {
    if (kind === 'horse') horses++;
    if (kind === 'exceptional') exceptional++;
  }
  if (horses + exceptional === 0) return 'foot';
  const riders = countTravellers(campaign);
  if (exceptional >= riders) return 'exceptional';
  return horses + exceptional >= riders ? 'horse' : 'foot';
}

export function countMounts({ supplies }: Campaign): number {
  return supplies.animals.filter(({ kind }) => kind !== 'mule').length;
}

/** The horses that it would take for everyone to have a mount. */
export function horsesLacking(campaign: Campaign): number {
  return Math.max(0, countTravellers(campaign) - countMounts(campaign));
}

export function isSlowedByExhaustion({ party, rules }: Campaign): boolean {
  return (
    rules.exhaustionHasEffects &&
    party.some(
      (character) =>
        isTraveller(character) && exhaustionBrings(rules, character.exhaustion.length, 'halfPace'),
    )
  );
}

/** Miles a day on a leg in fair weather. */
export function paceOn(campaign: Campaign, leg: Leg, transport: Transport | null = leg.transport): number {
  if (transport) return transport.pace;
  const pace = leg.pace ?? leg.footPace * GAIT_FACTORS[gaitOf(campaign)];
  return isSlowedByExhaustion(campaign) ? pace / 2 : pace;
}

/**
 * Miles a day that the group could make on a leg with what it has now: on the transport if it can pay, or else by
 * itself. 0 if it could not travel the leg at all.
 */
export function possiblePace(campaign: Campaign, leg: Leg): number {
  if (leg.transport && leg.transport.fare <= campaign.supplies.purse) return leg.transport.pace;
  return isWater(leg.terrain) ? 0 : paceOn(campaign, leg, null);
}

/** The pace that the party kept on a leg behind it, if that is on record, or would keep on any other. */
export function paceKeptOn(campaign: Campaign, leg: Leg): number | undefined {
  const past = byId(campaign.journey.behind, leg.id);
  return past ? (past.pace ?? undefined) : paceOn(campaign, asTravelled(campaign, leg));
}

/** Steps a second in today's weather. */
export function speedOn(campaign: Campaign, leg: Leg, transport: Transport | null): number {
  const { setOut, halt } = campaign.rules.day;
  const stepsADay = Math.round(
    (paceOn(campaign, leg, transport) * campaign.weather.pace * STEPS_PER_MILE) / 100,
  );
  // Rounded up, so that a day's miles never end a step short of a place.
  return Math.ceil(stepsADay / ((halt - setOut) * HOUR));
}

/** The hours of a half, a full and a long day's march. A long one stops at bedtime. */
export function marchLengths({ setOut, halt, sleep }: Day): Record<'half' | 'full' | 'long', number> {
  const full = halt - setOut;
  return { half: full / 2, full, long: Math.min(full * 1.5, sleep - setOut) };
}
