import type { Campaign } from '../../model';
import { waysAt } from '../../world';

/** What a new way from a place most likely runs through: the same as the last one there, or anywhere. */
export function likelyCountry({ world, library }: Campaign, placeId: string): string {
  const last = waysAt(world.ways, placeId).at(-1) ?? world.ways.at(-1);
  return last?.countryId ?? library.countries[0]?.id ?? 'none';
}

/** What a line drawn on a map is taken for, until the GM says otherwise. */
export function roadCountry({ library: { countries } }: Campaign): string {
  return (countries.find(({ terrain }) => terrain === 'road') ?? countries[0])?.id ?? 'none';
}
