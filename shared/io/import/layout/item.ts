import { AND_DOWN, AND_UP, DASH, readRange, type WrittenRange } from '../../../core/text';
import { dieIn } from './grid';

/** A line that begins with a number. It may be a row, or only the rest of a sentence. */
export interface Item {
  roll: string;
  range: WrittenRange;
  text: string;
  indent: number;
  /** Its number is set off by a mark, as in "3." or "3)". */
  marked: boolean;
}

export const BULLET = /^\s*(?:[-*+–—]\s+(?:\[[ x]\] )?|[•◦▪‣●·・]\s*|\[\*\]\s*|<li>)/i;

const anyOf = (...patterns: string[]): string => `(?:${patterns.join('|')})`;

const NUMBER = String.raw`\p{Nd}{1,4}`;
/** What may follow a roll's first number. The top of a range is not the start of "2d4" or of "10%". */
const REST_OF_ROLL = anyOf(
  ` ?(?:${AND_DOWN})`,
  String.raw`(?! \+) ?(?:${AND_UP})`,
  String.raw` ?${DASH} ?${NUMBER}(?:%(?= \p{Lu})|(?![\p{Nd}\p{Script=Latin}%]))`,
  String.raw`, ?\p{Nd}{1,2}(?=[.:)])`,
);
const ROLL = `(?:[≤≥<>]=? ?)?${NUMBER}${REST_OF_ROLL}?`;
const OPENER = String.raw`(?:\*\*|__|\[b\]|[#([])?`;
const END_OF_BOLD = String.raw`(?:\*\*|__|\[/b\])?`;
/** What parts a roll from its text. The stop in "1.5 miles" does not. */
const MARK = anyOf(
  String.raw`\\?[.):\]|]{1,2}(?!\p{Nd}(?!d))${END_OF_BOLD}`,
  '[．、：）]',
  String.raw`\s{0,3}[\p{Pd}=:|•·→](?=\s)`,
  String.raw`[—–-](?=\p{Lu})`,
  String.raw`\t`,
);
const ITEM = new RegExp(String.raw`^${OPENER}(${ROLL})${END_OF_BOLD}(?:(${MARK})|(?=\s|$))`, 'u');

export const indentOf = (line: string): number => line.length - line.trimStart().length;
export const startsLow = (text: string): boolean => /^\s*\p{Ll}/u.test(text);

export function readItem(line = ''): Item | undefined {
  if (!/\p{Nd}/u.test(line.slice(0, 30))) return undefined;
  const body = line.replace(BULLET, '').trim();
  const [whole, roll = '', mark] = ITEM.exec(body) ?? [];
  const range = readRange(roll);
  if (!whole || !range) return undefined;
  const rest = body.slice(whole.length).trim();
  // In "**1. Wolves.** Hungry" the bold opens before the number and closes within the text.
  const reopened = whole.split('**').length === 2 ? '**' : '';
  const text = reopened + rest.replace(/^[-–—] /, '');
  return { roll, range, text, indent: indentOf(line), marked: mark !== undefined };
}

export const isListItem = (line: string): boolean => readItem(line) !== undefined || BULLET.test(line);

/** A line such as "d20 Encounter". */
export const isDieHeader = (line: string): boolean =>
  /^\W{0,3}\d?[dw](?:\d|%)/i.test(line.trim()) &&
  line.length < 60 &&
  !startsLow(line.trim().replace(/^\S+/, '')) &&
  dieIn(line) !== undefined;

/** The index of the next line. Text copied from a forum or a PDF may have an empty one after each. */
export const lineBelow = (lines: readonly string[], at: number): number =>
  lines[at + 1]?.trim() ? at + 1 : at + 2;
