import { counted, listed } from '../../../core';
import { fold, nameKey, oneLine, quote, stripMarkup } from '../../../core/text';
import { type Account, accountForLines } from '../account';
import { inCommonMarkup } from '../layout/dialects';
import { documentLayout, hasDrawnTable } from '../layout/document';
import type { GridRow, Line } from '../layout/grid';
import { IMPORT_LIMITS, linesOf, readOrRefuse, refusePast, Unreadable } from '../limits';
import { type Delimited, readDelimited } from '../text/csv';
import type { Problem } from '../types';
import { decimalMarkIn, isTwoWay, type ListUnit, valueOf } from './distance';
import { type Found, type FoundPlace, type FoundWay, withNotes } from './found';
import { readLines } from './lines';
import { readRows } from './tables';

export interface ListedWay extends Pick<FoundWay, 'from' | 'to' | 'name' | 'terrain' | 'notes'> {
  distance: number;
  /** Absent where the list does not say. */
  unit?: ListUnit;
}

/** Places and ways in a list's own words and units. */
export interface ReadList {
  places: FoundPlace[];
  ways: ListedWay[];
  problems: Problem[];
  account: Account;
}

const NOTHING_FOUND =
  'No places or ways were found. Give one place to a line, lines such as “Alder to Brack, 40 mi, forest” or “0102 Forest. Old Mill: notes”, or a table with From, To and Miles.';
const MOST_PROBLEMS = 100;

const nothing = (): Found => ({ places: [], ways: [], frame: new Map(), leftOut: [], columns: [] });
const plainRow = ({ line, cells }: GridRow): GridRow => ({
  line,
  cells: cells.map((cell) => stripMarkup(cell)),
});
const numbered = (texts: string[]): Line[] => texts.map((text, at) => ({ line: at + 1, text }));

function inSheet({ rows }: Delimited): Found {
  const found = nothing();
  readRows(
    rows.map((cells, at) => plainRow({ line: at + 1, cells })),
    '',
    found,
  );
  return found;
}

function inLines(lines: Line[], found = nothing()): Found {
  readLines(lines, found);
  return found;
}

function inDocument(text: string): Found {
  const found = nothing();
  const { grids, lines } = documentLayout(text);
  const taken = new Set<number>();
  for (const { header, rows, title, heading, span, titleLines } of grids.filter(
    ({ source }) => source === 'table',
  )) {
    const all = header ? [{ line: span[0], cells: header }, ...rows] : rows;
    readRows(all.map(plainRow), stripMarkup(title ?? heading ?? ''), found);
    for (const line of titleLines) found.frame.set(line, 'Title');
    for (let line = span[0]; line <= span[1]; line++) taken.add(line);
    if (header && rows[0]?.line === span[0] + 2) found.frame.set(span[0] + 1, 'Header');
  }
  return inLines(
    lines.filter(({ line }) => !taken.has(line)),
    found,
  );
}

/** A header counts for most, and then each way, so that a comma within a cell never passes for the separator. */
function worth({ ways, places, columns, frame }: Found): number {
  const isHeaded = [...frame.values()].includes('Header');
  return (
    ways.length + (isHeaded ? places.length / 2 + columns.filter(({ usedFor }) => usedFor).length + 1 : 0)
  );
}

function find(text: string): { found: Found; shown: string[] } {
  const shown = linesOf(text);
  if (hasDrawnTable(text)) return { found: inDocument(text), shown };
  const typed = inLines(numbered(shown));
  const sheet = readDelimited(text, (candidate) => worth(inSheet(candidate)));
  const found = sheet && inSheet(sheet);
  const isTable = found && worth(found) > worth(typed) && sheet.rows.some((cells) => cells.length > 1);
  return isTable
    ? { found, shown: sheet.rows.map((cells) => cells.join(`${sheet.separator} `)) }
    : { found: typed, shown };
}

interface Measured extends ListedWay, Pick<FoundWay, 'line' | 'inMatrix'> {}

/** Drops the cells of a table of distances that only add up two others, which would join every place to every other. */
function withoutSums(ways: Measured[]): Measured[] {
  const near = new Map<string, Map<string, Measured>>();
  for (const way of ways.filter(({ inMatrix }) => inMatrix)) {
    const ends = [nameKey(way.from), nameKey(way.to)];
    for (const [at, end] of ends.entries())
      near.set(end, (near.get(end) ?? new Map<string, Measured>()).set(ends[1 - at] ?? '', way));
  }
  return ways.filter(({ from, to, distance, unit, terrain, inMatrix }) => {
    const onward = near.get(nameKey(to));
    for (const [middle, first] of (inMatrix && near.get(nameKey(from))) || []) {
      const second = onward?.get(middle);
      if (!second || [first, second].some((way) => way.unit !== unit || way.terrain !== terrain)) continue;
      const over = distance - first.distance - second.distance;
      if (over > -1e-6 && over < distance / 100) return false;
    }
    return true;
  });
}

