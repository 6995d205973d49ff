import type { Card } from '../../model';

export function blankCard(id: string, changes: Partial<Card> = {}): Card {
  return {
    id,
    name: 'A stranger',
    placeId: null,
    faction: '',
    attitude: 'neutral',
    line: '',
    secret: '',
    notes: '',
    figures: null,
    ...changes,
  };
}

const BOLD = /\*\*(\p{Lu}[^*\n]{0,59})\*\*/gu;
/** Capitalised words that do not begin a sentence. */
const PROPER = /(?<=[\p{L},;] )\p{Lu}[\p{L}’'-]{1,29}(?: \p{Lu}[\p{L}’'-]{1,29}){0,2}/gu;

/** The likeliest name in the GM's own words, to offer for a card. Those `taken` are someone else's, or a place's. */
export function nameIn(text: string, taken: readonly string[]): string | undefined {
  const names = [...text.matchAll(BOLD), ...text.matchAll(PROPER)].map(([all, bold = all]) =>
    bold.replace(/[’']s$/, ''),
  );
  return names.find((name) => !taken.some((other) => ` ${other} `.includes(` ${name} `)));
}
