import { byId } from '../core';
import {
  type Country,
  isSettled,
  isWater,
  type Place,
  type Point,
  type WholeCampaign,
  type WorldMap,
} from '../model';
import { centreOf, hexAt } from './grid';
import { countryIdAt, everyHex } from './hexes';

/** Where a party is put on a map that has just been brought in. */
export type Start = { placeId: string } | { point: Point };

/** The first town, or else any place, or else the dry land nearest the middle. */
export function usualStart(
  { places, map }: { places: readonly Place[]; map: WorldMap },
  countries: readonly Country[],
): Start | null {
  const { grid, hexes } = map;
  const isLand = (id: string | null): boolean => {
    const country = byId(countries, id);
    return country !== undefined && !isWater(country.terrain) && !country.impassable;
  };
  const pinned = places.filter(({ onMap, hiddenDc }) => onMap && hiddenDc === null);
  const ashore = pinned.filter(
    ({ onMap }) => !hexes || (onMap && isLand(countryIdAt(hexes, hexAt(grid, onMap)))),
  );
  const place = ashore.find(({ kind }) => isSettled(kind)) ?? ashore[0] ?? pinned[0];
  if (place || !hexes) return place ? { placeId: place.id } : null;
  const [col, row] = [hexes.first.col + hexes.columns / 2, hexes.first.row + hexes.rows / 2];
  let best: { start: Start | null; off: number } = { start: null, off: Infinity };
  for (const hex of everyHex(hexes)) {
    const off = Math.hypot(hex.col - col, hex.row - row);
    if (off < best.off && isLand(countryIdAt(hexes, hex)))
      best = { start: { point: centreOf(grid, hex) }, off };
  }
  return best.start;
}

/** The place that a new campaign begins with, while nothing has been made of it. */
export function unusedHome({ world, clock, groups }: WholeCampaign): Place | undefined {
  const { places, visits, traps, stashes, people } = world;
  const [home] = places;
  const isBare = places.length === 1 && visits.length + traps.length + stashes.length + people.length === 0;
  const isNew = groups.every(({ journey }) => journey.startedAt === clock);
  return isBare && isNew && home?.name === 'Home' && !home.notes && !home.onMap ? home : undefined;
}
