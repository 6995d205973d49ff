import { namer } from '../../../core';
import { oneLine, quote } from '../../../core/text';
import { type Directory, directoryOf, type Mend, mendTable, readRow } from '../../../rules/tables';
import { type Account, accountForLines } from '../account';
import { inCommonMarkup } from '../layout/dialects';
import { documentLayout, hasDrawnTable } from '../layout/document';
import { spreadsheetLayout } from '../layout/spreadsheet';
import { IMPORT_LIMITS, linesOf, readOrRefuse, refusePast } from '../limits';
import { readJson } from '../text/json';
import { isBlank, soundsQuiet } from '../text/words';
import { readPackSource } from '../text/yaml';
import type { Problem, ReadOptions, ReadTable, ReadTables } from '../types';
import { checkTable } from './check';
import { readDieAndRanges } from './die';
import type { Draft, Found } from './draft';
import { readFoundry, takeFencedTables } from './foundry';
import { readLayout } from './from-layout';
import { readGiving } from './giving';
import { loopsAmong } from './loops';
import { OWN_CSV_HEADER } from './roles';
import { isRoll20, readRoll20 } from './roll20';

const NO_TABLE =
  'No table was found. Rows should look like “1–4 Wolves”, be cells from a spreadsheet, or be a list with one result on each line.';
