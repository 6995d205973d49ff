import { oncePer } from '../../core';
import { hasWords, simplified, wordsSought } from '../../core/text';
import type { Entry, EntryKind, Place } from '../../model';

export interface JournalQuery {
  text: string;
  who: string | null;
  kind: EntryKind | null;
}

const wordsOf = oncePer(({ text, aside = '', consequences, roll }: Entry): string => {
  const working = [...(roll?.modifiers.map(({ name }) => name) ?? []), ...(roll?.reasons ?? [])];
  return simplified([text, aside, ...consequences, ...working].join('\n'));
});

/** Does ahead of time the work that the first search would otherwise wait for. */
export function prepareSearch(entries: readonly Entry[]): void {
  for (const entry of entries) wordsOf(entry);
}

/** The entries that pass both filters and hold every word typed, in any order. */
export function searchJournal<E extends Entry>(
  entries: readonly E[],
  { text, who, kind }: JournalQuery,
): E[] {
  const words = wordsSought(text);
  return entries.filter(
    (entry) =>
      (kind === null || entry.kind === kind) &&
      (who === null || entry.who.includes(who)) &&
      words.every((word) => wordsOf(entry).includes(word)),
  );
}

/** The places that hold every word typed, those with them all in their names first. */
export function searchPlaces<Spot extends Pick<Place, 'name' | 'notes'>>(
  places: readonly Spot[],
  typed: string,
): Spot[] {
  const named = places.filter(({ name }) => hasWords(name, typed));
  return [...new Set([...named, ...places.filter(({ name, notes }) => hasWords(`${name} ${notes}`, typed))])];
}

/** The sentence of a note in which a word typed first comes, or else its first, without Markdown's emphasis. */
export function excerptOf(notes: string, typed: string): string {
  const sentences = notes.replaceAll('*', '').split(/(?<=[.!?])\s+|\n+/);
  const words = wordsSought(typed);
  return sentences.find((sentence) => words.some((word) => hasWords(sentence, word))) ?? sentences[0] ?? '';
}
