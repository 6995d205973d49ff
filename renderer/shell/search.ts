import { hasWords, wordsSought } from '#shared/core/text';

/**
 * Items that hold every word typed: the exact name first, then names that begin with it, and last those
 * with the words only in their notes. Not fuzzy, because
 * Enter plays the first match and a loose one could move the clock.
 */
export function search<Item extends { label: string; kind: string; words?: string; notes?: string }>(
  items: readonly Item[],
  query: string,
): Item[] {
  const wanted = wordsSought(query);
  const phrase = wanted.join(' ');
  const ranks: [Item[], Item[], Item[], Item[]] = [[], [], [], []];
  for (const item of items) {
    const name = wordsSought(item.label).join(' ');
    if (name === phrase) ranks[0].push(item);
    else if (name.startsWith(phrase)) ranks[1].push(item);
    else if (
      wanted.every(
        (word) =>
          name.includes(word) || ` ${item.kind} ${item.words ?? ''}`.toLowerCase().includes(` ${word}`),
      )
    )
      ranks[2].push(item);
    else if (item.notes && hasWords(`${item.label} ${item.notes}`, query)) ranks[3].push(item);
  }
  return ranks.flat();
}
