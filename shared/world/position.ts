import { mustFind } from '../core';
import {
  type Campaign,
  type Hop,
  isWater,
  type Journey,
  type Leg,
  type Place,
  type Point,
  type Position,
  type Transport,
  type Way,
} from '../model';
import { pointOnLine } from './scale';

/** With this many steps to the mile, every usual pace is a whole number of steps a second. */
export const STEPS_PER_MILE = 28_800_000;

type Travelling = Pick<Campaign, 'journey' | 'legs' | 'origin'>;

export function stepsOf({ miles }: { miles: number }): number {
  return Math.round(miles * STEPS_PER_MILE);
}

/** How far a point of a way, or one of its ends, is from its `fromId` end. */
export function stepsAlong(way: Way, position: Position): number {
  if ('steps' in position) return position.steps;
  return 'placeId' in position && position.placeId === way.toId ? stepsOf(way) : 0;
}

export function endOfHop(hop: Hop): Position {
  return hop.wayId === null ? hop.end : (hop.end ?? { placeId: hop.toId });
}

/** Where the hop with this index starts, on a route that begins at `start`. */
export function startOfHop(start: Position, hops: readonly Hop[], index: number): Position {
  const before = hops[index - 1];
  return before ? endOfHop(before) : start;
}

export function placeIdOf(position: Position): string | undefined {
  return 'placeId' in position ? position.placeId : undefined;
}

/** The leg under way or next to start. */
export function currentLeg({ journey, legs }: Travelling): Leg | undefined {
  return journey.ahead.length > 0 ? legs[journey.behind.length] : undefined;
}

/** That leg and all after it. */
export function legsAhead({ journey, legs }: Travelling): Leg[] {
  return legs.slice(journey.behind.length);
}

/** The place at the end of the route, while there is a route. */
export function goalOf({ journey, legs }: Travelling): Place | undefined {
  return journey.ahead.length > 0 ? legs.at(-1)?.to : undefined;
}

/** The leg that ends where the one with this index starts. */
export function legBefore(campaign: Travelling, index: number): Leg {
  return index === 0 ? campaign.origin : (campaign.legs[index - 1] ?? campaign.origin);
}

/** What brought the group here. A leg still names the transport that was on offer, though they may have walked. */
function cameBy({ journey: { behind }, origin }: Travelling): Transport | null {
  return (behind.at(-1) ?? origin).transport;
}

/**
 * What the country is like where the group stands: that of the leg ahead, or else of the one that brought it. One that
 * has walked to the water's edge stands on the land until it puts out.
 */
export function groundOf(campaign: Travelling): Leg {
  const { journey } = campaign;
  const leg = currentLeg(campaign);
  if (leg && (journey.going !== 'waiting' || journey.progress > 0 || !isWater(leg.terrain))) return leg;
  const last = legBefore(campaign, journey.behind.length);
  const isOnShore = last.isCutShort && cameBy(campaign) === null && !isWater(last.terrain);
  return leg && !isOnShore ? leg : last;
}

export function hasArrived({ journey }: Pick<Campaign, 'journey'>): boolean {
  return journey.behind.length > 0 && journey.ahead.length === 0;
}

/** The place at the start of the leg with this index. */
export function placeBefore(campaign: Travelling, index: number): Place {
  return legBefore(campaign, index).to;
}

/** The named place where the group stands, if it is not out on a way or in open country. */
export function currentPlace(campaign: Travelling): Place | undefined {
  const { journey } = campaign;
  if (journey.progress > 0) return undefined;
  const { to, isCutShort } = legBefore(campaign, journey.behind.length);
  return isCutShort ? undefined : to;
}

/** Where the leg under way began, or the next will. */
export function startOfLeg({ behind, origin }: Journey): Position {
  return (behind.at(-1) ?? origin).end;
}

export function positionOf({ journey, world }: Pick<Campaign, 'journey' | 'world'>): Position {
  const [start, stretch] = [startOfLeg(journey), journey.ahead[0]];
  if (!stretch || journey.progress === 0) return { ...start };
  if (stretch.wayId === null) {
    const { line } = stretch;
    return world.map
      ? pointOnLine(world.map, line, journey.progress / stepsOf(stretch))
      : { ...(line[0] as Point) };
  }
  const way = mustFind(world.ways, stretch.wayId, 'way');
  const gone = stretch.toId === way.toId ? journey.progress : -journey.progress;
  return { wayId: way.id, steps: stepsAlong(way, start) + gone };
}

/** The transport that the group is on, even if it has just changed course or has no route. */
export function transportAboard(campaign: Travelling): Transport | null {
  const { going, progress, behind } = campaign.journey;
  if (going !== 'waiting') return going === 'aboard' ? (currentLeg(campaign)?.transport ?? null) : null;
  const last = legBefore(campaign, behind.length);
  return progress === 0 && last.isCutShort && groundOf(campaign).transport ? cameBy(campaign) : null;
}

/** The transport that the group is on, or is about to board. */
export function currentTransport(campaign: Travelling): Transport | null {
  return campaign.journey.going === 'ownWay' ? null : (currentLeg(campaign)?.transport ?? null);
}

/** The leg with the transport that the group took on it, is taking or means to take. */
export function asTravelled(campaign: Travelling, leg: Leg): Leg {
  const transport = leg.id === currentLeg(campaign)?.id ? currentTransport(campaign) : leg.transport;
  return transport === leg.transport ? leg : { ...leg, transport };
}

export function milesBefore({ legs }: Travelling, index: number): number {
  let miles = 0;
  for (let earlier = 0; earlier < index; earlier++) miles += legs[earlier]?.miles ?? 0;
  return miles;
}

export function milesTravelled({ journey }: Pick<Campaign, 'journey'>): number {
  let miles = 0;
  for (const leg of journey.behind) miles += leg.miles;
  return miles + journey.progress / STEPS_PER_MILE;
}

export function totalMiles(campaign: Travelling): number {
  return milesBefore(campaign, campaign.legs.length);
}

/** The index of the leg on which a point of the route lies. A place belongs to the leg that ends there. */
export function legIndexAt({ legs }: Travelling, miles: number): number {
  let end = 0;
  const index = legs.findIndex((leg) => miles <= (end += leg.miles));
  return index < 0 ? legs.length - 1 : index;
}
