import isEqual from 'fast-deep-equal/es6/index.js';
import { byId, dayOf, peek, plain, refuse } from '../../core';
import {
  type Campaign,
  type Hop,
  type Journey,
  LONGEST_LIST,
  type Place,
  type Position,
  type Stretch,
  type WayHop,
} from '../../model';
import {
  atlasOf,
  currentLeg,
  endOfHop,
  isInWorld,
  nameOfPosition,
  placeAt,
  placeIdOf,
  isSameHop,
  otherEnd,
  positionOf,
  startOfLeg,
  STEPS_PER_MILE,
  stepsAlong,
  stretchOf,
} from '../../world';
import { newId, type Play } from '../engine';
import { arrivalOf, knowsPlace } from '../places';
import { leaveLeg, leaveOn } from '../travel';
import { quickestHops } from './choices';
import { travelTimeOf } from './costs';

/** How many legs, from the first, are behind the group or under its feet, and so keep their places. */
export function fixedLegs(journey: Journey): number {
  const hasSetOut =
    journey.going !== 'waiting' || journey.progress > 0 || !('placeId' in startOfLeg(journey));
  return journey.behind.length + (hasSetOut && journey.ahead.length > 0 ? 1 : 0);
}

/** Ends the current leg where the group stands, and drops the rest of the route. */
export function dropRoute(campaign: Campaign): void {
  const { journey } = campaign;
  const leg = journey.progress > 0 && currentLeg(campaign);
  if (leg) {
    const [miles, end] = [journey.progress / STEPS_PER_MILE, positionOf(campaign)];
    leaveLeg(campaign, leg, { miles, end, endName: nameOfPosition(campaign.world, end) });
  }
  journey.ahead = [];
  journey.going = 'waiting';
}

/** The hop that would undo a leg of the journey. There is none along a way that has gone. */
function hopBack({ journey, world }: Campaign, index: number): WayHop | undefined {
  const { origin, behind, ahead } = journey;
  const [start, leg] = [(behind[index - 1] ?? origin).end, behind[index]];
  const way = byId(world.ways, (leg ?? ahead[0])?.wayId ?? null);
  if (!way || 'x' in start) return undefined;
  if ('placeId' in start) return { wayId: way.id, toId: start.placeId };
  if (!leg) return { wayId: way.id, toId: otherEnd(way, (ahead[0] as WayHop).toId) };
  return { wayId: way.id, toId: stepsAlong(way, leg.end) > start.steps ? way.fromId : way.toId };
}

/** Whether the next leg goes back the way that the last one came. */
function isTurningBack(campaign: Campaign): boolean {
  const { behind, ahead } = campaign.journey;
  return behind.length > 0 && isSameHop(hopBack(campaign, behind.length - 1), ahead[0]);
}

/** Makes these hops the route from where the group stands. Stops that are still on it keep their plans. */
export function setRoute(play: Play, hops: readonly Hop[]): void {
  if (hops.length >= LONGEST_LIST) refuse(`That is ${hops.length} legs away. Go to somewhere nearer first.`);
  const { campaign } = play;
  const { journey } = campaign;
  const old: Stretch[] = plain(journey.ahead);
  const goesOn = isSameHop(old[0], hops[0]) && isEqual(old[0]?.end, hops[0]?.end);
  if (!goesOn) dropRoute(campaign);
  journey.ahead = hops.map((hop, index) => {
    const at = old.findIndex((stretch) => isEqual(endOfHop(stretch), endOfHop(hop)));
    const [planned] = at < 0 ? [] : old.splice(at, 1);
    const stretch = stretchOf(planned && goesOn && index === 0 ? planned.id : newId(play), hop);
    if (!planned) return stretch;
    const { nights, rationsToBuy, hired, isPaid, typed } = planned;
    const passage = isSameHop(planned, hop) && {
      ...(hired && { hired }),
      ...(isPaid && { isPaid }),
      ...(typed && { typed }),
    };
    return { ...stretch, ...passage, nights, rationsToBuy };
  });
  if (!goesOn && isTurningBack(campaign)) journey.turnedAtLeg = journey.behind.length;
}

