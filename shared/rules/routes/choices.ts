import { peek, toHundredths } from '../../core';
import type { Campaign, Hop, Leg, Position } from '../../model';
import {
  atlasOf,
  type CostOf,
  costsFrom,
  findRoutes,
  hopsFrom,
  legAlong,
  positionOf,
  stretchAlong,
} from '../../world';
import { fareOf } from '../supplies';
import { possiblePace } from '../travel';

/** One of the routes between which the GM chooses. */
export interface RouteChoice {
  hops: Hop[];
  legs: Leg[];
  miles: number;
  /** Of marching, in fair weather. Null if there is a leg that the group cannot travel as things stand. */
  days: number | null;
  fares: number;
}

const MOST_CHOICES = 3;
/** Days a mile on a way that the group cannot yet travel, which makes it the last resort. A boat may turn up. */
const LAST_RESORT = 1e6;

/** The days that each way would take this group. */
export function travelTimeOf(campaign: Campaign): CostOf {
  const atlas = atlasOf(campaign);
  // Working out a pace is slow, and most ways of a large world go at that of their country.
  const paces = new Map<string, number>();
  return (way) => {
    const { id, toId, countryId, miles, transport } = way;
    const key =
      way.pace === null && transport === null ? countryId : JSON.stringify([countryId, way.pace, transport]);
    let pace = paces.get(key);
    if (pace === undefined)
      paces.set(key, (pace = possiblePace(campaign, legAlong(atlas, stretchAlong(id, id, toId)))));
    return pace > 0 ? miles / pace : miles * LAST_RESORT;
  };
}

function choiceOf(campaign: Campaign, from: Position, hops: Hop[]): RouteChoice {
  const atlas = atlasOf(campaign);
  const legs = hops.map(({ wayId, toId }, at) =>
    legAlong(atlas, stretchAlong(wayId, wayId, toId), at === 0 ? from : undefined),
  );
  const total = (of: (leg: Leg) => number): number => legs.reduce((sum, leg) => sum + of(leg), 0);
  const days = total((leg) => leg.miles / possiblePace(campaign, leg));
  return {
    hops,
    legs,
    miles: total(({ miles }) => miles),
    days: Number.isFinite(days) ? days : null,
    fares: toHundredths(total((leg) => fareOf(campaign, leg))),
  };
}

/** The quickest hops through each of the places in turn, if known ways lead there. */
export function quickestHops(
  campaign: Campaign,
  from: Position,
  placeIds: readonly string[],
  costOf = travelTimeOf(campaign),
): Hop[] | undefined {
  return findRoutes(peek(campaign.world.ways), from, placeIds, costOf)[0];
}

/** The quickest route through each of the places in turn, and then the other sensible ones. */
export function routesThrough(campaign: Campaign, placeIds: readonly string[]): RouteChoice[] {
  const from = positionOf(campaign);
  return findRoutes(peek(campaign.world.ways), from, placeIds, travelTimeOf(campaign), MOST_CHOICES)
    .filter((hops) => hops.length > 0)
    .map((hops) => choiceOf(campaign, from, hops));
}

/** Each way out of the place where the group stands, or each end of the way that it is on. */
export function waysOutOf(campaign: Campaign): RouteChoice[] {
  const from = positionOf(campaign);
  return hopsFrom(peek(campaign.world.ways), from).map((hop) => choiceOf(campaign, from, [hop]));
}

/** Gives the days to any place: null if the group cannot get there as things stand, and Infinity if no way leads there. */
export function daysToPlaces(
  campaign: Campaign,
  from = positionOf(campaign),
): (placeId: string) => number | null {
  const costTo = costsFrom(peek(campaign.world.ways), from, travelTimeOf(campaign));
  return (placeId) => {
    const days = costTo(placeId);
    return days >= LAST_RESORT / 100 && days < Infinity ? null : days;
  };
}
