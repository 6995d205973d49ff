import { byId, counted } from '#shared/core';
import type { Point } from '#shared/model';
import {
  countryIdAt,
  formatDistance,
  hasHex,
  hexAt,
  hexesBetween,
  hexNumber,
  milesAlong,
} from '#shared/world';
import { PLACE_LOOKS } from '../widgets/looks';
import { isHidden, type MapScene } from './scene';
import { placeOfId } from './search';
import type { MapSpot } from './useTool';

/** "Eelgate, town · Hex 0304 · Swamp". */
export function describeSpot(scene: MapScene, { hex, placeId, wayId }: MapSpot): string {
  const {
    map: { hexes },
    countries,
    places,
    ways,
    fog,
  } = scene;
  const place = placeOfId(places).get(placeId ?? '');
  const parts = [
    place &&
      `${place.name}, ${isHidden(scene, place) ? 'hidden ' : ''}${PLACE_LOOKS[place.kind].label.toLowerCase()}`,
    wayId && ways.find(({ id }) => id === wayId)?.name,
    hexes && !fog?.isOpaque && (hasHex(hexes, hex) ? `Hex ${hexNumber(hexes, hex)}` : 'Off the map'),
    hexes && byId(countries, countryIdAt(hexes, hex) ?? '')?.name,
  ];
  return parts.filter(Boolean).join(' · ');
}

/** "18 mi · 3 hexes". */
export function describeLength(
  { map, units = 'miles' }: Pick<MapScene, 'map' | 'units'>,
  line: readonly Point[],
): string {
  const length = formatDistance(milesAlong(map, line), units);
  if (!map.hexes) return length;
  const stops = line.map((point) => hexAt(map.grid, point));
  const steps = stops.reduce(
    (total, hex, at) => total + hexesBetween(map.grid, stops[at - 1] ?? hex, hex),
    0,
  );
  return `${length} · ${counted(steps, 'hex', 'hexes')}`;
}
