import type { Country, Terrain } from '../model';
import { PLAIN_FIGURES } from '../world';

/** Each has its terrain as its id, and as that of its day table. */
function country(terrain: Terrain, name: string, footPace: number, figures: Partial<Country>): Country {
  const usual = {
    checksPerDay: 2,
    dayTableId: terrain,
    climateId: 'temperate',
    navigationDc: 8,
    impassable: false,
  };
  return { id: terrain, name, terrain, footPace, ...PLAIN_FIGURES, ...usual, ...figures };
}

export const COUNTRIES: Country[] = [
  country('road', 'Road', 30, { nightTableId: 'lowland-night', forageDc: 17 }),
  country('open', 'Open country', 25, { nightTableId: 'lowland-night' }),
  country('forest', 'Forest', 22, {
    navigationDc: 13,
    nightTableId: 'forest-night',
    forageDc: 13,
    forageFood: '1d6',
  }),
  country('hills', 'Hills', 22, { navigationDc: 10, nightTableId: 'upland-night' }),
  country('desert', 'Desert', 22, {
    navigationDc: 12,
    nightTableId: 'desert-night',
    climateId: 'desert',
    dry: true,
    barren: true,
    forageDc: 20,
    forageWater: '1d2',
  }),
  country('mountains', 'Mountains', 20, {
    navigationDc: 13,
    nightTableId: 'upland-night',
    climateId: 'highland',
    forageDc: 18,
  }),
  country('swamp', 'Swamp', 20, { navigationDc: 15, nightTableId: 'swamp-night', climateId: 'marsh' }),
  country('jungle', 'Jungle', 20, {
    navigationDc: 15,
    checksPerDay: 3,
    nightTableId: 'jungle-night',
    climateId: 'tropical',
    hotNights: true,
    forageDc: 13,
    forageFood: '1d6',
  }),
  country('tundra', 'Tundra', 22, {
    nightTableId: 'tundra-night',
    climateId: 'arctic',
    barren: true,
    forageDc: 18,
  }),
  country('water', 'Water', 20, { climateId: 'coast' }),
  country('river', 'River', 25, { nightTableId: 'river-night', climateId: 'river-valley' }),
  country('sea', 'Sea', 30, {
    nightTableId: 'sea-night',
    climateId: 'ocean',
    dry: true,
    barren: true,
    forageWater: '',
  }),
];
