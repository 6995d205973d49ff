import { byId, diff } from '../../../../core';
import { fold, groupBy, nameKey, oneLine } from '../../../../core/text';
import {
  type Country,
  isSettled,
  isWater,
  type MapSource,
  type Place,
  type Point,
  type Way,
  type WorldMap,
} from '../../../../model';
import { blankTransport } from '../../../../rules/travel';
import { blankPlace, blankWay, hexAt, hexKey, isSameHex, measuredMiles } from '../../../../world';
import { IMPORT_LIMITS } from '../../limits';
import type { Adopted } from '../adopt';
import type { FoundMap, MapPlace } from '../found-map';
import { fingerprint, idFor, Telling } from './fingerprints';

const USUAL_HIDDEN_DC = 15;

const asName = (text: string): string => oneLine(text).slice(0, IMPORT_LIMITS.name).trim();

function adopted<Item>(before: Item | undefined, after: Item): Adopted<Item> {
  return { before, after: before && !diff(before, after) ? before : after };
}

/** What stays the same of a point when the GM fits numbered hexes to a picture. */
function spotOf({ isNumbered, grid }: FoundMap, point: Point): string {
  return isNumbered ? hexKey(hexAt(grid, point)) : `${point.x},${point.y}`;
}

/** The id that each of the file's places already has, by the closest match first. */
function idsOf(found: FoundMap, held: readonly Place[], source: MapSource): Map<MapPlace, string> {
  const [ids, taken] = [new Map<MapPlace, string>(), new Set<string>()];
  function match(candidates: (place: MapPlace) => readonly { id: string }[] | undefined): void {
    for (const place of found.places) {
      const id = ids.has(place) ? undefined : candidates(place)?.find((each) => !taken.has(each.id))?.id;
      if (id === undefined) continue;
      ids.set(place, id);
      taken.add(id);
    }
  }
  const earlier = Object.entries(source.places).map(([id, { key, said }]) => ({
    id,
    key,
    name: said.split(' ', 1)[0],
  }));
  const [byKey, byName] = [groupBy(earlier, ({ key }) => key), groupBy(earlier, ({ name }) => name)];
  const printOf = ({ name }: MapPlace): string => fingerprint('name', name);
  match((place) => byKey.get(place.key)?.filter(({ name }) => name === printOf(place)));
  // A key may be one of several, so a namesake in a hex that it does not list is another place.
  const listed = found.hexes?.listed && new Set(found.hexes.listed.map(hexKey));
  const mayMove = ({ id }: { id: string }): boolean => {
    const at = byId(held, id)?.onMap;
    return !listed || !at || listed.has(hexKey(hexAt(found.grid, at)));
  };
  match((place) => (place.isJunction ? [] : byName.get(printOf(place))?.filter(mayMove)));
  match((place) => byKey.get(place.key));
  const namesakes = groupBy(
    held.filter(({ id }) => !Object.hasOwn(source.places, id)),
    ({ name }) => nameKey(name),
  );
  const isIn = ({ onMap }: Place, at: Point): boolean =>
    !!onMap && isSameHex(hexAt(found.grid, onMap), hexAt(found.grid, at));
  match(({ name, at }) => namesakes.get(nameKey(name))?.filter((mine) => isIn(mine, at)));
  match(({ name, isJunction }) =>
    isJunction ? [] : namesakes.get(nameKey(name))?.filter(({ onMap }) => !onMap),
  );
  return ids;
}

export interface AdoptedRecords<Item, Said> {
  records: Adopted<Item>[];
  remembered: Record<string, Said>;
}

