import type { Country, Terrain } from '../model';
import { PLAIN_FIGURES } from '../world';

/** Each has its terrain as its id, and as that of its day table. */
function country(terrain: Terrain, name: string, footPace: number, figures: Partial<Country>): Country {
  const usual = { checksPerDay: 2, dayTableId: terrain, climateId: 'temperate' };
  return { id: terrain, name, terrain, footPace, ...PLAIN_FIGURES, ...usual, ...figures };
}

export const COUNTRIES: Country[] = [
  country('road', 'Road', 30, { nightTableId: 'lowland-night' }),
  country('open', 'Open country', 25, { nightTableId: 'lowland-night' }),
  country('forest', 'Forest', 22, { nightTableId: 'forest-night' }),
  country('hills', 'Hills', 22, { nightTableId: 'upland-night' }),
  country('desert', 'Desert', 22, {
    nightTableId: 'desert-night',
    climateId: 'desert',
    dry: true,
    barren: true,
  }),
  country('mountains', 'Mountains', 20, { nightTableId: 'upland-night', climateId: 'highland' }),
  country('swamp', 'Swamp', 20, { nightTableId: 'swamp-night', climateId: 'marsh' }),
  country('water', 'Water', 20, { climateId: 'coast' }),
];
