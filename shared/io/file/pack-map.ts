import { plain } from '../../core';
import { mapSchema, referencesIn, type Region, repoint, type WorldMap } from '../../model';
import { type Difference, isAlike } from './differences';
import type { Rename } from './pack-links';

/** What the GM's own imports left on a map stays at home. */
export function packedMap({ sources: _sources, ...map }: WorldMap): WorldMap {
  return map;
}

export function relinkMap(map: WorldMap, rename: Rename): WorldMap {
  const copy = plain(packedMap(map));
  for (const link of referencesIn(mapSchema, map)) repoint(copy, link, rename(link.shelf, link.id));
  return copy;
}

/** Whether two maps are versions of one, so that what is pinned to either holds for both. */
export function areOneLand(mine: Region, theirs: Region): boolean {
  const [one, other] = [mine.map, theirs.map];
  if (!one || !other || !isAlike(one.grid, other.grid) || one.milesPerUnit !== other.milesPerUnit)
    return false;
  if (one.picture && isAlike(one.picture, other.picture)) return true;
  if (!one.picture && !other.picture && isAlike(one.hexes?.countries, other.hexes?.countries)) return true;
  // Any two new maps of hexes have one grid.
  const pins = new Set(mine.places.map(({ name, onMap }) => JSON.stringify([name, onMap])));
  return theirs.places.some(({ name, onMap }) => onMap && pins.has(JSON.stringify([name, onMap])));
}

function outlineOf({ picture, hexes }: WorldMap): string {
  const parts = [
    picture && `a picture of ${picture.width} by ${picture.height}`,
    hexes && `${hexes.columns} by ${hexes.rows} hexes`,
  ];
  return parts.filter(Boolean).join(', ');
}

/** In a few words, since a map's own fields would tell the GM nothing. */
export function mapDifferences(mine: WorldMap, theirs: WorldMap, isOneLand: boolean): Difference[] {
  if (!isOneLand) return [{ path: ['another land'], mine: outlineOf(mine), theirs: outlineOf(theirs) }];
  return (['picture', 'hexes'] as const)
    .filter((part) => !isAlike(mine[part], theirs[part]))
    .map((part) => ({ path: [part], mine: 'yours', theirs: 'theirs' }));
}

/**
 * The places and ways that come in with a map of another land. Each of theirs is pinned as it was there, even where
 * the GM keeps their own version of it. `links` gives the ids that they have here.
 */
export function onTheirMap(held: Region, coming: Region, theirs: Region, links: Rename): Region {
  const placesHere = new Map([...held.places, ...coming.places].map((place) => [place.id, place]));
  const waysHere = new Map([...held.ways, ...coming.ways].map((way) => [way.id, way]));
  const places = theirs.places.flatMap(({ id, onMap }) => {
    const place = placesHere.get(links('places', id));
    return place ? { ...place, onMap } : [];
  });
  const ways = theirs.ways.flatMap(({ id, fromId, bends, miles, isMeasured }) => {
    const way = waysHere.get(links('ways', id));
    if (!way) return [];
    const isTurnedRound = way.fromId !== links('places', fromId);
    return {
      ...way,
      bends: isTurnedRound ? bends.toReversed() : bends,
      isMeasured: isMeasured && way.miles === miles,
    };
  });
  return { places, ways };
}
