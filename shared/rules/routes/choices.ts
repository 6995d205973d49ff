import isEqual from 'fast-deep-equal/es6/index.js';
import { byId, peek, toHundredths } from '../../core';
import type { Campaign, Hex, Hop, Leg, Place, Position } from '../../model';
import {
  atlasOf,
  type CostOf,
  type Costs,
  costsFrom,
  countryAt,
  nameOfPosition,
  pointOf,
  endOfHop,
  findOverland,
  findRoutes,
  hasHexes,
  hopsFrom,
  legAlong,
  legOfWay,
  legsAlong,
  placeIdOf,
  positionOf,
  reachOverland,
  stretchOf,
} from '../../world';
import { knowsPlace } from '../places';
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
/** A way to a place that has not been found counts for so many times its length, unless that is where they are going. */
const SECRET = 1000;

/** The days that each way would take this group. */
export function travelTimeOf(campaign: Campaign): CostOf {
  const atlas = atlasOf(campaign);
  // Working out a pace is slow, and most ways of a large world go at that of their country.
  const paces = new Map<string, number>();
  return (way) => {
    const { countryId, miles, transport } = way;
    const key =
      way.pace === null && transport === null ? countryId : JSON.stringify([countryId, way.pace, transport]);
    let pace = paces.get(key);
    if (pace === undefined) paces.set(key, (pace = possiblePace(campaign, legOfWay(atlas, way))));
    return pace > 0 ? miles / pace : miles * LAST_RESORT;
  };
}

function costsOf(campaign: Campaign, ofWay = travelTimeOf(campaign)): Costs {
  const [atlas, end] = [atlasOf(campaign), { x: 0, y: 0 }];
  const mileOf = (countryId: string): Leg =>
    legAlong(atlas, stretchOf(countryId, { wayId: null, countryId, line: [], miles: 1, end }));
  return { ofWay, ofMile: ({ id }) => 1 / possiblePace(campaign, mileOf(id)) };
}

function isFound(campaign: Campaign, { id, hiddenDc }: Place): boolean {
  return hiddenDc === null || knowsPlace(campaign, id);
}

function avoidingSecrets(campaign: Campaign, ends: readonly Position[], costOf: CostOf): CostOf {
  const places = peek(campaign.world.places);
  const known = new Set([...peek(campaign.known.places), ...ends.map(placeIdOf)]);
  const isSecret = (id: string): boolean => typeof byId(places, id)?.hiddenDc === 'number' && !known.has(id);
  return (way) => costOf(way) * (isSecret(way.fromId) || isSecret(way.toId) ? SECRET : 1);
}

function choiceOf(campaign: Campaign, from: Position, hops: Hop[]): RouteChoice {
  const stretches = hops.map((hop, at) => stretchOf(hop.wayId ?? `crossing ${at}`, hop));
  const legs = legsAlong(atlasOf(campaign), from, stretches);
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

/** By ways alone, which lead to places alone. */
function routesByWays(
  campaign: Campaign,
  from: Position,
  goals: readonly Position[],
  costOf: CostOf,
  most: number,
): Hop[][] {
  const placeIds = goals.flatMap((goal) => placeIdOf(goal) ?? []);
  if (placeIds.length < goals.length) return [];
  return findRoutes(
    peek(campaign.world.ways),
    from,
    placeIds,
    avoidingSecrets(campaign, [from, ...goals], costOf),
    most,
  );
}

/** The quickest hops through each of the goals in turn, by ways and across any hexes. A point stands for its hex. */
export function quickestHops(
  campaign: Campaign,
  from: Position,
  goals: readonly Position[],
  costOf = travelTimeOf(campaign),
): Hop[] | undefined {
  const atlas = atlasOf(campaign);
  if (!hasHexes(atlas)) return routesByWays(campaign, from, goals, costOf, 1)[0];
  const costs = costsOf(campaign, avoidingSecrets(campaign, [from, ...goals], costOf));
  const isStop = (place: Place): boolean => !place.passThrough && isFound(campaign, place);
  const hops: Hop[] = [];
  for (const goal of goals) {
    const last = hops.at(-1);
    const part = findOverland(atlas, last ? endOfHop(last) : from, goal, costs, isStop);
    if (!part) return undefined;
    if (last && part.length > 0) last.isWaypoint = true;
    hops.push(...part);
  }
  return hops;
}

export function whyNoRoute(campaign: Campaign, goal: Position): string {
  const atlas = atlasOf(campaign);
  const [name, country] = [nameOfPosition(atlas, goal), countryAt(atlas, pointOf(atlas, goal))];
  if (!country) return `No known way leads to ${name} from here.`;
  if (!pointOf(atlas, positionOf(campaign)))
    return `${campaign.groupName} is not on the map, and no known way leads to ${name}.`;
  if (country.impassable) return `Nobody can reach ${name} without a way: ${country.name} is impassable.`;
  return costsOf(campaign).ofMile(country) === Infinity
    ? `${campaign.groupName} needs a boat to reach ${name}.`
    : `Water or impassable country cuts ${name} off from here.`;
}

/** The quickest route through each of the goals in turn, and then the other sensible ones that keep to the ways. */
export function routesThrough(
  campaign: Campaign,
  goals: readonly Position[],
  from = positionOf(campaign),
): RouteChoice[] {
  const overland = campaign.world.map?.hexes ? quickestHops(campaign, from, goals) : undefined;
  const course = (hops: readonly Hop[]): unknown => hops.map((hop) => [hop.wayId, endOfHop(hop)]);
  const byWays = routesByWays(campaign, from, goals, travelTimeOf(campaign), MOST_CHOICES);
  return (
    overland ? [overland, ...byWays.filter((hops) => !isEqual(course(hops), course(overland)))] : byWays
  )
    .filter((hops) => hops.length > 0)
    .slice(0, MOST_CHOICES)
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
  const [atlas, costs] = [atlasOf(campaign), costsOf(campaign)];
  const costTo = hasHexes(atlas)
    ? reachOverland(atlas, from, costs).toPlace
    : costsFrom(atlas.ways, from, costs.ofWay);
  return (placeId) => {
    const days = costTo(placeId);
    return days >= LAST_RESORT / 100 && days < Infinity ? null : days;
  };
}

/** Gives the days of marching to any hex, or Infinity beyond the most that are asked about. */
export function daysToHexes(campaign: Campaign, mostDays: number): (hex: Hex) => number {
  const [atlas, from] = [atlasOf(campaign), positionOf(campaign)];
  if (!hasHexes(atlas)) return () => Infinity;
  const costs = costsOf(campaign, avoidingSecrets(campaign, [from], travelTimeOf(campaign)));
  return reachOverland(atlas, from, costs, mostDays).toHex;
}
