import { byId } from '#shared/core';
import type { Campaign, Way } from '#shared/model';
import { formatDistance, waysAt } from '#shared/world';

/** What a new way from a place most likely runs through: the same as the last one there, or anywhere. */
export function likelyCountry({ world, library }: Campaign, placeId: string): string {
  const last = waysAt(world.ways, placeId).at(-1) ?? world.ways.at(-1);
  return last?.countryId ?? library.countries[0]?.id ?? 'none';
}

/** "90 mi · Road · one way". */
export function describeWay({ library, rules }: Pick<Campaign, 'library' | 'rules'>, way: Way): string {
  const country = byId(library.countries, way.countryId)?.name;
  return [formatDistance(way.miles, rules.units), country, way.transport?.name, way.oneWay && 'one way']
    .filter(Boolean)
    .join(' · ');
}
