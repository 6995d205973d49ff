import isEqual from 'fast-deep-equal/es6/index.js';
import { peek, sum, toHundredths } from '../../core';
import type { Campaign, Hop, Leg, Place, Position } from '../../model';
import {
  atlasOf,
  type CostOf,
  countryAt,
  nameOfPosition,
  pointOf,
  endOfHop,
  findOverland,
  findRoutes,
  hasHexes,
  hexMiles,
  isClosedTo,
  legOfWay,
  legsAhead,
  legsAlong,
  placeIdOf,
  positionOf,
  stretchOf,
} from '../../world';
import { fareOf } from '../supplies';
import { carries } from '../gear';
import { possiblePace } from '../travel';
import { avoidingSecrets, costsOf, isFound, LAST_RESORT, travelTimeOf } from './costs';
import { dailyDangerOf } from './danger';

/** One of the routes between which the GM chooses. */
export interface RouteChoice {
  hops: Hop[];
  legs: Leg[];
  miles: number;
  /** Of marching, in fair weather. Null if there is a leg that the group cannot travel as things stand. */
  days: number | null;
  /** One of its ways is closed. */
  isClosed: boolean;
  fares: number;
}

const MOST_CHOICES = 3;
/** A route found by its danger is worth offering only if it seems to hold this share of the quickest's, or less. */
const LESS_DANGER = 0.85;
/** Past so many hexes, more searches would hold up the click. Only a safer and a cheaper route are then sought, by the ways. */
const LONGEST_SEARCH = 100;
/** In the search for the cheapest route, so that time does little more than break ties. */
const DAYS_TO_A_COIN = 10;

/** In the search for a route round the outbreaks, a way to or from one counts for so many times its length. */
const SHUNNED = 50;

export function choiceOf(campaign: Campaign, from: Position, hops: Hop[]): RouteChoice {
  const stretches = hops.map((hop, at) => stretchOf(hop.wayId ?? `crossing ${at}`, hop));
  return choiceAlong(campaign, hops, legsAlong(atlasOf(campaign), from, stretches));
}

/** The route of a group that stands at the start of a leg. */
export function routeAhead(campaign: Campaign): RouteChoice {
  return choiceAlong(campaign, campaign.journey.ahead, legsAhead(campaign));
}