const DITTO = /^(?:["”〃]|''|ditto|(?:same )?as above|同上)\.?$/i;
const MOST_PROBLEMS_PER_TABLE = 100;

/** Reads every table in a file or a paste. What it cannot read it reports; it does not throw. */
export function readTables(text: string, fileName = '', options: ReadOptions = {}): ReadTables {
  return previewTables(text, fileName, options).read;
}

/** What `readTables` gives, and what became of each line and column. */
export function previewTables(
  text: string,
  fileName: string,
  options: ReadOptions,
): { read: ReadTables; account: Account } {
  return readOrRefuse(
    text,
    (source) => {
      const { drafts, grids = [], problems = [], account } = readDrafts(source, fileName, options);
      refusePast('tables', drafts.length, 'tables');
      const read = finish(drafts, options.known ?? []);
      return { read: { tables: read.tables, problems: read.problems.concat(problems), grids }, account };
    },
    (message) => ({
      read: { tables: [], problems: [{ kind: 'file', message }], grids: [] },
      account: { lines: [], columns: [] },
    }),
  );
}

/** Applies a mend to one of the tables read, and checks that table afresh. `{ label, die }` corrects its die. */
export function mendRead(read: ReadTables, index: number, mend: Mend): ReadTables {
  const before = read.tables[index];
  if (!before) return read;
  const table = mendTable(before, mend, { links: [] });
  const added = mend.add ? table.rows.findIndex((row, at) => row !== before.rows[at]) : Infinity;
  const stands = ({ kind, table: at, mends }: Problem): boolean =>
    at !== index || (['row', 'guess', 'link'].includes(kind) && !mends?.includes(mend));
  const problems = read.problems
    .filter(stands)
    .map((problem) =>
      problem.table === index && problem.row !== undefined && problem.row >= added
        ? { ...problem, row: problem.row + 1 }
        : problem,
    )
    .concat(placed(checkTable(table), table, index))
    .sort((a, b) => (a.table ?? -1) - (b.table ?? -1));
  return { ...read, tables: read.tables.with(index, table), problems };
}

function readDrafts(text: string, fileName: string, options: ReadOptions): Found {
  const stem = (fileName.split(/[/\\]/).at(-1) ?? '').replace(/\.\w{1,8}$/, '');
  const name = oneLine(stem.replaceAll('_', ' ')) || 'Table';

  // Whatever the cells of our own CSV hold, it is still a CSV.
  const own = text.startsWith(OWN_CSV_HEADER.join());
  const data = own ? undefined : (readJson(text, fileName) ?? readPackSource(text));
  if (data !== undefined) return readFoundry(data, name);
  if (!own && isRoll20(text)) return readRoll20(text);
  const { drafts, rest } = own ? { drafts: [], rest: text } : takeFencedTables(text, name);
  const drawn = own ? text : inCommonMarkup(rest);
  const layout = (!own && hasDrawnTable(drawn) ? undefined : spreadsheetLayout(rest, fileName)) ?? {
    ...documentLayout(drawn),
    shown: linesOf(rest),
  };
  const found = readLayout(layout, drafts, name, options);
  if (rest === text) return found;
  const fenced = linesOf(text).map((line, at) => (layout.shown[at]?.trim() ? '' : line));
  const lines = [...found.account.lines, ...accountForLines(fenced, () => 'A Foundry table')];
  return { ...found, account: { ...found.account, lines: lines.sort((a, b) => a.line - b.line) } };
}

function finish(all: Draft[], known: readonly string[]): Omit<ReadTables, 'grids'> {
  const freeName = namer([]);
  const drafts = all
    .filter(({ rows }) => rows.length > 0)
    .map((draft) => ({
      ...draft,
      name: freeName(draft.name.slice(0, IMPORT_LIMITS.name).trim() || 'Table'),
    }));
  const find = directoryOf([
    ...drafts.map(({ name }) => [name, name] as const),
    ...drafts.flatMap(({ name, aliases }) => aliases.map((alias) => [alias, name] as const)),
    ...known.map((name) => [name, name] as const),
  ]);
  const tables = drafts.map((draft) => finishTable(draft, find));
  reportLoops(tables, drafts);
  const empty = all
    .filter(({ rows }) => rows.length === 0)
    .flatMap(({ name, problems }): Problem[] => [
      { kind: 'file', message: `${quote(name)} has no rows that could be read.` },
      ...problems.slice(0, MOST_PROBLEMS_PER_TABLE).map(({ kind, message }) => ({ kind, message })),
    ]);
  const problems = empty.concat(
    tables.flatMap((table, index) =>
      placed([...(drafts[index]?.problems ?? []), ...checkTable(table)], table, index),
    ),
  );
  return {
    tables,
    problems: tables.length + problems.length > 0 ? problems : [{ kind: 'file', message: NO_TABLE }],
  };
}

function reportLoops(tables: ReadTable[], drafts: Draft[]): void {
  const byName = new Map(drafts.map((draft) => [draft.name, draft]));
  const linksOf = new Map(tables.map(({ key, rows }) => [key, rows.flatMap(({ links }) => links)]));
  let count = 0;
  for (const { from, message } of loopsAmong(linksOf)) {
    refusePast('loops', ++count, 'loops among its tables');
    byName.get(from)?.problems.push({ kind: 'link', message });
  }
}

function placed(problems: Problem[], { name }: ReadTable, table: number): Problem[] {
  const shown = problems.slice(0, MOST_PROBLEMS_PER_TABLE);
  if (problems.length > shown.length)
    shown.push({ kind: 'file', message: `There are ${problems.length - shown.length} more problems.` });
  return shown.map((problem) => ({
    ...problem,
    table,
    brief: problem.message,
    message: `${name}: ${problem.message}`,
  }));
}

function finishTable(draft: Draft, find: Directory): ReadTable {
  const { name, problems, grid } = draft;
  refusePast('rows', draft.rows.length, 'rows in one table');
  const { die, rows: ranged } = readDieAndRanges(draft);
  const rows = ranged.map((source, row) => {
    const { text, links, missing, hasUnnamed } = readRow(source, name, find);
    refusePast('text', text.length, 'characters in one row');
    refusePast('links', links.length, 'links in one row');
    const quiet = source.quiet ?? (links.length === 0 && soundsQuiet(text));
    const report = (kind: Problem['kind'], what: string): void =>
      void problems.push({ kind, row, message: `Row ${row + 1} ${what}` });
    for (const target of missing)
      report(
        'link',
        `links to the table ${quote(target)}, which is missing: it is neither here nor among your tables.`,
      );
    if (text === '' && !quiet && links.length === 0) report('row', 'has no text.');
    if (hasUnnamed)
      report('row', 'holds a Foundry link with no name. Type in what it stands for after importing.');
    if (DITTO.test(text)) report('row', `only says ${quote(text)}. Copy in the row that it means.`);
    const { giving: written = '' } = source;
    refusePast('text', written.length, 'characters in one row');
    const giving = isBlank(written) ? {} : readGiving(written);
    if (!giving)
      report('row', `is kept without ${quote(written)}. Write it like “gives 2d4 rations; takes 1 hour”.`);
    return { min: source.min, max: source.max, text, quiet, links, ...giving };
  });
  return { key: name, name, die: die.text, rows, grid };
}
