import { fold, oneLine, share, stripMarkup } from '../../../core/text';
import { inCommonMarkup } from '../layout/dialects';
import { documentLayout, hasDrawnTable } from '../layout/document';
import { type GridRow, widthOf } from '../layout/grid';
import { IMPORT_LIMITS, linesOf } from '../limits';
import { type Delimited, readDelimited } from '../text/csv';
import { isBlank, isTotal } from '../text/words';
import type { Problem } from '../types';
import { type Field, fieldOf } from './fields';
import type { Cell, Source, Written } from './source';

/** How far down a header may lie, below titles and remarks. */
const HEADER_ROWS = 20;

interface Row extends GridRow {
  /** Its cells without their markup. */
  words: string[];
  /** The last line that it takes up. */
  end: number;
  /** It is drawn as a table's header. */
  isHeader?: boolean;
}

type Column = Omit<Cell, 'text'>;
type Found = Pick<Source, 'entries' | 'problems' | 'headers' | 'isSideways'> & { dismissed?: number[] };

const fieldCount = (cells: readonly string[]): number => new Set(cells.map(fieldOf).filter(Boolean)).size;
const filled = ({ words }: Row): number => words.filter(Boolean).length;
const hasNumber = (row: Row | undefined): boolean =>
  row?.words.some((word) => /^[-+−]?\d/.test(word)) === true;
const has = ({ words }: Row, ...fields: Field[]): boolean =>
  words.some((word) => fields.some((field) => fieldOf(word) === field));
const linesIn = ({ line, end }: Row): number[] =>
  Array.from({ length: end - line + 1 }, (_, at) => line + at);

function score({ rows, separator }: Delimited): number {
  const used = rows.filter((cells) => cells.length > 0);
  const labels = Math.max(0, ...used.slice(0, HEADER_ROWS).map(fieldCount));
  const split = share(used, (cells) => cells.length > 1);
  return (labels > 1 ? labels : 0) + (split > 0.5 ? split : separator === ',' ? 0.1 : 0);
}

function rowsOf(text: string): { rows: Row[]; shown: string[] } {
  const worded = (row: Omit<Row, 'words'>): Row => ({
    ...row,
    words: row.cells.map((cell) => stripMarkup(cell)),
  });
  const drawn = inCommonMarkup(text);
  const tables = hasDrawnTable(drawn)
    ? documentLayout(drawn).grids.filter(({ source }) => source === 'table')
    : [];
  if (tables.length === 0) {
    const { rows = [], separator = '' } = readDelimited(text, score) ?? {};
    return {
      rows: rows.map((cells, at) => worded({ line: at + 1, end: at + 1, cells })),
      shown: rows.map((cells) => cells.join(separator)),
    };
  }
  const rows = tables.flatMap(({ header, rows: body, span: [from, to] }) =>
    [...(header ? [{ line: from, cells: header, isHeader: true }] : []), ...body].map((row, at, all) =>
      worded({ ...row, end: Math.max(row.line, (all[at + 1]?.line ?? to + 1) - 1) }),
    ),
  );
  return { rows, shown: linesOf(text) };
}

/** One entry for each row of a spreadsheet, or for each column where the labels run down the side. */
export function readSpreadsheet(text: string): Source {
  const { rows, shown } = rowsOf(text);
  const { dismissed = [], ...found } = entriesIn(rows.filter((row) => filled(row) > 0));
  const known = new Set([...found.entries.flatMap(({ lines }) => lines), ...found.headers, ...dismissed]);
  const strays = shown.flatMap((words, at) => (known.has(at + 1) ? [] : { line: at + 1, text: words }));
  return { ...found, shown, strays };
}

function entriesIn(rows: Row[]): Found {
  const counts = rows.slice(0, HEADER_ROWS).map(({ words }) => fieldCount(words));
  const across = Math.max(0, ...counts);
  if (fieldCount(rows.map(({ words }) => words[0] ?? '')) > Math.max(2, across)) return byColumn(rows);
  const wide = share(rows, (row) => filled(row) > 1) > 0.5;
  const top = wide ? rows.findIndex((row) => filled(row) > 1) : 0;
  const headerAt = [
    rows.slice(0, HEADER_ROWS).findIndex((row) => fieldCount(row.words) > 1 && isOfBeings(row)),
    across > 1 ? counts.indexOf(across) : -1,
    rows.slice(0, 3).findIndex(({ words }) => fieldOf(words[0] ?? '') === 'name'),
    // Words above numbers are a header, in whatever language.
    wide && !hasNumber(rows[top]) && hasNumber(rows[top + 1]) ? top : -1,
  ].find((at) => at >= 0);
  return headerAt === undefined ? headerless(rows.slice(top), wide) : byRow(rows.slice(headerAt));
}

const isOfBeings = (header: Row): boolean =>
  has(header, 'health', 'hitDice', 'defence') && !hasNumber(header);

/** Where no column is called "Name", an unknown one at the left holds the names. */
function columnsUnder(header: readonly string[], noun = 'Column'): (at: number) => Column {
  const labels = header.map((label) => oneLine(label).slice(0, IMPORT_LIMITS.name));
  const nameAt = labels.some((label) => fieldOf(label) === 'name')
    ? -1
    : labels.slice(0, 2).findIndex((label) => !fieldOf(label) && !['id', '#'].includes(fold(label)));
  const firstAt = new Map(labels.map((label, at) => [label, at] as const).reverse());
  return (at) => {
    const label = labels[at] ?? '';
    const place = `${noun} ${at + 1}`;
    const column =
      label && firstAt.get(label) === at ? label : label ? `${label} (${place.toLowerCase()})` : place;
    return { column, label, role: at === nameAt ? 'name' : undefined };
  };
}

