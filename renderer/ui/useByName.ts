import { useState } from 'react';

interface Named {
  id: string;
  name: string;
}

const collator = new Intl.Collator(undefined, { numeric: true });

function compare(a: Named, b: Named): number {
  return collator.compare(a.name, b.name) || (a.id < b.id ? -1 : 1);
}

function placeFor(sorted: readonly Named[], record: Named): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (compare(sorted[middle] as Named, record) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Gives a sort that remembers its last answer, so that an edit to one of thousands moves only that one. */
export function nameSorter<Item extends Named>(): (records: readonly Item[]) => readonly Item[] {
  let last: readonly Item[] = [];
  let sorted: Item[] = [];
  return (records) => {
    if (records === last) return sorted;
    const added = new Set(records);
    last = records;
    sorted = sorted.filter((record) => added.delete(record));
    if (added.size > sorted.length) return (sorted = records.toSorted(compare));
    for (const record of added) sorted.splice(placeFor(sorted, record), 0, record);
    return sorted;
  };
}

export function useByName<Item extends Named>(records: readonly Item[]): readonly Item[] {
  const [sort] = useState(nameSorter<Item>);
  return sort(records);
}
