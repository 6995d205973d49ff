import { formatDistance } from './units';
import { byId } from '../core';
import type { Campaign, Position, World } from '../model';
import { STEPS_PER_MILE, stepsOf } from './position';

/** A tenth of a mile: what is this close on a way is part of the scene. No pace covers it in one second. */
export const WITHIN_REACH = STEPS_PER_MILE / 10;

export function isWithinReach(a: Position, b: Position): boolean {
  if ('placeId' in a) return 'placeId' in b && a.placeId === b.placeId;
  return 'wayId' in b && a.wayId === b.wayId && Math.abs(a.steps - b.steps) <= WITHIN_REACH;
}

export function isInWorld({ places, ways }: World, position: Position): boolean {
  if ('placeId' in position) return byId(places, position.placeId) !== undefined;
  const way = byId(ways, position.wayId);
  return way !== undefined && position.steps < stepsOf(way);
}

/** "at Eelgate", or "on the Salt Road, 12 miles from Eelgate". */
export function describePosition({ world, rules }: Campaign, position: Position): string {
  if ('placeId' in position) return `at ${byId(world.places, position.placeId)?.name}`;
  const way = byId(world.ways, position.wayId);
  const distance = formatDistance(position.steps / STEPS_PER_MILE, rules.units);
  return `on ${way?.name}, ${distance} from ${byId(world.places, way?.fromId ?? null)?.name}`;
}
