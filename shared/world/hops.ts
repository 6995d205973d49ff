import { byId, mustFind } from '../core';
import type { Crossing, Hop, Point, Position, WayHop } from '../model';
import { crossingsAlong, SLIVER } from './crossings';
import { spanInHexes } from './grid';
import type { Atlas } from './legs';
import { pointOf } from './on-map';
import { startOfHop, stepsAlong, stepsOf } from './position';
import { otherEnd } from './routes';

/** Whether a hop runs along its way from a position, whichever direction the way allows. */
export function runsFrom(ways: Atlas['ways'], from: Position, hop: WayHop): boolean {
  const way = byId(ways, hop.wayId);
  if (!way || (hop.toId !== way.toId && hop.toId !== way.fromId)) return false;
  if ('placeId' in from ? from.placeId !== otherEnd(way, hop.toId) : 'x' in from || from.wayId !== way.id)
    return false;
  if (!hop.end) return true;
  const gone = hop.end.steps - stepsAlong(way, from);
  const isOnIt = hop.end.wayId === way.id && hop.end.steps > 0 && hop.end.steps < stepsOf(way);
  return isOnIt && (hop.toId === way.toId ? gone : -gone) > 0;
}

/** Whether the map still bears a crossing out. */
function crossesFrom(atlas: Atlas, from: Position, { line, end, countryId, miles }: Crossing): boolean {
  const { map, countries } = atlas;
  if (!map || byId(countries, countryId)?.impassable !== false) return false;
  const isAt = (position: Position, point: Point | undefined): boolean => {
    const at = pointOf(atlas, position);
    return at !== undefined && point !== undefined && spanInHexes(map.grid, at, point) < 100 * SLIVER;
  };
  if (!isAt(from, line[0]) || !isAt(end, line.at(-1))) return false;
  const [now, ...more] = crossingsAlong(map, line);
  return now?.countryId === countryId && more.length === 0 && Math.abs(now.miles - miles) < 1e-3;
}

/** Whether each hop can be made from where the one before it ends. */
export function canFollow(atlas: Atlas, start: Position, hops: readonly Hop[]): boolean {
  return hops.every((hop, at) => {
    const from = startOfHop(start, hops, at);
    if (hop.wayId === null) return crossesFrom(atlas, from, hop);
    const way = byId(atlas.ways, hop.wayId);
    return runsFrom(atlas.ways, from, hop) && !(way?.oneWay && hop.toId === way.fromId);
  });
}

/** Along the same way in the same direction, however far. */
export function isSameHop(a: Hop | undefined, b: Hop | undefined): boolean {
  return Boolean(a?.wayId && b?.wayId) && a?.wayId === b?.wayId && (a as WayHop).toId === (b as WayHop).toId;
}

/** It goes to the end of a way, and so needs no map. */
export function isToEndOfWay<Part extends Hop>(hop: Part): hop is Part & WayHop {
  return hop.wayId !== null && !hop.end;
}

export function countryIdOf({ ways }: Pick<Atlas, 'ways'>, hop: Hop): string {
  return (hop.wayId === null ? hop : mustFind(ways, hop.wayId, 'way')).countryId;
}
