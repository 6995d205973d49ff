/** Control characters, soft hyphens and zero-width spaces. Joiners stay, as some scripts need them. */
const INVISIBLE = /[^\P{Cc}\s]|[\u00ad\u200b\ufeff]/gu;

/** Drops invisible characters and spare white space, keeping single line breaks. */
export function tidy(text: string): string {
  return text
    .replace(INVISIBLE, '')
    .replace(/\s{2,}|[^\S ]/g, (space) => (space.includes('\n') ? '\n' : ' '))
    .trim();
}

export function oneLine(text: string): string {
  return tidy(text).replaceAll('\n', ' ');
}

/** For comparing names and headers: no letter case, Latin accents or punctuation. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}%#]+/gu, ' ')
    .trim();
}

/** The same for every spelling of a name, whatever its letter case, accents and punctuation. */
export function nameKey(name: string): string {
  return fold(name) || name;
}

/** Without case, accents or curly apostrophes, which nobody types into a search box. */
export function simplified(text: string): string {
  return text
    .normalize('NFD')
    .replaceAll(/[\u0300-\u036F]/g, '')
    .replaceAll('’', "'")
    .toLowerCase();
}

export function wordsSought(text: string): string[] {
  return simplified(text).split(/\s+/).filter(Boolean);
}

/** Whether a text holds every word typed, in any order. */
export function hasWords(text: string, typed: string): boolean {
  const plain = simplified(text);
  return wordsSought(typed).every((word) => plain.includes(word));
}

/** A set of folded phrases, from a list separated by commas. */
export function phrases(list: string): ReadonlySet<string> {
  return new Set(list.split(',').map(fold));
}

const QUOTE_LENGTH = 40;

/** The start of some text, in quotation marks, for a message. */
export function quote(text: string): string {
  const line = oneLine(text.slice(0, QUOTE_LENGTH * 2));
  return `“${line.length > QUOTE_LENGTH ? `${line.slice(0, QUOTE_LENGTH).trimEnd()}…` : line}”`;
}
