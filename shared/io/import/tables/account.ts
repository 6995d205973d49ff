import { quote, stripMarkup } from '../../../core/text';
import { type AccountColumn, accountForLines, type AccountLine } from '../account';
import { couldBeTitle, type Grid, isHeading, type Layout, type Line } from '../layout/grid';
import { readItem } from '../layout/item';
import { isPageBreak } from '../layout/numbered';
import type { Problem } from '../types';

/** What became of a grid. */
export interface Fate {
  /** As it lay in the file. */
  grid: Grid;
  name: string;
  /** The lines that open a row, and whether any table took that row. Empty if the grid gave no table. */
  rows: Map<number, boolean>;
  columns: AccountColumn[];
}

/** What each line is used for. Null marks one that is left out for a reason which has been given. */
function usesOf(lines: readonly Line[], fates: readonly Fate[]): Map<number, string | null> {
  const uses = new Map<number, string | null>();
  const pageBreaks = new Map(
    lines.filter(({ text }) => isPageBreak(text)).map(({ line, text }) => [line, text.trim()]),
  );
  // A sub-table comes after the table around it, and so claims its own lines back.
  for (const { grid, name, rows } of fates) {
    const [from, to] = grid.span;
    let use: string | null = rows.size > 0 ? `Header of ${name}` : null;
    let rowText: string | undefined;
    const texts = new Map(grid.rows.map(({ line, cells }) => [line, cells.join(' ')]));
    for (let line = from; line <= to; line++) {
      if (rows.has(line)) use = rows.get(line) ? `Row of ${name}` : null;
      rowText = texts.get(line) ?? rowText;
      const isDropped = grid.source === 'numbers' && rowText?.includes(pageBreaks.get(line) ?? '') === false;
      uses.set(line, isDropped ? null : use);
    }
    for (const { line } of grid.remarks ?? []) uses.set(line, null);
    if (rows.size === 0) continue;
    for (const line of grid.titleLines) if (!uses.get(line)) uses.set(line, `Title of ${name}`);
  }
  return uses;
}

/** A label and a number, as in "Row 4: Wolves", or a letter, as in "b) Wolves". */
const LABELLED = /^\W{0,3}(?:\p{L}{1,6} ?\d{1,3}(?:\p{Pd}\d{1,3})?|\p{Ll})[.:)] +\S/u;
const FEWEST_BARE_ROWS = 3;
const MOST_NAMED = 20;

function looksLikeRow(text: string): boolean {
  const item = readItem(text);
  const isNumbered = item !== undefined && (item.marked || item.range.min !== item.range.max);
  return isNumbered || text.split(/[|\t]/, 9).filter((cell) => cell.trim()).length > 1;
}

/** One problem for each run of unexplained lines that may have been meant as rows. */
function strayProblems(strays: readonly Line[]): Problem[] {
  const words = strays.filter(({ text }) => !isHeading(text) && stripMarkup(text) !== '');
  const runs: Line[][] = [];
  for (const each of words) {
    const run = runs.at(-1);
    if (run && each.line <= (run.at(-1)?.line ?? 0) + 1) run.push(each);
    else runs.push([each]);
  }
  const problems = runs.flatMap((lines): Problem[] => {
    const isBareList =
      lines.length >= FEWEST_BARE_ROWS &&
      lines.every(({ text }) => couldBeTitle(text) && !text.includes(':'));
    const rows = lines.filter(({ text }) => isBareList || looksLikeRow(text) || LABELLED.test(text));
    const [first] = rows;
    if (!first) return [];
    const [place, verb] =
      rows.length > 1
        ? [`Lines ${first.line}–${rows.at(-1)?.line}`, 'look like rows but were']
        : [`Line ${first.line}`, 'looks like a row but was'];
    return [
      { kind: 'row', message: `${place} of the file, ${quote(stripMarkup(first.text))}, ${verb} left out.` },
    ];
  });
  const more = problems.length - MOST_NAMED;
  return more > 0
    ? [...problems.slice(0, MOST_NAMED), { kind: 'row', message: `So were ${more} more runs of lines.` }]
    : problems;
}

/** Says what became of each line, and raises a problem for any that looks like a row and was lost. */
export function accountFor(
  { shown, lines }: Omit<Layout, 'grids'>,
  fates: readonly Fate[],
): { lines: AccountLine[]; problems: Problem[] } {
  const uses = usesOf(lines, fates);
  return {
    lines: accountForLines(shown, (line) => uses.get(line) ?? undefined),
    problems: strayProblems(lines.filter(({ line }) => !uses.has(line))),
  };
}
