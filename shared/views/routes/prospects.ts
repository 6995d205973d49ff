import isEqual from 'fast-deep-equal/es6/index.js';
import { dayOf, sum } from '../../core';
import type { Campaign } from '../../model';
import type { Command } from '../../play';
import { hopsToFork, type RouteChoice, routeAhead } from '../../rules/routes';
import { endOfHop, isSameHop } from '../../world';
import {
  barToForecast,
  differ,
  type Estimate,
  type Forecast,
  likelyDayOf,
  planOf,
  purchasesAhead,
} from '../forecast';
import { triedOut } from './preview';

/** A way that the GM might choose, as far as it would take the group. */
export interface Prospect {
  /** With the choice made, ready to be forecast. */
  campaign: Campaign;
  route: RouteChoice;
  /** Fares, inns, wages and the rations eaten, in coins. Infinity if the group would not get there. */
  cost: number;
  /** If nothing goes wrong. Null if the group would not get there. */
  arrivesAt: number | null;
}

export type Merit = 'quickest' | 'safest' | 'cheapest';

/** Rations count at their usual price, whether they are bought on the way or carried. */
function costOf(campaign: Campaign): number {
  const { arrivesAt, costs, needed } = planOf(campaign);
  const eaten = needed.food * campaign.rules.prices.ration;
  return arrivesAt === null ? Infinity : Math.round(costs - purchasesAhead(campaign) + eaten);
}

/** A group that is bound nowhere is taken to follow the way for as long as there is no other: to the next fork, or its end. */
function followedOn(campaign: Campaign, { wayId, toId }: { wayId: string; toId: string }): Command {
  const by = hopsToFork(campaign, { wayId, toId });
  return { type: 'goTo', placeId: by.at(-1)?.toId ?? toId, by };
}

function madeGood(campaign: Campaign, command: Command): ReturnType<typeof triedOut> {
  if (command.type !== 'takeWay') return triedOut(campaign, command);
  const [next] = campaign.journey.ahead;
  // The way that they are set on keeps the route that the GM laid beyond it.
  if (isSameHop(command, next)) return campaign;
  return triedOut(campaign, next ? command : followedOn(campaign, command));
}

/** There is none if the command would be refused, the group could not set out, or the way is closed for good. */
export function prospectOf(campaign: Campaign, command: Command, route?: RouteChoice): Prospect | undefined {
  const after = madeGood(campaign, command);
  if ('refusal' in after || barToForecast(after) !== null) return undefined;
  const [{ arrivesAt, marches, stuck }, known] = [planOf(after), route ?? routeAhead(after)];
  if (known.isClosed && stuck?.cause === 'closed') return undefined;
  // A route is found at today's pace, but a load that slows them now may soon be eaten.
  const days = known.days && arrivesAt ? sum([...marches.values()].map((march) => march.days)) : known.days;
  return { campaign: after, route: { ...known, days }, cost: costOf(after), arrivesAt };
}

export function endAlike(one: Pick<RouteChoice, 'hops'>, other: Pick<RouteChoice, 'hops'>): boolean {
  return isEqual(one.hops.slice(-1).map(endOfHop), other.hops.slice(-1).map(endOfHop));
}

/** Being stranded is no safer than dying, or the way that is never finished would win. */
function perilOf({ risks: { death }, endings: { capped }, runs }: Forecast): Estimate {
  // Luck is taken out of the deaths alone.
  return { chance: Math.min(1, death.chance + capped), worth: capped > 0 ? runs : death.worth };
}

/** Those whose chance the runs cannot tell from the least. */
function amongLeast(forecasts: readonly Forecast[], riskOf: (forecast: Forecast) => Estimate): Forecast[] {
  const [least] = forecasts.map(riskOf).sort((a, b) => a.chance - b.chance);
  return forecasts.filter((forecast) => {
    const { chance, worth } = riskOf(forecast);
    return least && !differ(chance, least.chance, worth, least.worth);
  });
}

/** By deaths, and where those are alike by illness. There is none unless it beats every other beyond the sampling error. */
function safestOf(forecasts: readonly Forecast[]): Forecast | undefined {
  const byDeaths = amongLeast(forecasts, perilOf);
  const [safest, ...alike] = amongLeast(byDeaths, ({ risks }) => risks.illness);
  return alike.length === 0 ? safest : undefined;
}

type Rival = Pick<Prospect, 'route' | 'cost' | 'arrivesAt'>;

/** The whole days that weather, mishaps and getting lost add to a way in its middle run. */
export function usualDelayOf({ arrivesAt }: Rival, forecast: Forecast | undefined): number {
  const day = forecast && likelyDayOf(forecast);
  return day && arrivesAt ? Math.max(0, day - dayOf(arrivesAt)) : 0;
}

/** What each way is best at, among those that end where it does. Give the forecasts only once they are finished. */
export function meritsOf(ways: readonly Rival[], forecasts: readonly (Forecast | undefined)[]): Merit[][] {
  // Days are shown to a tenth.
  const tenthsOf = (way: Rival): number =>
    Math.round(((way.route.days ?? Infinity) + usualDelayOf(way, forecasts[ways.indexOf(way)])) * 10);
  return ways.map((way, index) => {
    const rivals = ways.filter((other) => endAlike(way.route, other.route));
    const theirs = rivals.flatMap((rival) => forecasts[ways.indexOf(rival)] ?? []);
    const isLeast = (of: (rival: Rival) => number): boolean =>
      rivals.every((rival) => of(way) <= of(rival)) &&
      rivals.some((rival) => of(way) < of(rival) && of(rival) < Infinity);
    const isSafest =
      rivals.length > 1 && theirs.length === rivals.length && safestOf(theirs) === forecasts[index];
    const merits = { quickest: isLeast(tenthsOf), safest: isSafest, cheapest: isLeast(({ cost }) => cost) };
    return (Object.keys(merits) as Merit[]).filter((merit) => merits[merit]);
  });
}

/** The soonest that any of the ways may meet, or else the soonest of all. */
export function deadlineAtStake(forecasts: readonly Forecast[]): Forecast['deadlines'][number] | undefined {
  const all = forecasts.flatMap(({ deadlines }) => deadlines).sort((a, b) => a.at - b.at);
  return all.find(({ chance }) => chance > 0) ?? all[0];
}
