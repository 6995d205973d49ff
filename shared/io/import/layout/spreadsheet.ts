import { fold, readRange, readWeight, share, stripMarkup, type WrittenRange } from '../../../core/text';
import { type Delimited, readDelimited } from '../text/csv';
import { isCalled, isKnownHeader, mentions } from '../text/words';
import { couldBeTitle, type Grid, type GridRow, isRollHeader, type Layout } from './grid';
import { isListItem } from './item';

interface FilledRow extends GridRow {
  texts: string[];
  filled: number;
  /** Holds a range or a weight. */
  numeric: boolean;
  afterBlank: boolean;
}

const [LONGEST_LABEL, LONGEST_LIST_NAME] = [15, 40];

const isNumeric = (text: string): boolean => readRange(text) !== undefined || readWeight(text) !== undefined;
const isLone = (row: FilledRow): boolean => row.filled === 1 && !row.numeric;

function filledRows(sheet: Delimited): FilledRow[] {
  return sheet.rows.flatMap((cells, at) => {
    const texts = cells.map((cell) => stripMarkup(cell));
    const filled = texts.filter(Boolean).length;
    const afterBlank = sheet.rows[at - 1]?.length === 0;
    return filled === 0
      ? []
      : [{ line: at + 1, cells, texts, filled, numeric: texts.some(isNumeric), afterBlank }];
  });
}

/** The grids of a CSV file or of pasted cells. Undefined if the text is better read as a document. */
export function spreadsheetLayout(text: string, fileName: string): Layout | undefined {
  const sheet = readDelimited(text, (candidate) => score(candidate, /\.[ct]sv$/i.test(fileName)));
  if (!sheet) return undefined;
  const rows = filledRows(sheet);
  const grids = share(rows, (row) => row.numeric && row.filled > 1) > 0 ? sections(rows) : [wordsOnly(rows)];
  const shown = sheet.rows.map((cells) =>
    cells.join(sheet.separator === '\t' ? '\t' : `${sheet.separator} `),
  );
  for (const grid of grids) {
    rejoinOverflow(grid, sheet.separator);
    grid.span = [grid.span[0] || (grid.rows[0]?.line ?? 0), grid.rows.at(-1)?.line ?? 0];
  }
  return {
    grids,
    shown,
    lines: rows.map(({ line, texts }) => ({ line, text: texts.filter(Boolean).join('\t') })),
  };
}

function score(sheet: Delimited, namedAsCsv: boolean): number {
  const rows = filledRows(sheet);
  const trusted = namedAsCsv || sheet.separator === '\t';
  const numeric = share(rows, (row) => row.filled > 1 && row.numeric);
  const listed = share(rows, (row) => !row.numeric && isListItem(row.cells[0] ?? ''));
  const labelled = rows.slice(0, 10).some((row) => row.filled > 1 && row.texts.some(isKnownHeader));
  if (listed > numeric && listed > 0.4 && !labelled) return 0;
  if (numeric >= (trusted || labelled ? 0.1 : 0.4)) return 2 + numeric + Number(labelled);
  const width = rows.at(-1)?.cells.length ?? 0;
  const even = width > 1 ? share(rows, (row) => row.cells.length === width) : 0;
  if ((trusted || labelled) && (even > 0.7 || share(rows, (row) => row.filled > 1) > 0.7)) return 1 + even;
  if (labelled && namedAsCsv) return 0.75;
  return namedAsCsv && sheet.separator === ',' ? 0.5 : 0;
}

