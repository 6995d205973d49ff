import { byId } from '../core';
import { type Country, isWater, type Region, type Terrain } from '../model';
import { costsFrom } from './routes';

/** Null where one does not apply. The first two need a map with a scale. */
export interface Measure {
  straight: number | null;
  hexes: number | null;
  /** The fewest miles by land. */
  byWays: number | null;
}

/** The ruler. Without `countries`, the ways are taken to cross the starting library's, whose ids are their terrains. */
export function measure(
  { ways }: Region,
  fromPlaceId: string,
  toPlaceId: string,
  countries: readonly Country[] = [],
): Measure {
  const milesTo = costsFrom(ways, { placeId: fromPlaceId }, ({ countryId, miles }) =>
    isWater(byId(countries, countryId)?.terrain ?? (countryId as Terrain)) ? Infinity : miles,
  );
  const miles = fromPlaceId === toPlaceId ? 0 : milesTo(toPlaceId);
  return { straight: null, hexes: null, byWays: miles < Infinity ? miles : null };
}
