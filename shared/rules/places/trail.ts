import isEqual from 'fast-deep-equal/es6/index.js';
import { byId, peek } from '../../core';
import type { Campaign, Point } from '../../model';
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

/** Of earlier journeys only the visits are kept. A known way between one and the next is taken to have been walked. */
function linesOfVisits(campaign: Campaign): (Point[] | undefined)[] {
  const { world, groupId, formerly, known } = campaign;
  const visited = peek(world.visits)
    .filter((visit) => visit.groupId === groupId || formerly.includes(visit.groupId))
    .map(({ placeId }) => placeId);
  const next = [...visited.slice(1), currentPlace(campaign)?.id];
  const walked = new Set(visited.flatMap((id, at) => [`${id} ${next[at]}`, `${next[at]} ${id}`]));
  const [places, ways] = [peek(world.places), peek(world.ways)];
  return [
    ...[...new Set(visited)].flatMap((placeId) => pointOf(world, { placeId }) ?? []).map((at) => [at]),
    ...peek(known.ways)
      .flatMap((id) => byId(ways, id) ?? [])
      .filter(({ fromId, toId }) => walked.has(`${fromId} ${toId}`))
      .map((way) => lineOfWay(places, way)),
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
