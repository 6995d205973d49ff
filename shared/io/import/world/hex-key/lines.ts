import { fold, groupBy, share } from '../../../../core/text';
import { isHeading, type Line } from '../../layout/grid';
import { BULLET } from '../../layout/item';
import { readWayLine } from '../lines';
import { terrainSuggested } from '../terrain-words';
import {
  boldAtStart,
  BREAK,
  type Entry,
  nameAtStart,
  plain,
  type Printed,
  readNumber,
  trimmed,
} from './entry';

interface Section extends Line {
  number: Printed;
  /** The level of its heading, or 0 for a plain line. */
  depth: number;
  body: string[];
}

/** Only these forms are sure to be a hex's number without the word "hex" before them. */
const BARE = String.raw`\d{4}(?:\d\d)?|\d{2,3}\.\d{2,3}|[A-Z]\d{1,2}(?=[*_]*[.:] )`;
const OPENING = new RegExp(
  String.raw`^(\*\*|__)?[[(]?(?:[Hh](?:ex|EX):? ?#?(\(?-?\d{1,6}(?:[.,]-?\d{1,4}|, \d{1,4}\))?|[A-Z]{1,2}-?\d{1,3})|(${BARE}))[\])]?(?=$|[\s*_:;,–—-]|\.(?!\d))`,
);
const FIELD = /^[*_]*(\p{L}[\p{L} ]{0,30}?)[*_]*:[*_]* +(.+)/u;
const BRACKETED = /^([^([]{0,200}?)(?<!\[)[([]([^()[\]]{1,40})[)\]](?![(\]])/;
const LONGEST_TERRAIN_IN_WORDS = 4;

const depthOf = (text: string): number => /^ {0,3}(#{1,6})/.exec(text)?.[1]?.length ?? 0;
/** The cells of a row with no header are read as the parts of a line. */
const unmarked = (text: string): string =>
  text
    .trim()
    .replace(/^#{1,6} ?|^\|/, '')
    .replace(BULLET, '')
    .trim()
    .replace(/\|$/, '')
    .replace(/\t+| \| /g, ' - ')
    .replace(/\s+/g, ' ');

function sectionAt({ line, text }: Line): Section | undefined {
  // Spaces may line the parts up in columns.
  const bare = unmarked(text.replace(/(?<=[\p{L}\d]) {2,}(?=\S)/gu, '\t'));
  const [opening = '', bold, called, alone] = OPENING.exec(bare) ?? [];
  const number = readNumber(called ?? alone ?? '');
  if (!number) return undefined;
  const after = trimmed(bare.slice(opening.length));
  // The bold that opened before the number closes after it, or after a name.
  const rest = !bold ? after : after.startsWith(bold) ? trimmed(after.slice(2)) : bold + after;
  return { line, text: rest, number, depth: depthOf(text), body: [] };
}

const formOf = ({ depth, number }: Section): string => `${depth > 0} ${number.style}`;

/** Sorts lines under their hexes. A key keeps to one form, so a year or a price in its notes opens no entry. */
function sectionsOf(lines: readonly Line[]): { sections: Section[]; others: Line[] } {
  const opened = lines.map(sectionAt);
  const candidates = opened.filter((each) => each !== undefined);
  const headed = candidates.filter(({ depth }) => depth > 0);
  const [sections = []] = [...groupBy(headed.length > 1 ? headed : candidates, formOf).values()].sort(
    (a, b) => b.length - a.length,
  );
  const [starts, others] = [new Set(sections), [] as Line[]];
  let current: Section | undefined;
  for (const [at, each] of lines.entries()) {
    const section = opened[at];
    const isApart = !lines[at - 1]?.text.trim();
    if (section && starts.has(section)) current = section;
    else if (each.text.trim() !== '') {
      const endsIt = isHeading(each.text)
        ? depthOf(each.text) <= (current?.depth || 6)
        : current?.depth === 0 &&
          (section !== undefined || (isApart && typeof readWayLine(plain(unmarked(each.text))) === 'object'));
      if (endsIt) current = undefined;
      if (current) current.body.push(unmarked(each.text));
      else others.push(each);
    }
  }
  return { sections, others };
}

const headOf = (text: string): string => plain(text.split(BREAK, 1)[0] ?? '');

/** Takes the terrain off the start of a line, or out of brackets there. `isUsual` tells whether the key bears a word out. */
function terrainIn(
  text: string,
  isUsual: (word: string, isBeforeColon: boolean) => boolean,
): { terrain?: string; rest: string } {
  const [all = '', before = '', bracketed = ''] = BRACKETED.exec(text) ?? [];
  if (bracketed && (before === '' || (!BREAK.test(before) && terrainSuggested(bracketed))))
    return {
      terrain: plain(bracketed),
      rest: [before.trim(), trimmed(text.slice(all.length))].filter(Boolean).join(': '),
    };
  const [bold, mark] = [boldAtStart(text), BREAK.exec(text)];
  const [word, rest] = bold
    ? [bold.name, bold.rest]
    : [headOf(text), mark ? trimmed(text.slice(mark.index)) : ''];
  const words = word.split(' ');
  if (!word || words.length > LONGEST_TERRAIN_IN_WORDS || /^(?:the|an?) /i.test(word)) return { rest: text };
  const isBeforeName =
    !bold && (boldAtStart(rest) !== undefined || (mark?.[0] === '. ' && /^[^.]+: /.test(rest)));
  // "Dense forest" is a terrain, and "Mirk Forest" a name.
  const isDescribed =
    words.length === 2 && /^\p{Ll}/u.test(words[1] ?? '') && terrainSuggested(words[1] ?? '') !== undefined;
  const isTerrain =
    isDescribed ||
    words.every(terrainSuggested) ||
    isBeforeName ||
    (!bold && isUsual(word, /:/.test(mark?.[0] ?? '')));
  return isTerrain ? { terrain: word, rest } : { rest: text };
}

function entryOf({ line, number, text, body }: Section, isUsual: Parameters<typeof terrainIn>[1]): Entry {
  const stated: Pick<Entry, 'terrain' | 'name'> = {};
  let bold: string | undefined;
  const notes = body.filter((each) => {
    const [, label = '', value = each] = FIELD.exec(each) ?? [];
    const field = /^(?:terrain|biome)$/i.test(label)
      ? 'terrain'
      : /^(?:name|place)$/i.test(label)
        ? 'name'
        : undefined;
    if (field && !stated[field]) return !(stated[field] = plain(value));
    if (!/:[*_]*$/.test(value)) bold ??= boldAtStart(value)?.name;
    return true;
  });
  const own = terrainIn(text, stated.terrain ? (word) => fold(word) === fold(stated.terrain ?? '') : isUsual);
  const named = stated.name ? undefined : nameAtStart(own.rest);
  return {
    line,
    number,
    terrain: stated.terrain ?? own.terrain,
    name: stated.name ?? named?.name ?? bold,
    notes: [named?.rest ?? own.rest, ...notes].map(plain),
  };
}

/** The entries that are written as lines or under headings, and the lines that belong to none. */
export function writtenIn(lines: readonly Line[]): { entries: Entry[]; others: Line[] } {
  const { sections, others } = sectionsOf(lines);
  const heads = sections.map(({ text }) => fold(headOf(text)));
  const uses = groupBy(heads, (head) => head);
  const isRepeated = (head: string): boolean => (uses.get(head)?.length ?? 0) > 1;
  // Where most entries open with a terrain, an invented word in that spot is one too.
  const opensWithTerrain = share(heads, (head) => isRepeated(head) || terrainSuggested(head)) >= 0.5;
  const isUsual = (word: string, isBeforeColon: boolean): boolean =>
    opensWithTerrain && (isRepeated(fold(word)) || !isBeforeColon);
  return { entries: sections.map((section) => entryOf(section, isUsual)), others };
}
