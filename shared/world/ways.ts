import type { Campaign, Country, Figures, Leg, Way } from '../model';
import { stretchOf } from './blank';
import { type Atlas, legAlong } from './legs';

/** The countries that give a table or a climate as one of these figures, and then the ways that make it their own. */
export function usersOf(
  { world, library }: Pick<Campaign, 'world' | 'library'>,
  keys: readonly (keyof Figures)[],
  id: string,
): (Country | Way)[] {
  const uses = (figures: Partial<Figures>): boolean => keys.some((key) => figures[key] === id);
  return [...library.countries.filter(uses), ...world.ways.filter(({ own }) => uses(own))];
}

/** A whole way as a leg, apart from any route. It has the way's id. */
export function legOfWay(atlas: Atlas, way: Way): Leg {
  return legAlong(atlas, stretchOf(way.id, { wayId: way.id, toId: way.toId }));
}

export function waysAt(ways: readonly Way[], placeId: string): Way[] {
  return ways.filter(({ fromId, toId }) => fromId === placeId || toId === placeId);
}
