import { IMPORT_LIMITS } from '../limits';
import type { Line } from './grid';
import { BULLET, indentOf, isListItem, readItem } from './item';

/** A list set in below an item of another. */
export interface SubList {
  parent: Line;
  lines: Line[];
}

const LETTER = /^(\s*)([a-z])[.)](?=\s)/i;

/** "a." and "b." number a list as "1." and "2." do. */
const inNumbers = (text: string): string =>
  text.replace(LETTER, (_, indent: string, letter: string) => `${indent}${parseInt(letter, 36) - 9}.`);

/** A tab sets a line in further than the spaces that align numbers do. */
const depthOf = (text: string): number =>
  indentOf(text.replace(/^\t+/, (tabs) => '    '.repeat(tabs.length)));

/** Unlike the wrapped lines of a row, some of which may open with a number. */
function isList([first = '', ...rest]: string[]): boolean {
  const peers = rest.filter((text) => depthOf(text) <= depthOf(first) + 1);
  const item = readItem(first);
  if (BULLET.test(first)) return peers.some((text) => BULLET.test(text));
  if (!item || item.range.min > 2) return false;
  return peers.some((text) => readItem(text)?.range.min === item.range.max + 1);
}

/** Takes the sub-lists out of a document, so that what is left reads as flat lists. */
export function partSubLists(all: readonly Line[]): { outer: Line[]; subLists: SubList[] } {
  const [outer, subLists]: [Line[], SubList[]] = [[], []];
  let parent: Line | undefined;
  for (let at = 0, line = all[0]; line; line = all[++at]) {
    const isWithin = ({ text }: Line): boolean =>
      text.trim() === '' || (parent !== undefined && depthOf(text) > depthOf(parent.text) + 1);
    if (!isWithin(line)) parent = isListItem(line.text) ? line : undefined;
    if (!parent || !isWithin(line) || !isListItem(inNumbers(line.text))) {
      outer.push(line);
      continue;
    }
    const run: Line[] = [];
    for (let next: Line | undefined = line; next && isWithin(next); next = all[at + run.length])
      run.push(next);
    while (run.at(-1)?.text.trim() === '') run.pop();
    const lines = run.map((each) => ({ ...each, text: inNumbers(each.text) }));
    if (isList(lines.map(({ text }) => text))) subLists.push({ parent, lines });
    else for (const each of run) outer.push(each);
    at += run.length - 1;
  }
  return { outer, subLists };
}

/** Sets each `<li>` in by how deep its list lies, and drops the lines that only open or close a list. */
export function withHtmlListsIndented(lines: readonly Line[]): Line[] {
  let depth = 0;
  return lines.flatMap(({ line, text }) => {
    const indent = '  '.repeat(Math.min(Math.max(0, depth - 1), IMPORT_LIMITS.nesting + 1));
    for (const [, closes] of text.matchAll(/<(\/?)[ou]l\b/gi)) depth += closes ? -1 : 1;
    if (/^(?:\s*<(?:\/?[ou]l\b[^<>]*|\/li)>)+\s*$/i.test(text)) return depth > 0 ? [] : { line, text: '' };
    return { line, text: /^\s*<li>/i.test(text) ? indent + text.trim() : text };
  });
}
