import { byId, dayOf, peek, plain, refuse } from '../../core';
import { type Campaign, type Hop, type Journey, LONGEST_LIST, type Place, type Stretch } from '../../model';
import {
  currentLeg,
  currentPlace,
  isSameHop,
  otherEnd,
  positionOf,
  startOfLeg,
  STEPS_PER_MILE,
  stepsAlong,
  stretchAlong,
} from '../../world';
import { newId, type Play } from '../engine';
import { arrivalOf, knowsPlace } from '../places';
import { leaveLeg, leaveOn } from '../travel';
import { quickestHops, travelTimeOf } from './choices';

/** How many legs, from the first, are behind the group or under its feet, and so keep their places. */
export function fixedLegs(journey: Journey): number {
  const hasSetOut = journey.going !== 'waiting' || journey.progress > 0 || 'steps' in startOfLeg(journey);
  return journey.behind.length + (hasSetOut && journey.ahead.length > 0 ? 1 : 0);
}

/** Ends the current leg where the group stands, and drops the rest of the route. */
export function dropRoute(campaign: Campaign): void {
  const { journey } = campaign;
  const leg = journey.progress > 0 && currentLeg(campaign);
  if (leg) {
    const miles = journey.progress / STEPS_PER_MILE;
    leaveLeg(campaign, leg, { miles, end: positionOf(campaign), endName: leg.name });
  }
  journey.ahead = [];
  journey.going = 'waiting';
}

/** The hop that would undo a leg of the journey. There is none along a way that has gone. */
function hopBack({ journey, world }: Campaign, index: number): Hop | undefined {
  const { origin, behind, ahead } = journey;
  const [start, leg] = [(behind[index - 1] ?? origin).end, behind[index]];
  const way = byId(world.ways, (leg ?? ahead[0])?.wayId ?? null);
  if (!way) return undefined;
  if ('placeId' in start) return { wayId: way.id, toId: start.placeId };
  if (!leg) return { wayId: way.id, toId: otherEnd(way, ahead[0]?.toId ?? '') };
  return { wayId: way.id, toId: stepsAlong(way, leg.end) > start.steps ? way.fromId : way.toId };
}

/** Whether the next leg goes back the way that the last one came. */
function isTurningBack(campaign: Campaign): boolean {
  const { behind, ahead } = campaign.journey;
  return behind.length > 0 && isSameHop(hopBack(campaign, behind.length - 1), ahead[0]);
}

/** Makes these hops the route from where the group stands. Stops that are still on it keep their plans. */
function setRoute(play: Play, hops: readonly Hop[]): void {
  if (hops.length >= LONGEST_LIST) refuse(`That is ${hops.length} legs away. Go to somewhere nearer first.`);
  const { campaign } = play;
  const { journey } = campaign;
  const old: Stretch[] = plain(journey.ahead);
  const goesOn = isSameHop(old[0], hops[0]);
  if (!goesOn) dropRoute(campaign);
  journey.ahead = hops.map((hop, index) => {
    const at = old.findIndex(({ toId }) => toId === hop.toId);
    const [planned] = at < 0 ? [] : old.splice(at, 1);
    if (planned && goesOn && index === 0) return planned;
    const stretch = stretchAlong(newId(play), hop.wayId, hop.toId);
    if (!planned) return stretch;
    const { nights, rationsToBuy } = planned;
    return { ...(isSameHop(planned, hop) && planned), ...stretch, nights, rationsToBuy };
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
  const goal = byId(campaign.world.places, hops.at(-1)?.toId ?? null);
  if (goal) journal?.add(event, { place: goal.name, secret: !knowsPlace(campaign, goal.id) });
  setRoute(play, [...hops, ...beyond]);
}

/** Takes one way out, and goes on from there to the route's end if that needs no coming back. */
export function takeWay(play: Play, hop: Hop): void {
  const { campaign } = play;
  const [here, goalId, timeOf] = [
    positionOf(campaign),
    campaign.journey.ahead.at(-1)?.toId,
    travelTimeOf(campaign),
  ];
  const onward =
    goalId !== undefined &&
    quickestHops(campaign, { placeId: hop.toId }, [goalId], (way) =>
      ('placeId' in here ? way.fromId === here.placeId || way.toId === here.placeId : way.id === here.wayId)
        ? Infinity
        : timeOf(way),
    );
  setCourse(play, [hop, ...(onward || [])]);
}

/** Where turning back would lead: the start of the journey, or where the group was going when it last turned. */
export function placeBehind(campaign: Campaign): Place | undefined {
  const { behind, turnedAtLeg, progress, origin } = campaign.journey;
  if (behind.length <= turnedAtLeg && progress === 0) return undefined;
  const start = (behind[turnedAtLeg - 1] ?? origin).end;
  const placeId = 'placeId' in start ? start.placeId : hopBack(campaign, turnedAtLeg)?.toId;
  return placeId === currentPlace(campaign)?.id ? undefined : byId(campaign.world.places, placeId ?? null);
}

/** Ways that the group did not come by count for so many times their length in turning back. */
const UNTRODDEN = 1000;

/** Goes back by the ways that the group came by, as far as they allow, and leaves out its side trips. */
export function turnBack(play: Play): void {
  const { campaign } = play;
  const { behind, ahead, progress } = peek(campaign.journey);
  const goal = placeBehind(campaign) ?? refuse(`${campaign.groupName} has not set out yet.`);
  const trodden = new Set([...behind, ...ahead.slice(0, progress > 0 ? 1 : 0)].map(({ wayId }) => wayId));
  const timeOf = travelTimeOf(campaign);
  const hops =
    quickestHops(
      campaign,
      positionOf(campaign),
      [goal.id],
      (way) => timeOf(way) * (trodden.has(way.id) ? 1 : UNTRODDEN),
    ) ?? refuse(`No known way leads back to ${goal.name}.`);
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
