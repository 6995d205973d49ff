import { byId } from '../core';
import type { Campaign, Position, World } from '../model';
import { nameOfPosition } from './legs';
import { pointOf } from './on-map';
import { STEPS_PER_MILE, stepsOf } from './position';
import { milesBetween } from './scale';
import { formatDistance } from './units';

/** A tenth of a mile: what is this close is part of the scene. No pace covers it in one second. */
export const WITHIN_REACH = STEPS_PER_MILE / 10;

/** As the crow flies. Infinity unless both are on the map. */
export function stepsOnMap(world: World, one: Position, other: Position): number {
  const [a, b] = [pointOf(world, one), pointOf(world, other)];
  return world.map && a && b ? Math.round(milesBetween(world.map, a, b) * STEPS_PER_MILE) : Infinity;
}

/** Whether a group that stands `here` has what lies `at` a position in its scene. A place takes in the ends of its ways. */
export function isWithinReach(world: World, at: Position, here: Position): boolean {
  if ('placeId' in at) return 'placeId' in here && at.placeId === here.placeId;
  if ('x' in at || 'x' in here) return stepsOnMap(world, at, here) <= WITHIN_REACH;
  if ('wayId' in here) return at.wayId === here.wayId && Math.abs(at.steps - here.steps) <= WITHIN_REACH;
  const way = byId(world.ways, at.wayId);
  if (way?.fromId === here.placeId) return at.steps <= WITHIN_REACH;
  return way?.toId === here.placeId && stepsOf(way) - at.steps <= WITHIN_REACH;
}

export function isInWorld({ places, ways }: World, position: Position): boolean {
  if ('x' in position) return true;
  if ('placeId' in position) return byId(places, position.placeId) !== undefined;
  const way = byId(ways, position.wayId);
  return way !== undefined && position.steps < stepsOf(way);
}

/** "at Eelgate", "in hex 0304", or "on the Salt Road, 12 miles from Eelgate". */
export function describePosition({ world, rules }: Campaign, position: Position): string {
  if ('placeId' in position) return `at ${byId(world.places, position.placeId)?.name}`;
  if ('x' in position) return `in ${nameOfPosition(world, position)}`;
  const way = byId(world.ways, position.wayId);
  const distance = formatDistance(position.steps / STEPS_PER_MILE, rules.units);
  return `on ${way?.name}, ${distance} from ${byId(world.places, way?.fromId ?? null)?.name}`;
}
