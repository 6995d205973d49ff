import isEqual from 'fast-deep-equal/es6/index.js';
import type { Campaign } from '../../model';
import type { Command } from '../../play';
import { type RouteChoice, routeAhead } from '../../rules/routes';
import { endOfHop, isSameHop } from '../../world';
import { barToForecast, differ, type Forecast } from '../forecast';
import { triedOut } from './preview';

/** A way that the GM might choose, as far as it would take the group. */
export interface Prospect {
  /** With the choice made, ready to be forecast. */
  campaign: Campaign;
  route: RouteChoice;
}

export type Merit = 'quickest' | 'safest' | 'cheapest';

/** There is none if the command would be refused, or the group could not set out. */
export function prospectOf(campaign: Campaign, command: Command, route?: RouteChoice): Prospect | undefined {
  // The way that they are set on keeps the route that the GM laid beyond it.
  const isTaken = command.type === 'takeWay' && isSameHop(command, campaign.journey.ahead[0]);
  const after = isTaken ? campaign : triedOut(campaign, command);
  if ('refusal' in after || barToForecast(after) !== null) return undefined;
  return { campaign: after, route: route ?? routeAhead(after) };
}

export function endAlike(one: Pick<RouteChoice, 'hops'>, other: Pick<RouteChoice, 'hops'>): boolean {
  return isEqual(one.hops.slice(-1).map(endOfHop), other.hops.slice(-1).map(endOfHop));
}

/** Being stranded is no safer than dying, or the way that is never finished would win. */
function perilOf({ anyDeath, endings }: Forecast): number {
  return Math.min(1, anyDeath + endings.capped);
}

/** Those whose chance the runs cannot tell from the least. */
function amongLeast(
  forecasts: readonly Forecast[],
  chanceAndRuns: (of: Forecast) => [number, number],
): Forecast[] {
  const [least] = forecasts.map(chanceAndRuns).sort(([a], [b]) => a - b);
  return forecasts.filter((forecast) => {
    const [chance, runs] = chanceAndRuns(forecast);
    return least && !differ(chance, least[0], runs, least[1]);
  });
}

/** By deaths, and where those are alike by illness. There is none unless it beats every other beyond the sampling error. */
function safestOf(forecasts: readonly Forecast[]): Forecast | undefined {
  const byDeaths = amongLeast(forecasts, (one) => [perilOf(one), one.runs]);
  const [safest, ...alike] = amongLeast(byDeaths, (one) => [one.anyIllness, one.roadRuns]);
  return alike.length === 0 ? safest : undefined;
}

/** Days are shown to a tenth. */
const tenthsOf = ({ days }: RouteChoice): number => Math.round((days ?? Infinity) * 10);
const faresOf = ({ days, fares }: RouteChoice): number => (days === null ? Infinity : fares);

/** What each way is best at, among those that end where it does. Give the forecasts only once they are finished. */
export function meritsOf(
  routes: readonly RouteChoice[],
  forecasts: readonly (Forecast | undefined)[],
): Merit[][] {
  return routes.map((route, index) => {
    const rivals = routes.filter((other) => endAlike(route, other));
    const theirs = rivals.flatMap((rival) => forecasts[routes.indexOf(rival)] ?? []);
    const isLeast = (of: typeof faresOf): boolean =>
      rivals.every((rival) => of(route) <= of(rival)) &&
      rivals.some((rival) => of(route) < of(rival) && rival.days !== null);
    const isSafest =
      rivals.length > 1 && theirs.length === rivals.length && safestOf(theirs) === forecasts[index];
    const merits = { quickest: isLeast(tenthsOf), safest: isSafest, cheapest: isLeast(faresOf) };
    return (Object.keys(merits) as Merit[]).filter((merit) => merits[merit]);
  });
}

/** The soonest that any of the ways may meet, or else the soonest of all. */
export function deadlineAtStake(forecasts: readonly Forecast[]): Forecast['deadlines'][number] | undefined {
  const all = forecasts.flatMap(({ deadlines }) => deadlines).sort((a, b) => a.at - b.at);
  return all.find(({ chance }) => chance > 0) ?? all[0];
}
