import { plain } from '../../core';
import {
  type Library,
  librarySchema,
  type Reference,
  referencesIn,
  repoint,
  type Shelf,
  SHELVES,
} from '../../model';

export type Shelved = Library[Shelf][number];
export type Rename = (shelf: Shelf, id: string) => string;

export function linksOf(shelf: Shelf, item: Shelved): Reference[] {
  return referencesIn(librarySchema.shape[shelf].element, item);
}

/** A copy of `item` with each id that it refers to passed through `rename`. */
export function relink(shelf: Shelf, item: Shelved, rename: Rename): Shelved {
  const copy = plain(item);
  for (const link of linksOf(shelf, item)) repoint(copy, link, rename(link.shelf, link.id));
  return copy;
}

/** Ids are unique only within a shelf. */
export function packKey(shelf: Shelf, id: string): string {
  return `${shelf}/${id}`;
}

export function itemsOf(library: Partial<Library>): Map<string, Shelved> {
  return new Map(
    SHELVES.flatMap((shelf) =>
      (library[shelf] ?? []).map((item) => [packKey(shelf, item.id), item] as const),
    ),
  );
}

/** Turns a link into the name of what it leads to. */
export function namesIn(library: Partial<Library>): Rename {
  const items = itemsOf(library);
  return (shelf, id) => items.get(packKey(shelf, id))?.name ?? id;
}

export function libraryOf(itemsOn: (shelf: Shelf) => Shelved[]): Library {
  return Object.fromEntries(SHELVES.map((shelf) => [shelf, itemsOn(shelf)])) as Library;
}
