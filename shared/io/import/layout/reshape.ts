import { type Range, readRange, share, stripMarkup } from '../../../core/text';
import { refusePast } from '../limits';
import { isBlank } from '../text/words';
import { dieIn, type Grid, type GridRow, isRollHeader } from './grid';
import { withOneDie } from './two-dice';

/** A paste can lose its line breaks: "1. Wolves 2. Bears 3. Boar". */
export function splitRunOn(row: GridRow, at: number, rows: GridRow[]): GridRow[] {
  const [roll = '', text = ''] = row.cells;
  const parts = text.split(/ (\d{1,3}(?:[-–]\d{1,3})?)[.):] /);
  const rolls = [
    roll,
    ...parts.filter((_, index) => index % 2 === 1),
    ...(rows[at + 1]?.cells.slice(0, 1) ?? []),
  ];
  const ranges = rolls.map((written) => readRange(written));
  const inStep = ranges.slice(1).every((range, index) => range?.min === (ranges[index]?.max ?? NaN) + 1);
  if (parts.length === 1 || !inStep || ranges.length < 3) return [row];
  return parts
    .filter((_, index) => index % 2 === 0)
    .map((part, index) => ({
      line: row.line,
      cells: [rolls[index] ?? '', part.replace(/[,;]$/, '')],
    }));
}

/** Cuts each line where the right-hand number that is due comes. Only the last lines may lack their right half. */
function halves(rows: GridRow[], first: number, fewest: number): GridRow[] | undefined {
  let next = first;
  const cut = rows.map(({ line, cells: [roll = '', text = ''] }) => {
    const found = [...text.matchAll(/\s(\d{1,3}(?:\p{Pd}\d{1,3})?)[.):]?\s(?=\S)/gu)].find(
      ([, written = '']) => (readRange(written)?.min || 100) === next,
    );
    next = (readRange(found?.[1] ?? '')?.max ?? NaN) + 1;
    const right = found ? [found[1] ?? '', text.slice(found.index + found[0].length)] : [];
    return { line, cells: [roll, text.slice(0, found?.index), ...right] };
  });
  return cut.filter(({ cells }) => cells.length > 2).length >= fewest ? cut : undefined;
}

/** A table printed in two halves is copied across both: "1 Wolf 4 Elk", "2 Bear 5 Owl", "3 Boar 6 Bat". */
export function unfoldHalves(rows: GridRow[]): GridRow[] {
  const next = (readRange(rows.at(-1)?.cells[0] ?? '')?.max ?? NaN) + 1;
  const cut = halves(rows, next, Math.max(2, rows.length - 1));
  if (!cut) return rows;
  return [0, 2]
    .flatMap((from) => cut.map(({ line, cells }) => ({ line, cells: cells.slice(from, from + 2) })))
    .filter(({ cells }) => cells.length > 0);
}

/** Parts numbered lines into the columns that the line above names: "d6 Day d8 Night", or labels set wide apart. */
function underLabels(grid: Grid): Grid {
  if (grid.source !== 'numbers' || grid.rows.some(({ cells }) => cells.length !== 2)) return grid;
  const above = grid.lead.split('\n').at(-1)?.trim().slice(0, 200) ?? '';
  const title = grid.title?.trim() === above ? undefined : grid.title;
  const [, ...pair] = /^(\d?d\d+) (.+) (\d?d\d+) (.+)$/i.exec(above) ?? [];
  const cut = pair.length > 0 && halves(grid.rows, dieIn(pair[2] ?? '')?.min ?? 1, 2);
  if (cut) return { ...grid, source: 'table', title, header: pair, rows: cut };
  const header = above.split(/ {2,}/);
  if (header.length < 3 || !isRollHeader(header[0] ?? '')) return grid;
  const rows = grid.rows.map(({ line, cells }) => ({
    line,
    cells: cells.flatMap((cell) => cell.split(/ {2,}/)),
  }));
  const fits = rows.every(({ cells }) => cells.length === header.length);
  return fits ? { ...grid, source: 'table', title, header, rows } : grid;
}

const CHANCE = String.raw`\d{1,3}(?:[.,]\d{1,2})? ?%|\d{1,3}[- ]in[- ]\d{1,3}|(?:very |un)?(?:common|rare)`;
const CHANCE_FIRST = new RegExp(
  String.raw`^\s{0,4}(?<chance>${CHANCE})(?:(?<!\p{L}) | ?[:–—-] )(?<text>.+)$`,
  'iu',
);
const CHANCE_LAST = new RegExp(String.raw`^(?<text>.+?)[ :(–—-]{1,3}(?<chance>${CHANCE})\)?\s{0,4}$`, 'iu');