/** Sets the route, and says where it leads before any hops `beyond`. The players are not told of a place that they do not know. */
export function setCourse(
  play: Play,
  hops: readonly Hop[],
  event: 'courseSet' | 'turnBack' | 'detour' = 'courseSet',
  beyond: readonly Hop[] = [],
): void {
  const { campaign, journal } = play;
  const [goal] = hops.slice(-1).map(endOfHop);
  const secret = goal && 'placeId' in goal && !knowsPlace(campaign, goal.placeId);
  if (goal) journal?.add(event, { place: nameOfPosition(campaign.world, goal), secret });
  setRoute(play, [...hops, ...beyond]);
}

/** Takes one way out, and goes on from there to the route's end if that needs no coming back. */
export function takeWay(play: Play, hop: WayHop): void {
  const { campaign } = play;
  const [here, timeOf] = [positionOf(campaign), travelTimeOf(campaign)];
  const goals = plain(campaign.journey.ahead).slice(-1).map(endOfHop);
  const onward = quickestHops(campaign, endOfHop(hop), goals, (way) =>
    ('placeId' in here ? way.fromId === here.placeId || way.toId === here.placeId : way.id === hop.wayId)
      ? Infinity
      : timeOf(way),
  );
  setCourse(play, [hop, ...(onward ?? [])]);
}

/** Where turning back would lead: the start of the journey, or where the group was going when it last turned. */
function positionBehind(campaign: Campaign): Position | undefined {
  const { behind, turnedAtLeg, progress, origin } = peek(campaign.journey);
  if (behind.length <= turnedAtLeg && progress === 0) return undefined;
  const start = (behind[turnedAtLeg - 1] ?? origin).end;
  const back = 'placeId' in start ? undefined : hopBack(campaign, turnedAtLeg);
  const goal = back ? endOfHop(back) : start;
  const canBeReached = placeIdOf(goal) !== undefined || Boolean(campaign.world.map?.hexes);
  return canBeReached && isInWorld(campaign.world, goal) && !isEqual(goal, positionOf(campaign))
    ? goal
    : undefined;
}

export function placeBehind(campaign: Campaign): Place | undefined {
  const goal = positionBehind(campaign);
  return goal && placeAt(atlasOf(campaign), goal, 'behind', false);
}

/** Ways that the group did not come by count for so many times their length in turning back. */
const UNTRODDEN = 1000;

/** Goes back by the ways that the group came by, as far as they allow, and leaves out its side trips. */
export function turnBack(play: Play): void {
  const { campaign } = play;
  const { behind, ahead, progress } = peek(campaign.journey);
  const goal = positionBehind(campaign) ?? refuse(`${campaign.groupName} has not set out yet.`);
  const trodden = new Set([...behind, ...ahead.slice(0, progress > 0 ? 1 : 0)].map(({ wayId }) => wayId));
  const timeOf = travelTimeOf(campaign);
  const hops =
    quickestHops(
      campaign,
      positionOf(campaign),
      [goal],
      (way) => timeOf(way) * (trodden.has(way.id) ? 1 : UNTRODDEN),
    ) ?? refuse(`No known way leads back to ${nameOfPosition(campaign.world, goal)}.`);
  setCourse(play, hops, 'turnBack');
  campaign.journey.turnedAtLeg = campaign.journey.behind.length;
  leaveOn(campaign, 0);
}

/** The nights of the stay at the place where the group stands, counted from its arrival. */
export function nightsHere({ journey }: Campaign): number {
  return Math.max(0, journey.leavesOn - dayOf(arrivalOf(journey)));
}

export function stayNights(campaign: Campaign, nights: number): void {
  leaveOn(campaign, dayOf(arrivalOf(campaign.journey)) + nights);
}
