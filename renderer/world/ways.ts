import { byId } from '#shared/core';
import type { Campaign, Way } from '#shared/model';
import { formatDistance } from '#shared/world';

/** "90 mi · Road · one way". */
export function describeWay({ library, rules }: Pick<Campaign, 'library' | 'rules'>, way: Way): string {
  const country = byId(library.countries, way.countryId)?.name;
  return [
    formatDistance(way.miles, rules.units),
    country,
    way.transport?.name,
    way.oneWay && 'one way',
    way.closed && 'closed',
  ]
    .filter(Boolean)
    .join(' · ');
}
