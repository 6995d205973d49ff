import { formatDistance } from './units';
import { byId } from '../core';
import type { Campaign, Position, World } from '../model';
import { STEPS_PER_MILE, stepsOf } from './position';

/** A tenth of a mile: what is this close on a way is part of the scene. No pace covers it in one second. */
export const WITHIN_REACH = STEPS_PER_MILE / 10;

/** Whether a group that stands `here` has what lies `at` a position in its scene. A place takes in the ends of its ways. */
export function isWithinReach({ ways }: World, at: Position, here: Position): boolean {
  if ('placeId' in at) return 'placeId' in here && at.placeId === here.placeId;
  if ('wayId' in here) return at.wayId === here.wayId && Math.abs(at.steps - here.steps) <= WITHIN_REACH;
  const way = byId(ways, at.wayId);
  if (way?.fromId === here.placeId) return at.steps <= WITHIN_REACH;
  return way?.toId === here.placeId && stepsOf(way) - at.steps <= WITHIN_REACH;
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
