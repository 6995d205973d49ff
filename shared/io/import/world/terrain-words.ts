import { byId } from '../../../core';
import { fold, phrases } from '../../../core/text';
import type { Country, PlaceKind, Terrain } from '../../../model';

/** Where a phrase has several, the earliest here wins: "forest hills" are hills, and a "forest road" is a road. */
const TERRAIN_WORDS: [Terrain, ReadonlySet<string>][] = [
  ['sea', phrases('sea, ocean, ship, searoute')],
  ['river', phrases('river, canal, barge')],
  ['road', phrases('road, highway, trail, track, path, lane')],
  ['mountains', phrases('mountain, mountainous, pass, peak, volcano, alpine')],
  ['hills', phrases('hill, hilly, down, moor, moorland, highland, foothill, upland')],
  ['swamp', phrases('swamp, swampland, marsh, marshes, marshland, bog, fen, mire, wetland')],
  ['jungle', phrases('jungle, rainforest')],
  ['forest', phrases('forest, forested, wood, wooded, woodland, tree, fir, taiga')],
  ['tundra', phrases('tundra, arctic, snow, snowfield, ice, glacier')],
  ['desert', phrases('desert, sand, dune, waste, wasteland, badland')],
  ['water', phrases('water, lake, ferry, boat')],
  [
    'open',
    phrases(
      'open, plain, grass, grassland, field, farmland, grazing, meadow, steppe, prairie, savanna, clear, heath, scrub, shrubland, bush, bushes, brushland, beach',
    ),
  ],
];

function rankOfWord(word: string): number {
  const singular = word.replace(/s?\d*$/, '');
  const rank = TERRAIN_WORDS.findIndex(([, words]) => words.has(word) || words.has(singular));
  return rank < 0 ? Infinity : rank;
}

/** Lower for a phrase that says more about the going. Infinity if it suggests no terrain. */
export function terrainRank(phrase: string): number {
  return Math.min(
    ...fold(phrase.slice(0, 200)).replace('temperate rainforest', 'forest').split(' ').map(rankOfWord),
  );
}

export function terrainSuggested(phrase: string): Terrain | undefined {
  return TERRAIN_WORDS[terrainRank(phrase)]?.[0];
}

/** The country that a file's word names, or else the first of the terrain that it suggests. */
export function countryCalled(countries: readonly Country[], word: string): Country | undefined {
  const [key, terrain] = [fold(word), terrainSuggested(word)];
  return (
    countries.find(({ name }) => fold(name) === key) ??
    countries.find((country) => country.terrain === terrain)
  );
}

/** By each folded word. Null takes its hexes off the map. */
export type WordChoices = Readonly<Record<string, string | null>>;

export interface WordMatch {
  key: string;
  word: string;
  /** Undefined for hexes that are off the map. */
  country: Country | undefined;
  /** The word suggested no country. */
  isGuess: boolean;
}

export function matchWord(word: string, countries: readonly Country[], chosen: WordChoices): WordMatch {
  const key = fold(word);
  const id = Object.hasOwn(chosen, key) ? chosen[key] : undefined;
  if (id === null) return { key, word, country: undefined, isGuess: false };
  const country = byId(countries, id ?? null) ?? countryCalled(countries, word);
  return {
    key,
    word,
    country: country ?? countryCalled(countries, 'open') ?? countries[0],
    isGuess: !country,
  };
}

const KIND_WORDS: [PlaceKind, ReadonlySet<string>][] = [
  ['ruin', phrases('ruin, ruined')],
  ['city', phrases('city, capital, metropolis')],
  ['town', phrases('town')],
  ['village', phrases('village, thorp, hamlet')],
  ['port', phrases('port, harbour, harbor')],
  ['inn', phrases('inn, tavern')],
  ['castle', phrases('castle, keep, fort, fortress, stronghold, palace')],
  ['temple', phrases('temple, shrine, church, cathedral, monastery, abbey')],
  ['dungeon', phrases('dungeon, cave, mine, tomb, crypt, lair')],
  ['camp', phrases('camp')],
  ['landmark', phrases('tower, pyramid, house, monolith, statue, lighthouse')],
];

/** The kind of place that a map maker's symbol stands for. */
export function kindSuggested(symbol: string): PlaceKind | undefined {
  const words = fold(symbol)
    .split(' ')
    .map((word) => word.replace(/(?<=...)s$/, ''));
  return KIND_WORDS.find(([, known]) => words.some((word) => known.has(word) || known.has(`${word}s`)))?.[0];
}
