import FlatQueue from 'flatqueue';
import { byId, oncePer } from '../../core';
import { isSettled, isWater, type Place, type Way } from '../../model';
import { type Atlas, otherEnd } from '../../world';

export type Land = Pick<Atlas, 'places' | 'ways' | 'countries'>;

/** People live there, so an outbreak can reach it. One passes through any other place. */
export function isSettlement({ kind, feeds }: Place): boolean {
  return feeds || isSettled(kind);
}

const NO_WAYS: readonly Way[] = [];

const exitsOf = oncePer((ways: readonly Way[]) => {
  const byPlace = new Map<string, Way[]>();
  for (const way of ways)
    for (const end of way.closed ? [] : way.oneWay ? [way.fromId] : [way.fromId, way.toId])
      if (!byPlace.get(end)?.push(way)) byPlace.set(end, [way]);
  return byPlace;
});

/** The open ways that can be entered at a place. */
export function openWaysFrom(ways: readonly Way[], placeId: string): readonly Way[] {
  return exitsOf(ways).get(placeId) ?? NO_WAYS;
}

/** Nobody walks on water, so there it goes at the pace of the way's ship. */
function walkingDays({ countries }: Land, way: Way): number {
  const country = byId(countries, way.countryId);
  const ship = country && isWater(country.terrain) ? way.transport : null;
  return way.miles / (ship?.pace ?? way.pace ?? country?.footPace ?? 1);
}

export interface NextSettlement {
  placeId: string;
  /** A walker's time, in whole days. */
  days: number;
}

/** The settlements that a way out of a place leads to next. There are several where it forks before it reaches one. */
export function nextSettlements(land: Land, fromId: string, first: Way): NextSettlement[] {
  const found: NextSettlement[] = [];
  const seen = new Set([fromId]);
  const queue = new FlatQueue<string>();
  queue.push(otherEnd(first, fromId), walkingDays(land, first));
  while (queue.length > 0) {
    const days = queue.peekValue() ?? 0;
    const place = byId(land.places, queue.pop() ?? null);
    if (!place || seen.has(place.id)) continue;
    seen.add(place.id);
    // Thirds of a day that add up to a whole one must not round to the next.
    if (isSettlement(place)) found.push({ placeId: place.id, days: Math.max(1, Math.ceil(days - 1e-9)) });
    else
      for (const way of openWaysFrom(land.ways, place.id))
        queue.push(otherEnd(way, place.id), days + walkingDays(land, way));
  }
  return found;
}

/** Every settlement to which an outbreak could be carried straight from a place. */
export function reachableFrom(land: Land, placeId: string): Place[] {
  const ends = openWaysFrom(land.ways, placeId).flatMap((way) => nextSettlements(land, placeId, way));
  return [...new Set(ends.flatMap((end) => byId(land.places, end.placeId) ?? []))];
}
