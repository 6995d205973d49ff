import type { Rules } from '#shared/model';
import { type RouteChoice } from '#shared/rules/routes';
import { formatCoins } from '#shared/rules/supplies';
import { type Goal, goingThrough, usualDelayOf } from '#shared/views/routes';
import { formatDistance, legsToStops } from '#shared/world';
import { daysInWords } from '../words';
import type { Offer, Outlook } from './useComparison';

/** "11 days" in fair weather, or "11 days, usually 15" once its forecast has found that it takes longer. */
export function timeOfChoice(route: RouteChoice, outlook?: Outlook): string {
  const { days, fares, isClosed } = outlook?.route ?? route;
  if (isClosed) return 'closed';
  if (days === null) return `needs ${fares > 0 ? 'the fare' : 'a boat'}`;
  const delay = outlook ? usualDelayOf(outlook, outlook.forecast) : 0;
  return daysInWords(days) + (delay > 0 ? `, usually ${Math.ceil(days + delay - 0.05)}` : '');
}

/** "60 mi · fare 20 coins". */
export function priceOfChoice({ miles, fares }: RouteChoice, units: Rules['units']): string {
  return formatDistance(miles, units) + (fares > 0 ? ` · fare ${formatCoins(fares)}` : '');
}

export function offersOf(goals: readonly Goal[], routes: readonly RouteChoice[]): Offer[] {
  return routes.map((route) => ({ route, command: goingThrough(goals, route) }));
}

/** The places that it passes, and its end. */
export function stopsOfChoice(choice: RouteChoice): string {
  return legsToStops(choice, 0)
    .map(({ to }) => to.name)
    .join(' › ');
}
