import { plain } from '../../core';
import {
  type Campaign,
  type Carried,
  CARRIED_LISTS,
  type CarriedList,
  carriedSchema,
  type Library,
  librarySchema,
  recordNoun,
  referencesIn,
  type Region,
  regionSchema,
  repoint,
  SHELVES,
  type WorldList,
  worldReferencesIn,
} from '../../model';
import { carriedBy, CARRIERS } from '../../play';

/** The lists of records that a pack can carry, each after those that it links to. */
export const PACK_LISTS = [...SHELVES, 'places', 'ways', ...CARRIED_LISTS] as const;
export type PackList = (typeof PACK_LISTS)[number];

export type Holdings = Library & Pick<Region, WorldList> & Carried;
export type Packed = Holdings[PackList][number];
export type Rename = (list: PackList, id: string) => string;

interface Link {
  list: PackList;
  id: string;
  path: PropertyKey[];
}

const SCHEMAS = { ...librarySchema.shape, ...regionSchema.shape, ...carriedSchema.shape };

export function isRegional(list: PackList): list is WorldList | CarriedList {
  return list in regionSchema.shape;
}

export function isCarried(list: PackList): list is CarriedList {
  return list in carriedSchema.shape;
}

/** What one record of a list is called. */
export function packNoun(list: PackList): string {
  return isCarried(list) ? CARRIERS[list].noun : recordNoun(list);
}

export function holdingsIn(campaign: Campaign): Holdings {
  const { places, ways } = campaign.world;
  return { ...campaign.library, places, ways, ...carriedBy(campaign) };
}

export function libraryIn(holdings: Holdings): Library {
  return Object.fromEntries(SHELVES.map((shelf) => [shelf, holdings[shelf]])) as Library;
}

/** The carried lists that hold anything. */
export function carriedIn(holdings: Holdings): Partial<Carried> {
  return Object.fromEntries(
    CARRIED_LISTS.flatMap((list) => (holdings[list].length > 0 ? [[list, holdings[list]]] : [])),
  );
}

export function linksOf(list: PackList, item: Packed): Link[] {
  const { element } = SCHEMAS[list];
  return [
    ...referencesIn(element, item).map(({ shelf, id, path }) => ({ list: shelf, id, path })),
    ...(isRegional(list) ? worldReferencesIn(element, item, () => true) : []),
  ];
}

/** A copy of `item` with each id that it refers to passed through `rename`. */
export function relink(list: PackList, item: Packed, rename: Rename): Packed {
  const copy = plain(item);
  for (const link of linksOf(list, item)) repoint(copy, link, rename(link.list, link.id));
  return copy;
}

/** Ids are unique only within a list. */
export function packKey(list: PackList, id: string): string {
  return `${list}/${id}`;
}

export function itemsOf(holdings: Partial<Holdings>): Map<string, Packed> {
  return new Map(
    PACK_LISTS.flatMap((list) =>
      (holdings[list] ?? []).map((item) => [packKey(list, item.id), item] as const),
    ),
  );
}

/** Turns a link into the name of what it leads to. */
export function namesIn(holdings: Partial<Holdings>): Rename {
  const items = itemsOf(holdings);
  return (list, id) => items.get(packKey(list, id))?.name ?? id;
}

export function holdingsOf(itemsOn: (list: PackList) => Packed[]): Holdings {
  return Object.fromEntries(PACK_LISTS.map((list) => [list, itemsOn(list)])) as Holdings;
}