/** Gives "30% Wolves", "2 in 6: Wolves" and "Wolves (rare)" a column for the chance, where every row has one. */
function withChances(grid: Grid): Grid {
  const rows: GridRow[] = [];
  for (const { line, cells } of grid.rows) {
    // "1 in 6: Bear" and "2 in 6: Wolves" pass for rows 1 and 2.
    const whole = grid.source === 'numbers' && cells[1]?.startsWith('in ') ? [cells.join(' ')] : cells;
    const [cell = ''] = whole;
    const { chance, text } = (CHANCE_FIRST.exec(cell) ?? CHANCE_LAST.exec(cell))?.groups ?? {};
    if (whole.length > 1 || !chance || !text) return grid;
    rows.push({ line, cells: [chance, text] });
  }
  return { ...grid, source: grid.source === 'numbers' ? 'list' : grid.source, header: undefined, rows };
}

/** A long list is often set in several unlabelled columns to save room. The die in its title tells. */
function flattened(grid: Grid): Grid {
  const sides = dieIn(stripMarkup(grid.title ?? ''))?.max;
  if (!sides || grid.header?.some((cell) => cell.trim())) return grid;
  const rows = grid.rows.flatMap(({ line, cells }) =>
    cells.filter((cell) => cell.trim()).map((cell) => ({ line, cells: [cell] })),
  );
  const fits =
    rows.length === sides &&
    rows.length > grid.rows.length &&
    !rows.some(({ cells }) => readRange(stripMarkup(cells.join())));
  return fits ? { ...grid, header: undefined, rows } : grid;
}

const rangesAcross = ({ cells }: GridRow): (Range | undefined)[] =>
  cells
    .slice(1)
    .map((cell) => stripMarkup(cell))
    .filter((text) => !isBlank(text))
    .map((text) => readRange(text));

/** The highest face, if a row is a label and then ranges that lie end to end from 1. */
function topOfDie(row: GridRow): number | undefined {
  const ranges = rangesAcross(row);
  const inStep = ranges.every((range, at) => range && (range.min || 100) === (ranges[at - 1]?.max ?? 0) + 1);
  const last = ranges.at(-1);
  return inStep && last && !readRange(stripMarkup(row.cells[0] ?? '')) ? last.max || 100 : undefined;
}

/** Stands up a table whose results run along the top, with a whole die in each row: "Winter | 1–2 | 3–5 | 6". */
function withRowsAsColumns(grid: Grid): Grid {
  const [, ...results] = grid.header ?? [];
  const [first, second] = grid.rows;
  const top = first && second && topOfDie(first);
  if (
    !top ||
    !grid.rows.every((row) => topOfDie(row) === top) ||
    !grid.rows.some((row) => rangesAcross(row).length > 1)
  )
    return grid;
  refusePast('columns', grid.rows.length, 'columns');
  const { line } = first;
  const column = (at: number): string[] => grid.rows.map(({ cells }) => cells[at] ?? '');
  const rows = results.map((result, at) => ({ line, cells: [result, ...column(at + 1)] }));
  return { ...grid, header: ['Result', ...column(0)], rows };
}

/** Stands up a table whose rolls run along the top. */
function upright(grid: Grid): Grid {
  const [top = [], ...below] = [
    ...(grid.header ? [grid.header] : []),
    ...grid.rows.map(({ cells }) => cells),
  ];
  const labelled = isRollHeader(stripMarkup(top[0] ?? ''));
  const ranges = top.slice(Number(labelled)).map((cell) => readRange(stripMarkup(cell)));
  const rising =
    ranges.length > 2 &&
    ranges.every((range, at) => range && (at === 0 || range.min === (ranges[at - 1]?.max ?? NaN) + 1));
  if (
    !rising ||
    share(below, (cells) => cells.length > 1 && !cells.some((cell) => readRange(stripMarkup(cell)))) < 1
  )
    return grid;
  const line = grid.rows[0]?.line ?? 1;
  const rows = top.map((cell, at) => ({ line, cells: [cell, ...below.map((cells) => cells[at] ?? '')] }));
  return { ...grid, header: labelled ? rows.shift()?.cells : undefined, rows };
}

const RESHAPINGS = [underLabels, flattened, withChances, withRowsAsColumns, upright, withOneDie];

/** Brings the rarer layouts into rows and columns. */
export const reshape = (grid: Grid): Grid => RESHAPINGS.reduce((shaped, step) => step(shaped), grid);
