import { byId } from '../../../core';
import { fold, groupBy, nameKey } from '../../../core/text';
import { type Country, isWater, type Place, PLACE_KINDS, type Region, type Way } from '../../../model';
import { blankPlace, blankWay } from '../../../world';
import { inMiles, type ListUnit } from './distance';
import { asNote, withNotes } from './found';
import type { ListedWay, ReadList } from './read-list';
import { matchWord, type WordChoices, type WordMatch } from './terrain-words';

/** The GM's word on what a list leaves open. */
export interface ListChoices {
  /** For distances that name none. */
  unit: ListUnit;
  /** By each folded terrain word. The empty word is for ways that give none. */
  countryIds: WordChoices;
}

/** A list's terrain words, each with the country that it will get. */
export function terrainWords(
  lists: readonly ReadList[],
  countries: readonly Country[],
  chosen: ListChoices['countryIds'] = {},
): WordMatch[] {
  const words = groupBy(
    lists.flatMap(({ ways }) => ways.map(({ terrain = '' }) => terrain)),
    fold,
  );
  return [...words.values()].map(([word = '']) => matchWord(word, countries, chosen));
}

/** A place or way as it will be, and as it was. They are the same object if nothing changes. */
export interface Adopted<Item> {
  after: Item;
  before?: Item;
}

function updated<Item extends object>(
  { after, before }: Adopted<Item>,
  changes: Partial<Item>,
): Adopted<Item> {
  const isSame = Object.entries(changes).every(([key, value]) => after[key as keyof Item] === value);
  return { before, after: isSame ? after : { ...after, ...changes } };
}

const endsKey = (...ids: string[]): string => ids.sort().join('\n');

/** Sets lists beside a world. Names find the places that it has, and nothing that the GM has written is lost. */
export function adoptLists(
  lists: readonly ReadList[],
  { world, countries }: { world: Region; countries: readonly Country[] },
  choices: ListChoices,
  newId: () => string,
): { places: Adopted<Place>[]; ways: Adopted<Way>[] } {
  const heldPlaces = groupBy(world.places, ({ name }) => nameKey(name));
  const places = new Map<string, Adopted<Place>>();
  function adoptPlace(name: string, notes = '', word = ''): string {
    const key = nameKey(name);
    const before = heldPlaces.get(key)?.[0];
    const place = places.get(key) ?? { before, after: before ?? blankPlace(newId(), name) };
    const kind = PLACE_KINDS.find((each) => each === fold(word));
    const all = withNotes(withNotes(place.after.notes, kind ? '' : asNote(word)), asNote(notes));
    places.set(key, updated(place, { notes: all, ...(kind && { kind }) }));
    return place.after.id;
  }
  for (const { name, notes, kind } of lists.flatMap((list) => list.places)) adoptPlace(name, notes, kind);

  const countryOf = new Map(
    terrainWords(lists, countries, choices.countryIds).map(({ key, country }) => [key, country]),
  );
  const wanted = lists
    .flatMap((list) => list.ways)
    .flatMap((way) => {
      const [fromId, toId, country] = [
        adoptPlace(way.from),
        adoptPlace(way.to),
        countryOf.get(fold(way.terrain ?? '')),
      ];
      return country ? { ...way, fromId, toId, country, before: undefined as Way | undefined } : [];
    });

  // The closest match first, so that a road and a river between the same places each find their own.
  const spare = groupBy(world.ways, ({ fromId, toId }) => endsKey(fromId, toId));
  const isWet = (id: string): boolean => isWater(byId(countries, id)?.terrain ?? 'open');
  const tests: ((held: Way, way: ListedWay, country: Country) => boolean)[] = [
    (held, { name = '' }, { id }) => fold(held.name) === fold(name) && held.countryId === id,
    (held, { name = '' }) => fold(held.name) === fold(name),
    (held, _, { id }) => held.countryId === id,
    (held, { terrain }, { id }) => !terrain || isWet(held.countryId) === isWet(id),
  ];
  for (const fits of tests)
    for (const way of wanted.filter(({ before }) => !before)) {
      const between = spare.get(endsKey(way.fromId, way.toId)) ?? [];
      const at = between.findIndex((held) => fits(held, way, way.country));
      if (at >= 0) [way.before] = between.splice(at, 1);
    }

  const ways = wanted.map(({ before, fromId, toId, country, name, terrain, notes, distance, unit }) => {
    const miles = inMiles(distance, unit ?? choices.unit);
    const after =
      before ?? blankWay({ id: newId(), name: country.name, fromId, toId, miles, countryId: country.id });
    const isUnnamed = after.name === byId(countries, after.countryId)?.name;
    return updated<Way>(
      { before, after },
      {
        miles,
        // Or its line on the map would overrule the list.
        ...(miles !== after.miles && { isMeasured: false }),
        notes: withNotes(after.notes, asNote(notes)),
        ...(terrain && { countryId: country.id, ...(isUnnamed && { name: country.name }) }),
        ...(name && { name }),
      },
    );
  });
  return { places: [...places.values()], ways };
}
