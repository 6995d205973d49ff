import type { MapSource, Place, Region, Way } from '../../../../model';
import { Telling } from './fingerprints';

/** The note of a place without the lines that files gave it. */
export function ownNotes({ id, notes }: Place, sources: readonly MapSource[]): string {
  return sources.reduce((left, { places }) => new Telling(places[id]?.said).note(left), notes);
}

/**
 * Sorts what a file no longer has into what goes, and what stays because the GM has written on it, given it a
 * market or a table, played there or joined a way to it.
 */
export function sortGone(
  world: Region,
  missing: { places: Place[]; ways: Way[] },
  { sources, inPlay }: { sources: readonly MapSource[]; inPlay: ReadonlySet<string> },
): Record<'gone' | 'kept', { places: Place[]; ways: Way[] }> {
  const ways = new Set(missing.ways.filter(({ id, notes }) => !notes && !inPlay.has(id)).map(({ id }) => id));
  const joined = new Set(world.ways.flatMap(({ id, fromId, toId }) => (ways.has(id) ? [] : [fromId, toId])));
  const goes = (place: Place): boolean =>
    !inPlay.has(place.id) &&
    !joined.has(place.id) &&
    !ownNotes(place, sources) &&
    !place.market &&
    !place.tableId;
  return {
    gone: { places: missing.places.filter(goes), ways: missing.ways.filter(({ id }) => ways.has(id)) },
    kept: {
      places: missing.places.filter((place) => !goes(place)),
      ways: missing.ways.filter(({ id }) => !ways.has(id)),
    },
  };
}
