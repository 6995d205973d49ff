import { byId, putAll } from '../../../../core';
import { fold } from '../../../../core/text';
import type { Country, Hex, MapSource, Place, Region, Way, WorldMap } from '../../../../model';
import type { SingleCommand } from '../../../../play';
import { acrossOf, hexAt, hexKey, offTheMap, USUAL_HEX_MILES } from '../../../../world';
import { Unreadable } from '../../limits';
import type { Adopted } from '../adopt';
import { type FoundMap, refuseMoreThanRoom } from '../found-map';
import { countryCalled, matchWord, type WordChoices, type WordMatch } from '../terrain-words';
import { ownNotes, sortGone } from './gone';
import { adoptHexes } from './hexes';
import { laidOn, lieOf } from './laid-on';
import { adoptPlaces, adoptWays } from './records';
import { canLayOn, isSameLand as isOnSameLand } from './same-land';

/** The GM's word on a map. Each has a default. */
export interface MapChoices {
  countryIds?: WordChoices;
  milesPerUnit?: number;
  /** It brings the world's map up to date, and does not replace it. */
  isSameLand?: boolean;
}

interface Held {
  world: Region;
  countries: readonly Country[];
  /** The places and ways that must stay: `idsInPlay`. */
  inPlay?: ReadonlySet<string>;
}

export interface MapChanges extends ReturnType<typeof sortGone> {
  places: Adopted<Place>[];
  ways: Adopted<Way>[];
  /** How many hexes get another country, and how many another note. */
  repainted: number;
  noted: number;
}

export interface AdoptedMap {
  /** As it will be. */
  world: Region & { map: WorldMap };
  command: Extract<SingleCommand, { type: 'addRegion' }>;
  changes: MapChanges;
  /** The file's words, commonest first, with how many hexes and ways have each. */
  words: (WordMatch & { hexes: number; ways: number })[];
  isSameLand: boolean;
  /** The GM may choose whether it is. */
  mayBeSameLand: boolean;
}

const blankSource = (id: string): MapSource => ({
  id,
  matches: {},
  countryIds: [],
  countries: {},
  places: {},
  ways: {},
  notes: {},
});

function wordsOf(
  { hexes, ways }: FoundMap,
  countries: readonly Country[],
  chosen: WordChoices,
): AdoptedMap['words'] {
  const fillers = hexes?.fillers?.map(
    ({ word, isOffMap }) =>
      [fold(word), isOffMap ? null : (countryCalled(countries, 'open')?.id ?? null)] as const,
  );
  const all = { ...Object.fromEntries(fillers ?? []), ...chosen };
  const words = new Map<string, AdoptedMap['words'][number]>();
  function count(word: string, of: 'hexes' | 'ways', more: number): void {
    const match = words.get(fold(word)) ?? { ...matchWord(word, countries, all), hexes: 0, ways: 0 };
    match[of] += more;
    words.set(match.key, match);
  }
  const counts = new Uint32Array(hexes?.words.length ?? 0);
  for (const index of hexes?.wordAt ?? []) counts[index] = (counts[index] ?? 0) + 1;
  for (const [index, word] of hexes?.words.entries() ?? [])
    if (word && counts[index]) count(word, 'hexes', counts[index]);
  for (const { word } of ways) count(word, 'ways', 1);
  return [...words.values()].sort((a, b) => b.hexes - a.hexes || b.ways - a.ways);
}

function withAll<Item extends { id: string }>(items: readonly Item[], adopted: Adopted<Item>[]): Item[] {
  const all = [...items];
  putAll(
    all,
    adopted.map(({ after }) => after),
  );
  return all;
}

export function changedAmong<Item>(adopted: Adopted<Item>[]): Item[] {
  return adopted.filter(({ after, before }) => after !== before).map(({ after }) => after);
}

