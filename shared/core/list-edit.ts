import { refuse } from './refusal';

/** One change to a list. `at` and `to` count from 0, and items are added at the end unless `at` says otherwise. */
export type ListEdit<Item> =
  | { verb: 'add'; items: Item[]; at?: number }
  | { verb: 'change'; at: number; changes: Partial<Item> }
  | { verb: 'remove'; at: number }
  | { verb: 'move'; at: number; to: number };

export function itemAt<Item>(items: readonly Item[], at: number): Item {
  return items[at] ?? refuse('That is no longer in the list.', 'invalid');
}

/** A copy of the list with the edit made. The other items keep their identity. */
export function edited<Item>(items: readonly Item[], edit: ListEdit<Item>): Item[] {
  if (edit.verb === 'add') return items.toSpliced(edit.at ?? items.length, 0, ...edit.items);
  const item = itemAt(items, edit.at);
  const others = items.toSpliced(edit.at, 1);
  if (edit.verb === 'remove') return others;
  if (edit.verb === 'move') return others.toSpliced(edit.to, 0, item);
  // An item that is only a name has no fields to merge.
  return items.with(
    edit.at,
    (typeof item === 'object' ? { ...item, ...edit.changes } : edit.changes) as Item,
  );
}

export function nameOfItem(item: string | { name: string }): string {
  return typeof item === 'string' ? item : item.name;
}
