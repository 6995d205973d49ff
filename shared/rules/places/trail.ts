import isEqual from 'fast-deep-equal/es6/index.js';
import { byId, peek } from '../../core';
import { groupBy } from '../../core/text';
import type { Campaign, Point, Visit } from '../../model';
import {
  currentLeg,
  currentPlace,
  hexesAlong,
  lineOfLeg,
  lineOfWay,
  partOfLine,
  pointOf,
  stepsOf,
} from '../../world';
import { CROSSED, raiseTo, SEEN } from './known';
import { viewFrom } from './sight';
import { arrivalOf } from './visits';

const keyOf = (...ends: string[]): string => ends.sort().join(' ');

/** The pairs of places between which the group has travelled, or one that has since joined it. */
function tripsOf(campaign: Campaign, visits: readonly Visit[]): Set<string> {
  const [{ groupId, journey }, here] = [campaign, currentPlace(campaign)];
  const present = here ? [{ groupId, placeId: here.id, from: arrivalOf(journey), until: Infinity }] : [];
  const trips = [...groupBy([...visits, ...present], (visit) => visit.groupId).values()].flatMap((stays) =>
    stays.flatMap(({ placeId, until }, at) => {
      const next = stays[at + 1];
      // A group that the GM has moved took no time, and no way.
      return next && next.from > until ? keyOf(placeId, next.placeId) : [];
    }),
  );
  return new Set(trips);
}

/** Of earlier journeys only the visits are kept. The only known way between one and the next is taken to have been walked. */
function linesOfVisits(campaign: Campaign): (Point[] | undefined)[] {
  const { world, groupId, formerly, known } = campaign;
  const visits = peek(world.visits).filter(
    (visit) => visit.groupId === groupId || formerly.includes(visit.groupId),
  );
  const [places, ways, trips] = [peek(world.places), peek(world.ways), tripsOf(campaign, visits)];
  const knownWays = peek(known.ways).flatMap((id) => byId(ways, id) ?? []);
  return [
    ...[...new Set(visits.map(({ placeId }) => placeId))]
      .flatMap((placeId) => pointOf(world, { placeId }) ?? [])
      .map((at) => [at]),
    ...[...groupBy(knownWays, ({ fromId, toId }) => keyOf(fromId, toId))].map(([key, [way, another]]) =>
      way && !another && trips.has(key) ? lineOfWay(places, way) : undefined,
    ),
  ];
}

/** Where the group has been by ways, as far as those are on the map. */
function trailOf(campaign: Campaign): Point[][] {
  const [map, { behind, progress }, leg] = [peek(campaign.world.map), campaign.journey, currentLeg(campaign)];
  if (!map) return [];
  const underWay = progress > 0 && leg?.wayId && lineOfLeg(campaign, behind.length);
  return [
    ...linesOfVisits(campaign),
    ...peek(behind).map(({ wayId }, index) => (wayId === null ? undefined : lineOfLeg(campaign, index))),
    underWay ? partOfLine(map, underWay, 0, progress / stepsOf(leg)) : undefined,
  ].filter((line) => line !== undefined);
}

/**
 * Lifts the fog from as much of a group's trail as has just been put on the map, or with `isAll` from the whole of it.
 * It tells of no place, since the GM never described those that were not there at the time.
 */
export function revealTrail(campaign: Campaign, before: Campaign, isAll: boolean): void {
  const map = peek(campaign.world.map);
  if (!map) return;
  const old = isAll ? [] : trailOf(before);
  const crossed = trailOf(campaign)
    .filter((line, at) => !isEqual(line, old[at]) && !old.some((other) => isEqual(line, other)))
    .flatMap((line) => line.flatMap((to, at) => hexesAlong(map.grid, line[at - 1] ?? to, to)));
  raiseTo(campaign.known.hexes, crossed, CROSSED);
  for (const hex of crossed) raiseTo(campaign.known.hexes, viewFrom(campaign, map, hex, null), SEEN);
}
