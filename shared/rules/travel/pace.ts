import { byId, DAY, HOUR } from '../../core';
import { type Campaign, type Day, isWater, type Leg, type Transport } from '../../model';
import { asTravelled, isClosedTo, STEPS_PER_MILE } from '../../world';
import { countTravellers } from '../party';
import { fareOf, isWeak, needsPassage } from '../supplies';
import { countHelpless, whySlowed } from './hindrances';

export type Gait = 'foot' | 'horse' | 'exceptional';

/** Exceptional horses make 100 miles where walkers make 30. */
const GAIT_FACTORS: Record<Gait, number> = { foot: 1, horse: 2, exceptional: 100 / 30 };

/** The party rides only if everyone has a mount, or lies helpless on a mule. It keeps to its slowest animal. */
export function gaitOf(campaign: Campaign): Gait {
  let mounts = 0;
  let mules = 0;
  let gait: Gait = 'exceptional';
  for (const animal of campaign.supplies.animals) {
    if (animal.kind !== 'exceptional') gait = 'horse';
    if (isWeak(animal)) gait = 'horse';
    else if (animal.kind === 'mule') mules++;
    else mounts++;
  }
  if (mounts === 0) return 'foot';
  return mounts + Math.min(mules, countHelpless(campaign)) >= countTravellers(campaign) ? gait : 'foot';
}

/** Those that are fit to be ridden. */
export function countMounts({ supplies }: Campaign): number {
  return supplies.animals.filter((animal) => animal.kind !== 'mule' && !isWeak(animal)).length;
}

/** The horses that it would take for everyone to have a mount. */
export function horsesLacking(campaign: Campaign): number {
  return Math.max(0, countTravellers(campaign) - countMounts(campaign));
}

/** Miles a day on a leg in fair weather. */
export function paceOn(campaign: Campaign, leg: Leg, transport: Transport | null = leg.transport): number {
  if (transport) return transport.pace;
  const pace = leg.pace ?? leg.footPace * (isWater(leg.terrain) ? 1 : GAIT_FACTORS[gaitOf(campaign)]);
  return whySlowed(campaign, leg) ? pace / 2 : pace;
}

/**
 * Miles a day that the group could make on a leg with what it has now: on the transport if it can pay, or else by
 * itself. 0 if it could not travel the leg at all. What stops it on every leg alike, such as its load, only slows it here.
 */
export function possiblePace(campaign: Campaign, leg: Leg): number {
  if (isClosedTo(campaign, leg.wayId)) return 0;
  if (leg.transport && fareOf(campaign, leg) <= campaign.supplies.purse) return leg.transport.pace;
  return needsPassage(campaign, leg) ? 0 : paceOn(campaign, leg, null);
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
  return Math.ceil(stepsADay / (transport?.byNight ? DAY : (halt - setOut) * HOUR));
}

/** The hours of a half, a full and a long day's march. A long one stops at bedtime. */
export function marchLengths({ setOut, halt, sleep }: Day): Record<'half' | 'full' | 'long', number> {
  const full = halt - setOut;
  return { half: full / 2, full, long: Math.min(full * 1.5, sleep - setOut) };
}
