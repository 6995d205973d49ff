import { byId, DAY, peek, sum } from '../../core';
import { type Campaign, type Leg, LONGEST_LIST, type Stretch } from '../../model';
import {
  type CostOf,
  endOfHop,
  findRoutes,
  legsAhead,
  placeIdOf,
  positionOf,
  refreshLegs,
  toKeep,
} from '../../world';
import type { Play } from '../engine';
import { reopensAt } from '../plots';
import { LONGEST_DELAY, paceOn } from '../travel';
import { choiceOf, type RouteChoice } from './choices';
import { travelTimeOf } from './costs';
import { leadingTo } from './joining';

// What a sensible party does at a closed way. It goes round by other ways, unless waiting is quicker.

interface WayRound extends RouteChoice {
  /** The stretch ahead at whose end it comes back to the route. */
  rejoins: number;
}

/** The stops worth coming back for, soonest first: those with plans, and the last place among these stretches. */
function stopsAmong(stretches: readonly Stretch[]): [at: number, placeId: string][] {
  const last = stretches.findLastIndex((stretch) => 'placeId' in endOfHop(stretch));
  return stretches.flatMap((stretch, at): [number, string][] => {
    const placeId = placeIdOf(endOfHop(stretch));
    const matters = at === last || stretch.nights > 0 || stretch.rationsToBuy > 0 || stretch.isWaypoint;
    return placeId !== undefined && matters ? [[at, placeId]] : [];
  });
}

/** Only the GM takes a group through a hidden place. */
function openTimeOf(campaign: Campaign): CostOf {
  const [places, timeOf] = [peek(campaign.world.places), travelTimeOf(campaign)];
  const planned = new Set([positionOf(campaign), ...campaign.journey.ahead.map(endOfHop)].map(placeIdOf));
  const isHidden = (id: string): boolean => byId(places, id)?.hiddenDc !== null && !planned.has(id);
  return (way) => (way.closed || isHidden(way.fromId) || isHidden(way.toId) ? Infinity : timeOf(way));
}

/** For a group that stands at a closed way. The route's last `legsKept` legs stay as they are. */
export function wayRound(campaign: Campaign, legsKept = 0): WayRound | undefined {
  const { behind, ahead } = peek(campaign.journey);
  const [here, costOf, legs] = [positionOf(campaign), openTimeOf(campaign), legsAhead(campaign)];
  const wait = Math.min(LONGEST_DELAY, reopensAt(campaign, legs[0]?.wayId ?? null) - campaign.clock);
  const daysOn = (leg: Leg): number => leg.miles / paceOn(campaign, leg);
  for (const [rejoins, placeId] of stopsAmong(ahead.slice(0, ahead.length - legsKept))) {
    const [hops] = findRoutes(peek(campaign.world.ways), here, [placeId], costOf, 1);
    const round = hops?.length ? choiceOf(campaign, here, hops) : undefined;
    if (!round?.days || behind.length + round.hops.length + ahead.length - rejoins > LONGEST_LIST) continue;
    const delay = (round.days - sum(legs.slice(0, rejoins + 1).map(daysOn))) * DAY;
    return delay < wait ? { ...round, rejoins } : undefined;
  }
  return undefined;
}

/** A montage chooses once, on finding the way closed. Gives whether the route has changed. */
export function goRound(play: Play): boolean {
  const { campaign, journal, montage, legsToLeave } = play;
  const { journey, clock, protocols, passage, groupId } = campaign;
  if (journey.stuck?.cause !== 'closed' || journey.stuck.since !== clock) return false;
  const isOrdered = (passage?.groupId ?? groupId) === groupId;
  const round = montage && protocols.goRound && wayRound(campaign, isOrdered ? (legsToLeave ?? 0) : 0);
  if (!round) return false;
  const [stop, ...rest] = toKeep(campaign, journey.ahead.slice(round.rejoins));
  journey.ahead = [...leadingTo(play, round.hops, stop as Stretch), ...rest];
  refreshLegs(campaign);
  journal?.add('goesRound', { ways: round.legs });
  return true;
}
