import { byId } from '../core';
import { type Country, isWater, type Terrain, type World } from '../model';
import { hexAt, hexesBetween } from './grid';
import { costsFrom } from './routes';
import { milesBetween } from './scale';

/** Null where one does not apply. The first two need both places to be pinned on a map. */
export interface Measure {
  /** In miles. */
  straight: number | null;
  /** The fewest steps, on a map that has hexes. */
  hexes: number | null;
  /** The fewest miles by land. */
  byWays: number | null;
}

/** The ruler. Without `countries`, the ways are taken to cross the starting library's, whose ids are their terrains. */
export function measure(
  { places, ways, map }: Pick<World, 'places' | 'ways' | 'map'>,
  fromPlaceId: string,
  toPlaceId: string,
  countries: readonly Country[] = [],
): Measure {
  const milesTo = costsFrom(ways, { placeId: fromPlaceId }, ({ countryId, miles }) =>
    isWater(byId(countries, countryId)?.terrain ?? (countryId as Terrain)) ? Infinity : miles,
  );
  const miles = fromPlaceId !== toPlaceId ? milesTo(toPlaceId) : byId(places, toPlaceId) ? 0 : Infinity;
  const byWays = miles < Infinity ? miles : null;
  const [from, to] = [byId(places, fromPlaceId)?.onMap, byId(places, toPlaceId)?.onMap];
  if (!map || !from || !to) return { straight: null, hexes: null, byWays };
  const { grid } = map;
  return {
    straight: milesBetween(map, from, to),
    hexes: map.hexes && hexesBetween(grid, hexAt(grid, from), hexAt(grid, to)),
    byWays,
  };
}
