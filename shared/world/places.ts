import { nameKey } from '../core/text';
import { isSettled, type Place, type PlaceKind, type Region } from '../model';

/** The place that a typed name means. One that is spelt just so comes before any that is nearly. */
export function placeCalled({ places }: Region, typed: string): Place | undefined {
  const [wanted, key] = [typed.trim(), nameKey(typed.trim())];
  return places.find(({ name }) => name === wanted) ?? places.find(({ name }) => nameKey(name) === key);
}

/** What changes with a place's kind. One that becomes a settlement gets an inn. */
export function changesOfKind(
  place: Place,
  kind: PlaceKind,
): Partial<Pick<Place, 'kind' | 'feeds' | 'shelters'>> {
  return isSettled(kind) && !isSettled(place.kind) ? { kind, feeds: true, shelters: true } : { kind };
}
