import { oneLine, stripMarkup } from '../../../../core/text';
import type { Hexes } from '../../../../model';

/** A hex's number as it is printed, which may give the row first. */
export interface Printed {
  first: number;
  second: number;
  style: Hexes['numbering']['style'];
}

/** What a key says of a hex, in plain text. */
export interface Entry {
  line: number;
  number: Printed;
  terrain?: string;
  name?: string;
  notes: string[];
}

/** "0304", "003004", "03.04", "3,4" or "C4". A spreadsheet makes the first "304". */
export function readNumber(text: string): Printed | undefined {
  const [, a, b] = /^(\d?\d)(\d\d)$/.exec(text) ?? /^(\d\d\d)(\d\d\d)$/.exec(text) ?? [];
  if (a) return { first: Number(a), second: Number(b), style: '0304' };
  const [, c, mark, d] = /^\(?(-?\d{1,4})([.,-]) ?(-?\d{1,4})\)?$/.exec(text) ?? [];
  if (c) return { first: Number(c) + 0, second: Number(d) + 0, style: mark === ',' ? '3,4' : '03.04' };
  const [, letters, e] = /^([A-Z]{1,2})-?(\d{1,3})$/i.exec(text) ?? [];
  if (!letters) return undefined;
  const first = letters.split('').reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
  return { first, second: Number(e), style: 'C4' };
}

export const plain = (text: string): string => oneLine(stripMarkup(text));

/** What sets a terrain or a name off from the rest of a line. The dot of "St." does not. */
export const BREAK = /(?<!\b(?:St|Mt|Ft|Dr))\.(?: |$)|:(?: |$)| [-–—]{1,2} |[—;,]/;
const LEADING_MARKS = /^[\s.,;:–—-]+/;
const BOLD = /^[^\p{L}\p{N}*_]*(\*\*|__)(.{1,200}?)\1/u;
const LONGEST_NAME_IN_WORDS = 8;
const SMALL_WORD = /^(?:of|the|and|in|on|at|by|upon|under|an?|de|la|le|du|von|der)$/;

export const trimmed = (text: string): string => text.replace(LEADING_MARKS, '');

const isTitleCase = (words: string[]): boolean =>
  words.every((word, at) => !/^\p{Ll}/u.test(word) || (at > 0 && SMALL_WORD.test(word)));

export function boldAtStart(text: string): { name: string; rest: string } | undefined {
  const [all = '', , bold = ''] = BOLD.exec(text) ?? [];
  const name = plain(bold).replace(/[.:]$/, '');
  return name ? { name, rest: trimmed(text.slice(all.length)) } : undefined;
}

/** A name is in bold, or stands before a colon or a dash, or has a capital for each word. */
export function nameAtStart(text: string): { name: string; rest: string } | undefined {
  const bold = boldAtStart(text);
  if (bold) return bold;
  const mark = BREAK.exec(text);
  const name = plain(text.slice(0, mark?.index));
  const words = name.split(' ');
  const isName =
    /\p{L}/u.test(name) &&
    words.length <= LONGEST_NAME_IN_WORDS &&
    (/[:–—-]/.test(mark?.[0] ?? '') ||
      (isTitleCase(words) && (words.length > 1 || !mark?.[0].startsWith('.'))));
  return isName ? { name, rest: mark ? trimmed(text.slice(mark.index)) : '' } : undefined;
}