function adopt(
  file: FoundMap,
  { world: before, countries, inPlay = new Set() }: Held,
  choices: MapChoices,
): AdoptedMap {
  const isSameLand = isOnSameLand(file, before, choices.isSameLand);
  const world = isSameLand || !before.map ? before : { ...offTheMap(before), map: null };
  const sources = before.map?.sources ?? [];
  const earlier = sources.find(({ id }) => id === file.source);
  const source = (isSameLand && earlier) || blankSource(file.source);
  const others = isSameLand ? sources.filter((each) => each !== earlier) : [];
  const found = world.map ? laidOn(file, world.map) : file;

  const words = wordsOf(file, countries, { ...earlier?.matches, ...choices.countryIds });
  const matches = new Map(words.map(({ key, country }) => [key, country]));
  const countryOf = (word: string): Country | undefined => matches.get(fold(word));
  const listed = found.hexes?.listed && new Set(found.hexes.listed.map(hexKey));
  const covers = (hex: Hex): boolean => listed?.has(hexKey(hex)) ?? true;
  const hexes =
    found.hexes &&
    adoptHexes(found.hexes, world.map?.hexes ?? null, source, {
      countryIdOf: (word) => countryOf(word)?.id ?? null,
      isCountry: (id) => byId(countries, id) !== undefined,
      covers,
    });

  // The file's scale counts when it is first given, and when it has changed. Otherwise the GM's holds.
  const stated = file.milesPerUnit && file.milesPerUnit * (file.isNumbered ? acrossOf(file.grid) : 1);
  const isRescaled = !world.map || (earlier !== undefined && stated !== earlier.scale);
  const filed = stated && stated / (file.isNumbered ? acrossOf(found.grid) : 1);
  const map: WorldMap = {
    milesPerUnit:
      choices.milesPerUnit ??
      (isRescaled ? filed : undefined) ??
      world.map?.milesPerUnit ??
      USUAL_HEX_MILES / acrossOf(found.grid),
    picture: world.map?.picture ?? null,
    grid: found.grid,
    hexes: hexes?.hexes ?? world.map?.hexes ?? null,
  };

  // What the old land's files said of a place does not hold for its namesake here.
  const heldPlaces = isSameLand
    ? world.places
    : world.places.map((place) =>
        sources.length > 0 ? { ...place, notes: ownNotes(place, sources) } : place,
      );
  const places = adoptPlaces(found, heldPlaces, source);
  const allPlaces = withAll(world.places, places.records);
  const ways = adoptWays(found, { places: allPlaces, ways: world.ways, map }, source, {
    idByKey: places.idByKey,
    countryOf,
  });
  const allWays = withAll(world.ways, ways.records);

  for (const [id, said] of listed ? Object.entries(source.places) : []) {
    const at = byId(world.places, id)?.onMap;
    if (!at || !covers(hexAt(map.grid, at))) places.remembered[id] ??= said;
  }
  const now: MapSource = {
    ...source,
    ...hexes?.remembered,
    lie: lieOf(file),
    ...(stated && { scale: stated }),
    matches: {
      ...earlier?.matches,
      ...Object.fromEntries(words.map(({ key, country }) => [key, country?.id ?? null])),
    },
    places: places.remembered,
    ways: ways.remembered,
  };
  map.sources = [...others, now];
  const isMissing = (list: 'places' | 'ways', id: string): boolean =>
    sources.some((each) => Object.hasOwn(each[list], id)) &&
    ![...others, now].some((each) => Object.hasOwn(each[list], id));
  const { gone, kept } = sortGone(
    { places: allPlaces, ways: allWays },
    {
      places: allPlaces.filter(({ id }) => isMissing('places', id)),
      ways: allWays.filter(({ id }) => isMissing('ways', id)),
    },
    { sources, inPlay },
  );
  const goneIds = new Set([...gone.places, ...gone.ways].map(({ id }) => id));
  const after = {
    places: allPlaces.filter(({ id }) => !goneIds.has(id)),
    ways: allWays.filter(({ id }) => !goneIds.has(id)),
    map,
  };
  refuseMoreThanRoom('places', after.places.length);
  refuseMoreThanRoom('ways', after.ways.length);
  return {
    world: after,
    command: {
      type: 'addRegion',
      places: changedAmong(places.records),
      ways: changedAmong(ways.records),
      map,
      isSameLand,
      goneIds: [...goneIds],
    },
    changes: {
      places: places.records,
      ways: ways.records,
      gone,
      kept,
      repainted: hexes?.repainted ?? 0,
      noted: hexes?.noted ?? 0,
    },
    words,
    isSameLand,
    mayBeSameLand: canLayOn(file, before),
  };
}

/** Sets a file's map beside a world. Only what the file has changed since it was last imported changes the world. */
export function adoptMap(
  found: FoundMap,
  held: Held,
  choices: MapChoices = {},
): AdoptedMap | { refusal: string } {
  try {
    return adopt(found, held, choices);
  } catch (error) {
    if (error instanceof Unreadable) return { refusal: error.message };
    throw error;
  }
}
