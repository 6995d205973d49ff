import { couldBeTitle, isHeading, isMarkedTitle } from './grid';
import { isDieHeader, isListItem, readItem, startsLow } from './item';

/** How many lines a row's text may run to. */
export const LONGEST_ROW = 40;
/** A line shorter than this was not broken for want of room. */
const WRAPPED_LENGTH = 30;

/** A footnote, or an Obsidian block id. */
const FOOTNOTE = /^(?:\^|\[\^?\d+\]|[†‡¹²³]|\*+ ?\p{Lu}[^*]*$)/u;

/** Adds a wrapped line to a row's text, mending a word that was broken across the two. */
export function joinWrapped(text: string, line: string): string {
  const broken = /\p{Ll}[-\u00ad]$/u.test(text.slice(-2)) && startsLow(line);
  return broken ? text.slice(0, -1) + line.trim() : `${text} ${line.trim()}`.trim();
}

/** The last row's whole text, and the first line past it. No later number shows where that row ends. */
export function finishLastRow(
  opening: string,
  lines: readonly string[],
  from: number,
  othersWrap: boolean,
): { text: string; end: number } {
  let [text, end] = [opening, from];
  while (end < from + LONGEST_ROW && runsOn(text, lines.slice(end, end + 3), othersWrap)) {
    text = joinWrapped(text, lines[end++] ?? '');
  }
  return { text, end };
}

function runsOn(text: string, [line = '', ...after]: string[], othersWrap: boolean): boolean {
  const indented = /^\s{2}/.test(line);
  const opensList = readItem(line)?.range.min === 1 && !indented;
  if (line.trim() === '' || isHeading(line) || FOOTNOTE.test(line)) return false;
  if (text === '') return true;
  if (isDieHeader(line) || opensList) return false;
  if (startsLow(line) || indented || /[,;:—-]/.test(text.slice(-1))) return true;
  const next = after.find((later) => later.trim() !== '') ?? '';
  const titlesNext = isMarkedTitle(line) || (couldBeTitle(line) && (isDieHeader(next) || isListItem(next)));
  return !titlesNext && (othersWrap || text.length > WRAPPED_LENGTH);
}
