import { extent, oneLine, quote, rangeText, stripMarkup } from '../../../core/text';
import { type Grid, type Layout, titleText } from '../layout/grid';
import { reshape } from '../layout/reshape';
import { refusePast, Unreadable } from '../limits';
import type { GridPreview, Problem, ReadOptions } from '../types';
import { accountFor, type Fate } from './account';
import { isForRolling, mayBeMissed, needsWarning } from './choose';
import { columnsOf } from './columns';
import type { Draft, DraftRow, Found } from './draft';
import { gridDrafts } from './from-grid';
import { guessRoles } from './roles';

const EVEN_CHANCES = 'No rolls or weights were found, so each line is a row and all are equally likely.';
const BULLETS_AS_TABLE = 'These bullets were set in below a row, so that row rolls for one of them.';
const SAMPLES = 4;
const MOST_NAMED = 10;

/** Adds the tables in a layout's grids to `drafts`, which holds any that the file gave in another way. */
export function readLayout(layout: Layout, drafts: Draft[], fileName: string, options: ReadOptions): Found {
  refusePast('tables', layout.grids.length, 'tables and lists');
  if (drafts.length === 0 && layout.grids.length > 0 && layout.grids.every(({ rows }) => rows.length === 0))
    throw new Unreadable('This table has a header but no rows.');
  const guesses = layout.grids
    .filter(({ rows }) => rows.length > 0)
    .map((asFound) => {
      const grid = reshape(asFound);
      const columns = columnsOf(grid);
      const roles = guessRoles(columns, grid);
      return { asFound, grid, columns, roles, sure: isForRolling(grid, columns, roles) };
    });
  // A doubtful list or table is taken only when the file has nothing better.
  const choosy = drafts.length > 0 || guesses.some(({ sure }) => sure);
  const [fates, missed]: [Fate[], string[]] = [[], []];
  const grids = guesses.map(({ asFound, grid, columns, roles: guessed, sure }, index): GridPreview => {
    const parent = rowAbove(grid, drafts);
    const isWanted = !choosy || sure || parent || leadsToTables(grid, guesses);
    const chosen = options.roles?.[index];
    const roles = chosen ?? guessed.map((role) => (!isWanted && role === 'result' ? 'ignore' : role));
    const { drafts: own, ...used } = gridDrafts(grid, columns, roles, fileName);
    const [first] = own;
    if (first && parent) setBelow(parent, first, grid, index);
    else if (!sure && !chosen && !roles.includes('weight') && needsWarning(grid, columns))
      first?.problems.push({ kind: 'guess', message: EVEN_CHANCES });
    for (const draft of own) addOrContinue(drafts, { ...draft, grid: index }, grid.title === undefined);
    refusePast('tables', drafts.length, 'tables');
    const name = titleText(grid.title ?? grid.heading ?? '') || fileName;
    fates.push({ ...used, grid: asFound, name: first && own.length === 1 ? first.name : name });
    if (!first && !chosen && mayBeMissed(grid)) missed.push(`${quote(name)} at line ${grid.rows[0]?.line}`);
    return {
      name,
      rowCount: grid.rows.length,
      skipped: !first,
      columns: columns.map(({ at, header, texts }) => ({
        header,
        samples: texts.slice(0, SAMPLES),
        role: roles[at] ?? 'ignore',
      })),
    };
  });
  const { lines, problems } = accountFor(layout, fates);
  const columns = fates
    .filter(({ grid }) => grid.source === 'table' || grid.source === 'spreadsheet')
    .flatMap((fate, _, all) =>
      fate.columns.map((column) =>
        all.length > 1 ? { ...column, name: `${fate.name}: ${column.name}` } : column,
      ),
    );
  if (missed.length > 0) problems.unshift(passedOver(missed));
  return { drafts, grids, problems, account: { lines, columns } };
}

/** Whether a list's items have sub-lists that are plainly made to be rolled on. */
function leadsToTables({ span: [from, to] }: Grid, all: { grid: Grid; sure: boolean }[]): boolean {
  return all.some(({ grid: { parent = -1 }, sure }) => sure && from <= parent && parent <= to);
}

interface Parent {
  table: string;
  row: DraftRow;
}

/** The row that a sub-list is set in below. HTML may have many rows on a line, so its text tells which. */
function rowAbove({ parent, title = '' }: Grid, drafts: Draft[]): Parent | undefined {
  for (const { name, rows } of parent === undefined ? [] : drafts) {
    const onLine = rows.filter(({ line }) => line === parent);
    const row = onLine.find(({ source }) => onLine.length === 1 || source.startsWith(title.trim()));
    if (row) return { table: name, row };
  }
  return undefined;
}

/** Left in the row's text, the die of its sub-table would be rolled a second time. */
const CALL_FOR_DIE = /(?:[ ,.:—–-]{1,3}roll (?:an? )?1?d\d+|[ :]{1,2}\((?:roll )?1?d\d+\))?:?$/i;

/** Makes a sub-list's table the one that the row above it rolls on. */
function setBelow({ table, row }: Parent, draft: Draft, grid: Grid, index: number): void {
  row.source = row.source.replace(CALL_FOR_DIE, '');
  row.subTable = `sub-list ${index}`;
  draft.name = `${table} / ${oneLine(stripMarkup(row.source)).slice(0, 60) || rangeText(row)}`;
  draft.aliases = [row.subTable];
  if (grid.source === 'list') draft.problems.push({ kind: 'guess', message: BULLETS_AS_TABLE });
}

function passedOver(places: string[]): Problem {
  const more = places.length > MOST_NAMED ? ` and ${places.length - MOST_NAMED} more` : '';
  return {
    kind: 'file',
    message: `Left out, as nothing shows how to roll on them: ${places.slice(0, MOST_NAMED).join(', ')}${more}. To bring one in, give one of its columns the role Result.`,
  };
}

/** A long table is often printed in two halves, side by side or across a page break. */
function addOrContinue(drafts: Draft[], draft: Draft, untitled: boolean): void {
  const last = drafts.at(-1);
  const alike =
    last &&
    (last.name === draft.name || (untitled && last.grid !== draft.grid)) &&
    (!draft.die || draft.die.text === last.die?.text);
  if (
    !alike ||
    draft.rows.length === 0 ||
    extent(draft.rows.slice(0, 1)).min <= extent(last.rows.slice(-2)).max ||
    last.rows.length === 0
  ) {
    drafts.push(draft);
    return;
  }
  for (const problem of draft.problems) {
    last.problems.push(
      problem.row === undefined ? problem : { ...problem, row: problem.row + last.rows.length },
    );
  }
  for (const row of draft.rows) last.rows.push(row);
  last.aliases = last.aliases.concat(draft.aliases);
}