function choiceAlong(campaign: Campaign, hops: Hop[], legs: Leg[]): RouteChoice {
  const total = (of: (leg: Leg) => number): number => sum(legs.map(of));
  const days = total((leg) => leg.miles / possiblePace(campaign, leg));
  return {
    hops,
    legs,
    miles: total(({ miles }) => miles),
    days: Number.isFinite(days) ? days : null,
    isClosed: legs.some(({ wayId }) => isClosedTo(campaign, wayId)),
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

/** The quickest hops through each of the goals in turn, by ways and across any hexes. A point stands for its hex. `ofDay` is what a day across country costs. */
export function quickestHops(
  campaign: Campaign,
  from: Position,
  goals: readonly Position[],
  costOf = travelTimeOf(campaign),
  ofDay?: (leg: Leg) => number,
): Hop[] | undefined {
  const atlas = atlasOf(campaign);
  if (!hasHexes(atlas)) return routesByWays(campaign, from, goals, costOf, 1)[0];
  const costs = costsOf(campaign, avoidingSecrets(campaign, [from, ...goals], costOf), ofDay);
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
  const [name, point] = [nameOfPosition(atlas, goal), pointOf(atlas, goal)];
  const country = countryAt(atlas, point);
  if (!country) {
    const noWay = `No known way leads to ${name} from here`;
    if (!hasHexes(atlas)) return `${noWay}.`;
    return `${noWay}, and it is ${point ? 'outside the hexes' : 'not pinned on the map'}.`;
  }
  if (!pointOf(atlas, positionOf(campaign)))
    return `${campaign.groupName} is not on the map, and no known way leads to ${name}.`;
  if (country.impassable) return `Nobody can reach ${name} without a way: ${country.name} is impassable.`;
  if (costsOf(campaign).ofMile(country) < Infinity)
    return `Water or impassable country cuts ${name} off from here.${carries(campaign, 'boat') ? '' : ' To cross water, tick Has a boat on Supplies.'}`;
  const onShore =
    'placeId' in goal ? ` Its hex is ${country.name}. If it is on the shore, paint that hex as land.` : '';
  return `${campaign.groupName} needs a boat to reach ${name}.${onShore}`;
}

function isFar({ world: { map } }: Campaign, { miles }: RouteChoice): boolean {
  return map?.hexes ? miles > LONGEST_SEARCH * hexMiles(map) : false;
}

/** Those that have an outbreak or soon will, but for the ones where the group has to be. */
function sickPlaces({ outbreaks, rules }: Campaign, ends: readonly Position[]): Set<string> {
  const abroad = rules.hazards.disease ? peek(outbreaks).filter(({ stage }) => stage !== 'over') : [];
  const unavoidable = new Set(ends.map(placeIdOf));
  return new Set(abroad.map(({ placeId }) => placeId).filter((id) => !unavoidable.has(id)));
}

/** The routes that pass fewer outbreaks than the quickest, seem to hold less danger, or cost less in fares. */
function slowerRoutes(
  campaign: Campaign,
  from: Position,
  goals: readonly Position[],
  quickest: RouteChoice,
): RouteChoice[] {
  const [atlas, timeOf, dangerOf] = [atlasOf(campaign), travelTimeOf(campaign), dailyDangerOf(campaign)];
  const dangers = new Map<string, number>();
  const byDanger: CostOf = (way) => {
    const isPlain = !way.patrolled && !way.transport && Object.keys(way.own).length === 0;
    const key = isPlain
      ? way.countryId
      : JSON.stringify([way.countryId, way.own, way.patrolled, way.transport]);
    if (!dangers.has(key)) dangers.set(key, dangerOf(legOfWay(atlas, way)));
    return timeOf(way) * (dangers.get(key) ?? 1);
  };
  const byFares: CostOf = (way) => timeOf(way) + (way.transport?.fare ?? 0) * DAYS_TO_A_COIN;
  const sick = sickPlaces(campaign, [from, ...goals]);
  const byHealth: CostOf = (way) => timeOf(way) * (sick.has(way.fromId) || sick.has(way.toId) ? SHUNNED : 1);
  const sickOn = ({ legs }: RouteChoice): number => legs.filter(({ to }) => sick.has(to.id)).length;
  const dangerOn = ({ legs }: RouteChoice): number =>
    sum(legs.map((leg) => (dangerOf(leg) * leg.miles) / possiblePace(campaign, leg)));
  const isOpen = ({ legs, days }: RouteChoice): boolean =>
    days !== null &&
    legs.every(({ to }) => isFound(campaign, to) || goals.some((goal) => placeIdOf(goal) === to.id));
  function found(costOf: CostOf, ofDay?: typeof dangerOf): RouteChoice[] {
    const hops = isFar(campaign, quickest)
      ? routesByWays(campaign, from, goals, costOf, 1)[0]
      : quickestHops(campaign, from, goals, costOf, ofDay);
    return hops ? [choiceOf(campaign, from, hops)] : [];
  }
  return [
    ...(sickOn(quickest) > 0 ? found(byHealth) : []).filter((round) => sickOn(round) < sickOn(quickest)),
    ...found(byDanger, dangerOf).filter((safe) => dangerOn(safe) <= LESS_DANGER * dangerOn(quickest)),
    ...(quickest.fares > 0 ? found(byFares) : []).filter((cheap) => cheap.fares < quickest.fares),
  ].filter(isOpen);
}

/**
 * The routes through each of the goals in turn, quickest first. The others are one that may be safer, one that is
 * cheaper, and any more that are sensible and keep to the ways.
 */
export function routesThrough(
  campaign: Campaign,
  goals: readonly Position[],
  from = positionOf(campaign),
): RouteChoice[] {
  const overland = campaign.world.map?.hexes ? quickestHops(campaign, from, goals) : undefined;
  const choicesOf = (routes: Hop[][]): RouteChoice[] =>
    routes.filter((hops) => hops.length > 0).map((hops) => choiceOf(campaign, from, hops));
  const [across] = choicesOf([overland ?? []]);
  const byWays =
    across && isFar(campaign, across)
      ? []
      : routesByWays(campaign, from, goals, travelTimeOf(campaign), MOST_CHOICES);
  const [quickest, ...quick] = unalike([...(across ? [across] : []), ...choicesOf(byWays)]);
  if (!quickest) return [];
  const others = unalike([quickest, ...slowerRoutes(campaign, from, goals, quickest), ...quick]).slice(
    1,
    MOST_CHOICES,
  );
  return [quickest, ...others.sort((a, b) => (a.days ?? LAST_RESORT) - (b.days ?? LAST_RESORT))];
}

function unalike(routes: readonly RouteChoice[]): RouteChoice[] {
  const courses = routes.map(({ hops }) => hops.map((hop) => [hop.wayId, endOfHop(hop)]));
  return routes.filter((_, at) => courses.findIndex((course) => isEqual(course, courses[at])) === at);
}