/** Gives each way its figure, and leaves out those that cannot be, or that another line has given. */
function measured({ ways, leftOut }: Found, guesses: string[]): Measured[] {
  const mark = ways.map(({ figure }) => decimalMarkIn(figure)).find(Boolean);
  const doubted = mark ? undefined : ways.find(({ figure }) => isTwoWay(figure));
  if (doubted)
    guesses.push(
      `Line ${doubted.line}: ${quote(doubted.figure)} was read as ${valueOf(doubted.figure, '.')}. Write thousands without a mark, and decimals with a point, if that is wrong.`,
    );
  const kept = new Map<string, Measured>();
  for (const { figure, ...way } of ways) {
    const { line, from, to, name = '', terrain = '' } = way;
    const distance = valueOf(figure, mark ?? '.');
    const ends = [nameKey(from), nameKey(to)].sort();
    const key = [...ends, fold(name), fold(terrain)].join('\n');
    const first = kept.get(key);
    if (ends[0] === ends[1]) leftOut.push({ line, cause: `it leads from ${quote(from)} to the same place` });
    else if (!(distance >= 0.02 && distance <= 30_000))
      leftOut.push({ line, cause: `${quote(figure)} is not a distance from 0.02 to 30,000` });
    else if ([from, to, name].some(({ length }) => length > IMPORT_LIMITS.name))
      leftOut.push({ line, cause: `a name is longer than ${IMPORT_LIMITS.name} characters` });
    else if (!first)
      kept.set(key, { ...way, from: oneLine(from), to: oneLine(to), name: oneLine(name), distance });
    else if (first.distance !== distance)
      leftOut.push({
        line,
        cause: `line ${first.line} has already given ${quote(from)} to ${quote(to)} as ${first.distance}`,
      });
    else first.notes = withNotes(first.notes, way.notes);
  }
  const direct = withoutSums([...kept.values()]);
  if (direct.length < kept.size)
    guesses.push(
      `${counted(kept.size - direct.length, 'distance')} only added up two others, and so made no way.`,
    );
  return direct;
}

function settle(found: Found, shown: string[]): ReadList {
  const guesses: string[] = [];
  const ways = measured(found, guesses);
  const places = found.places.flatMap((place) => {
    if (place.name.length <= IMPORT_LIMITS.name) return { ...place, name: oneLine(place.name) };
    found.leftOut.push({ line: place.line, cause: `a name is longer than ${IMPORT_LIMITS.name} characters` });
    return [];
  });
  refusePast('rows', Math.max(places.length, ways.length), 'places or ways');
  for (const { notes = '' } of [...places, ...ways])
    refusePast('text', notes.length, 'characters in one note');

  const uses = new Map([...found.frame, ...found.ways.map(({ line }) => [line, 'Way'] as const)]);
  for (const { line } of found.leftOut) uses.delete(line);
  for (const { line } of places) uses.set(line, 'Place');
  for (const { line } of ways) uses.set(line, 'Way');
  const unused = [...new Set(found.columns.filter(({ usedFor }) => !usedFor).map(({ name }) => quote(name)))];
  const leftOut = found.leftOut
    .toSorted((a, b) => a.line - b.line)
    .map(({ line, cause }) => `Line ${line}: left out, as ${cause}.`);
  if (leftOut.length > MOST_PROBLEMS)
    leftOut.splice(MOST_PROBLEMS, Infinity, `${leftOut.length - MOST_PROBLEMS} more were left out.`);
  if (unused.length > 0)
    guesses.push(`Left out: the ${unused.length > 1 ? 'columns' : 'column'} ${listed(unused)}.`);
  const problems: Problem[] = [
    ...(places.length + ways.length === 0 ? [{ kind: 'file', message: NOTHING_FOUND } as const] : []),
    ...leftOut.map((message) => ({ kind: 'row', message }) as const),
    ...guesses.map((message) => ({ kind: 'guess', message }) as const),
  ];
  return {
    places,
    ways,
    problems,
    account: { lines: accountForLines(shown, (line) => uses.get(line)), columns: found.columns },
  };
}

/** Reads a list of places, a list of ways or a table of distances. What it cannot read it reports; it does not throw. */
export function readList(text: string, fileName = ''): ReadList {
  return readOrRefuse(
    text,
    (source) => {
      if (/\.(?:json|map|wxx|xml)$/i.test(fileName) || /^\s*(?:\{\s*"|\[\s*\{|<\?xml)/.test(source))
        throw new Unreadable(
          'This is another program’s file. Waybook reads maps from Azgaar’s Fantasy Map Generator, Text Mapper and Worldographer, hex keys, and lists of places and ways.',
        );
      const { found, shown } = find(inCommonMarkup(source));
      return settle(found, shown);
    },
    (message) => ({
      places: [],
      ways: [],
      problems: [{ kind: 'file', message }],
      account: { lines: [], columns: [] },
    }),
  );
}