/** A row's cells, with an empty one for each further column that the header has. */
function cellsOf({ cells }: Row, header: Row, columnAt: (at: number) => Column): Cell[] {
  const length = Math.max(cells.length, header.cells.length);
  return Array.from({ length }, (_, at) => ({ ...columnAt(at), text: cells[at] ?? '' }));
}

/** The tables that lie one below another, each as its header and then its rows. */
function tablesIn(rows: Row[]): { header: Row; body: Row[] }[] {
  const tables: { header: Row; body: Row[] }[] = [];
  for (const row of rows) {
    const last = tables.at(-1);
    const isApart = row.line > (last?.body.at(-1)?.end ?? Infinity) + 1;
    const isLabels = !hasNumber(row) && fieldCount(row.words) > 1 && (isApart || has(row, 'name'));
    if (last && !row.isHeader && !isLabels) last.body.push(row);
    else tables.push({ header: row, body: [] });
  }
  return tables;
}

function byRow(rows: Row[]): Found {
  const found: Found & { dismissed: number[] } = { entries: [], problems: [], headers: [], dismissed: [] };
  /** The one creature that the table above was about. */
  let owner: Written | undefined;
  tablesIn(rows).forEach(({ header, body }, index) => {
    const isAttacks = index > 0 && !isOfBeings(header) && has(header, 'damage', 'attackBonus');
    const isBeings =
      index === 0 || isOfBeings(header) || (has(header, 'name') && fieldCount(header.words) > 1);
    if (isAttacks ? !owner : !isBeings) {
      const [from, to] = [header.line, (body.at(-1) ?? header).end];
      const message = `The table on lines ${from}–${to} was left out: it is not clear whom it is about.`;
      found.problems.push({ kind: 'row', message });
      for (const row of [header, ...body]) found.dismissed.push(...linesIn(row));
      return;
    }
    found.headers.push(...linesIn(header));
    if (isAttacks && owner) return addAttacks(owner, header, body);
    const columnAt = columnsUnder(header.words);
    for (const row of body) {
      const remark =
        filled(row) === 1 &&
        header.words.length > 2 &&
        /^(?:#|source\b|exported\b|generated\b)/i.test(row.words.join(''));
      if (remark || row.words.slice(0, 2).some(isTotal)) {
        const message = `Row ${row.line} was left out: it looks like a total or a remark.`;
        found.problems.push({ kind: 'row', message });
        found.dismissed.push(...linesIn(row));
      } else {
        found.entries.push({
          place: `Row ${row.line}`,
          cells: cellsOf(row, header, columnAt),
          lines: linesIn(row),
        });
      }
    }
    owner = body.length === 1 ? found.entries.at(-1) : undefined;
  });
  return found;
}

/** Gives a creature the table of attacks below it. The first column names them. */
function addAttacks(owner: Written, header: Row, body: Row[]): void {
  const columnAt = columnsUnder(header.words);
  for (const row of body) {
    owner.lines.push(...linesIn(row));
    cellsOf(row, header, columnAt).forEach(({ column, label, text }, at) => {
      const role =
        at === 0
          ? 'attack'
          : (['damage', 'attackBonus'].find((field) => field === fieldOf(label)) ?? 'notes');
      const cell = { column: `${column} (attacks)`, label: `${row.words[0]}, ${label}`, role };
      owner.cells.push({ ...cell, text: isBlank(text.trim()) ? '' : text });
    });
  }
}

function byColumn(all: Row[]): Found {
  const top = all.findIndex((row) => filled(row) > 1 || fieldOf(row.words[0] ?? ''));
  const rows = all.slice(Math.max(0, top));
  const rowAt = columnsUnder(
    rows.map(({ words }) => words[0] ?? ''),
    'Row',
  );
  const entries = Array.from({ length: widthOf(rows) - 1 }, (_, at) => ({
    place: `Column ${at + 2}`,
    cells: rows.map(({ cells }, row) => ({ ...rowAt(row), text: cells[at + 1] ?? '' })),
    lines: [],
  })).filter(({ cells }) => cells.some(({ text }) => text.trim()));
  return { entries, problems: [], headers: rows.flatMap(linesIn), isSideways: true };
}

/** Unlabelled numbers could be health, a page or a price, so only the name is trusted. */
function headerless(rows: Row[], wide: boolean): Found {
  const nameAt = Math.max(0, rows[0]?.words.findIndex((word) => /\p{L}/u.test(word)) ?? 0);
  const message = `There is no header row, so column ${nameAt + 1} is read as the name. The rest goes into the notes, unless you correct the columns below.`;
  const problems: Problem[] = wide ? [{ kind: 'guess', message }] : [];
  const entries = rows.map((row) => ({
    place: `Row ${row.line}`,
    cells: row.cells.map((text, at) => ({
      column: `Column ${at + 1}`,
      label: '',
      text,
      role: at === nameAt ? 'name' : 'notes',
    })),
    lines: linesIn(row),
  }));
  return { entries, problems, headers: [] };
}