/** A line such as "# Exported: 2019-04-05", which a program leaves above its data. */
const isComment = ({ cells }: GridRow): boolean => /^(?:#|\/\/).*:/.test(cells[0] ?? '');

/** `header` is the row just above the grid, and `labels` its cells or those of an earlier one. */
function open(before: FilledRow[], header: FilledRow | undefined, labels = header?.cells): Grid {
  const above = before.filter((row) => !isComment(row));
  const lines = above.map((row) => row.cells.filter((cell) => cell.trim()).join(' '));
  const captions = (above.at(-1)?.filled ?? 0) > 1 ? above.at(-1) : undefined;
  const titleAt = (captions ? lines.slice(0, -1) : lines).findIndex(couldBeTitle);
  return {
    source: 'spreadsheet',
    title: lines[titleAt],
    captions: captions?.texts,
    lead: lines.join('\n'),
    header: labels,
    rows: [],
    anchors: [],
    span: [header?.line ?? 0, 0],
    titleLines: [above[titleAt], captions].flatMap((row) => row?.line ?? []),
  };
}

function wordsOnly(rows: FilledRow[]): Grid {
  const wide = share(rows, (row) => row.filled > 1) > 0.5;
  const labelled = rows
    .slice(0, 3)
    .findIndex((row) =>
      row.texts.some((text) => isKnownHeader(text) || (isRollHeader(text) && !text.includes(' '))),
    );
  const start = wide ? rows.findIndex((row) => row.filled > 1) : Math.max(0, labelled);
  const first = rows[start];
  // Lists that lie side by side end at different rows, and each has its name on top.
  const isRagged = rows.slice(start + 1).every((row, at) => row.filled <= (rows[start + at]?.filled ?? 0));
  const longest = isRagged && rows.at(-1)?.filled !== first?.filled ? LONGEST_LIST_NAME : LONGEST_LABEL;
  const headed =
    labelled === start || (wide && first?.texts.every((text) => text.length <= longest && !/\d/.test(text)));
  const grid = open(rows.slice(0, start), headed ? first : undefined);
  return { ...grid, rows: rows.slice(start + (headed ? 1 : 0)) };
}

/** Whether the row names the columns of the numbers below it. */
function isHeader(row: FilledRow, next: FilledRow | undefined, atStart: boolean): boolean {
  if (!next?.numeric) return false;
  const overNumber = (at: number): boolean => isNumeric(next.texts[at] ?? '');
  if (row.numeric) {
    const first = row.texts.findIndex(Boolean);
    const text = row.texts[first] ?? '';
    return (
      atStart &&
      (isCalled('result', text) || (isRollHeader(text) && overNumber(first) && !/ \p{L}{3}/u.test(text)))
    );
  }
  return row.texts.some(
    (text, at) => overNumber(at) && (isRollHeader(text) || isCalled('weight', text) || isCalled('min', text)),
  );
}

/** Where the first header is, past any title, author or date above it. -1 if the rows start at once. */
function firstHeader(rows: FilledRow[]): number {
  let numbered = 0;
  for (const [at, row] of rows.entries()) {
    const next = rows[at + 1];
    // The first row or two may be unreadable, and must not be taken for the header.
    const below = rows.slice(at + 1, at + 4).find(({ numeric }) => numeric);
    if (
      row.filled > 1 &&
      isHeader(row, below, numbered === 0) &&
      !(next && below !== next && isHeader(next, below, false))
    )
      return at;
    if (
      numbered === 0 &&
      row.filled > 1 &&
      !row.numeric &&
      next?.numeric &&
      next.cells.length <= row.cells.length + 1 &&
      rows[at + 2]?.numeric !== false
    )
      return at;
    if (row.numeric && (++numbered > 1 || readRange(row.texts[0] ?? ''))) break;
  }
  const data = rows.findIndex((row) => row.numeric && row.filled > 1);
  return rows.slice(0, data).findLastIndex((row) => row.filled > 1);
}

/** Splits a sheet wherever a new header comes, or the numbers start again after a title or an empty row. */
function sections(rows: FilledRow[]): Grid[] {
  const headerAt = firstHeader(rows);
  const start = headerAt < 0 ? rows.findIndex((row) => !isLone(row)) : headerAt;
  let grid = open(rows.slice(0, start), rows[headerAt]);
  const grids = [grid];
  let between: FilledRow[] = [];
  for (let at = headerAt < 0 ? start : start + 1, row = rows[at]; row; row = rows[++at]) {
    if (isLone(row)) {
      between.push(row);
      continue;
    }
    const apart = row.afterBlank || between.length > 0;
    const next = rows[at + 1];
    const headed =
      isHeader(row, next, false) || (apart && !row.numeric && next !== undefined && restarts(grid, next));
    const repeated = grid.header !== undefined && !row.numeric && sameLabels(row.cells, grid.header);
    if (repeated && between.length === 0 && !(next && restarts(grid, next))) continue;
    if (headed || repeated || (apart && restarts(grid, row))) {
      const lastBlank = between.findIndex((lone) => lone.afterBlank);
      const strays = between.splice(0, lastBlank < 0 ? between.length - 1 : lastBlank);
      grid.rows = grid.rows.concat(strays);
      // What stands apart above the next table's title is said of this one.
      const titleAt = between.findLastIndex((lone) => lone.afterBlank && couldBeTitle(lone.cells.join('')));
      grid.remarks = between.splice(0, titleAt);
      grids.push((grid = headed || repeated ? open(between, row) : open(between, undefined, grid.header)));
    } else for (const lone of between) grid.rows.push(lone);
    if (!headed && !repeated) grid.rows.push(row);
    between = [];
  }
  // Words in the column of rolls, after an empty row, are the text that follows the table.
  const prose = between.findIndex(
    (lone) =>
      lone.afterBlank &&
      isNumeric(stripMarkup(grid.rows[0]?.cells[lone.texts.findIndex(Boolean)]?.slice(0, 100) ?? '')),
  );
  const after = prose < 0 ? [] : between.splice(prose);
  grid.rows = grid.rows.concat(between);
  // So many lines may be a list under its title.
  if (after.length > 3) {
    const rest = after.slice(1).map(({ line, cells }) => ({ line, cells: [cells.join('')] }));
    grids.push({ ...open(after.slice(0, 1), undefined), source: 'list', rows: rest });
  } else grid.remarks = after;
  return grids;
}

const sameLabels = (cells: string[], header: string[]): boolean =>
  cells.length === header.length &&
  cells.every((cell, at) => fold(cell.slice(0, 100)) === fold(header[at]?.slice(0, 100) ?? ''));

function restarts(grid: Grid, row: FilledRow): boolean {
  const rangeAt = (from: GridRow | undefined, at: number): WrittenRange | undefined =>
    readRange(stripMarkup(from?.cells[at]?.slice(0, 100) ?? ''));
  const column = row.texts.findIndex((text) => readRange(text));
  const [first, second, now] = [grid.rows[0], grid.rows[1], row].map((from) => rangeAt(from, column));
  if (!first || !second || !now || mentions('weight', grid.header?.[column] ?? '')) return false;
  return (
    second.min > first.max &&
    now.min <= Math.max(first.min, 2) &&
    now.min < (rangeAt(grid.rows.at(-1), column)?.min ?? 0) &&
    now.min > 0
  );
}

/** In a typed file, `3,Wolves, hungry` has one cell too many: the comma belongs to the text. */
function rejoinOverflow(grid: Grid, separator: string): void {
  if (separator === '\t') return;
  const narrowest = grid.rows.reduce((least, { cells }) => Math.min(least, cells.length), Infinity);
  const numbered = grid.rows.some(({ cells }) => cells.some((cell) => isNumeric(cell.trim())));
  const width = grid.header?.length ?? Math.max(narrowest, numbered ? 2 : 1);
  for (const { cells } of grid.rows) {
    for (let at = cells.length - 1; at > 0 && cells.length > width; at--) {
      const [before = '', cell = ''] = cells.slice(at - 1, at + 1);
      const split =
        /^ +\S/.test(cell) && before.trim() !== '' && !isNumeric(before.trim()) && !isNumeric(cell.trim());
      if (split) cells.splice(at - 1, 2, before + separator + cell);
    }
  }
}
