import { type Library, librarySchema, type Shelf } from '../../model';

export const SHELVES = librarySchema.keyof().options;
export type Shelved = Library[Shelf][number];
export type Rename = (shelf: Shelf, id: string) => string;

/** A copy of `item` with each id that it refers to passed through `rename`. */
export function relink(item: Shelved, rename: Rename): Shelved {
  const poisoned = <T extends { poisonId: string | null }>(thing: T): T => ({
    ...thing,
    poisonId: thing.poisonId && rename('poisons', thing.poisonId),
  });
  if ('conditionId' in item) return { ...item, conditionId: rename('conditions', item.conditionId) };
  if ('attacks' in item) return { ...item, attacks: item.attacks.map(poisoned) };
  if (!('rows' in item)) return item;
  const rows = item.rows.map(({ tableIds, creatures, exposure, trap, ...row }) => ({
    ...row,
    tableIds: tableIds.map((id) => rename('tables', id)),
    creatures: creatures.map((some) => ({ ...some, creatureId: rename('creatures', some.creatureId) })),
    exposure: exposure && { ...exposure, id: rename(`${exposure.to}s`, exposure.id) },
    trap: trap && poisoned(trap),
  }));
  return { ...item, rows };
}

/** Ids are unique only within a shelf. */
export function packKey(shelf: Shelf, id: string): string {
  return `${shelf}/${id}`;
}

export function keysUsedBy(item: Shelved): string[] {
  const keys: string[] = [];
  relink(item, (shelf, id) => {
    keys.push(packKey(shelf, id));
    return id;
  });
  return keys;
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