/** A place that the GM has removed does not come back. */
export function adoptPlaces(
  found: FoundMap,
  held: readonly Place[],
  source: MapSource,
): AdoptedRecords<Place, MapSource['places'][string]> & { idByKey: Map<string, string> } {
  const ids = idsOf(found, held, source);
  const used = new Set([...held.map(({ id }) => id), ...Object.keys(source.places)]);
  const [remembered, idByKey] = [{} as MapSource['places'], new Map<string, string>()];
  const records = found.places.flatMap((place) => {
    const { key, name, at, kind, notes, isHidden = false, isJunction = false } = place;
    let id = ids.get(place) ?? idFor(`${found.source} ${key}`);
    while (!ids.has(place) && used.has(id)) id = idFor(id);
    used.add(id);
    const [before, earlier] = [byId(held, id), source.places[id]];
    const telling = new Telling(earlier?.said);
    const after = { ...(before ?? blankPlace(id, name)) };
    // The GM's own place of that name keeps its spelling, its pin and its kind.
    const isGms = before && !earlier;
    if (telling.isNews('name', name) && !isGms) after.name = asName(name) || 'Unnamed place';
    if (telling.isNews('at', spotOf(found, at)) && !(isGms && before.onMap)) after.onMap = at;
    if (telling.isNews('kind', kind) && !(isGms && before.kind !== 'place')) after.kind = kind;
    if (telling.isNews('isHidden', isHidden) && !isGms) after.hiddenDc = isHidden ? USUAL_HIDDEN_DC : null;
    if (telling.isNews('isJunction', isJunction) && !isGms) after.passThrough = isJunction;
    if (telling.isNews('isSettled', isSettled(kind)) && !isGms)
      after.feeds = after.shelters = isSettled(kind);
    after.notes = telling.note(after.notes, notes);
    if (name.length > IMPORT_LIMITS.name && !before)
      after.notes = new Telling().note(after.notes, name.slice(0, 5000));
    remembered[id] = { key, said: telling.said };
    idByKey.set(key, id);
    return earlier && !before ? [] : adopted(before, after);
  });
  return { records, remembered, idByKey };
}

/** A way is known by its two places and its word. `world` has the places as they will be. */
export function adoptWays(
  found: FoundMap,
  world: { places: Place[]; ways: readonly Way[]; map: WorldMap },
  source: MapSource,
  {
    idByKey,
    countryOf,
  }: { idByKey: ReadonlyMap<string, string>; countryOf: (word: string) => Country | undefined },
): AdoptedRecords<Way, string> {
  const remembered: MapSource['ways'] = {};
  const records = found.ways.flatMap(({ fromKey, toKey, bends, word, name, hasShips }) => {
    const [a = '', b = '', country] = [idByKey.get(fromKey), idByKey.get(toKey), countryOf(word)];
    if (!country || a === b) return [];
    const [fromId, toId, line] = a < b ? [a, b, bends] : [b, a, bends.toReversed()];
    let id = idFor(`${fromId} ${toId} ${fold(word)}`);
    while (id in remembered) id = idFor(id);
    const [before, earlier] = [byId(world.ways, id), source.ways[id]];
    const telling = new Telling(earlier);
    const after = {
      ...(before ?? blankWay({ id, name: '', fromId, toId, miles: 0, countryId: '', isMeasured: true })),
    };
    const called = asName(name ?? '') || asName(word.charAt(0).toUpperCase() + word.slice(1)) || country.name;
    if (telling.isNews('name', called)) after.name = called;
    if (telling.isNews('country', country.id)) after.countryId = country.id;
    if (
      telling.isNews(
        'bends',
        line.map((point) => spotOf(found, point)),
      )
    )
      after.bends = after.fromId === toId ? line.toReversed() : line;
    const isSailed = hasShips === true && isWater(country.terrain);
    if (telling.isNews('isSailed', isSailed) && (isSailed || earlier))
      after.transport = isSailed
        ? { ...blankTransport(country.terrain), name: 'Ship', pace: country.footPace }
        : null;
    remembered[id] = telling.said;
    const miles = measuredMiles(world, after);
    if (!before && (earlier !== undefined || miles === undefined)) return [];
    after.isMeasured ||= earlier === undefined;
    // The miles of a way that is already there follow its line once it is in the world.
    if (!before) after.miles = miles ?? 0;
    return adopted(before, after);
  });
  return { records, remembered };
}
