import { namer } from '../../../core';
import { parseDice } from '../../../core/dice';
import { asEntities, entity, oneLine, rangeText, tidy, writeCsv } from '../../../core/text';
import type { Table } from '../../../model';
import { readRow } from '../../../rules/tables';
import { titleText } from '../layout/grid';
import { isBlank, soundsQuiet } from '../text/words';
import type { ReadRow } from '../types';
import { LINKS_PARAGRAPH } from './foundry';
import { writeGiving } from './giving';
import { GIVING_HEADER, OWN_CSV_HEADER } from './roles';

export const TABLE_FORMATS = {
  csv: { label: 'CSV', extension: 'csv' },
  markdown: { label: 'Markdown', extension: 'md' },
  foundry: { label: 'Foundry VTT', extension: 'json' },
} as const;
export type TableFormat = keyof typeof TABLE_FORMATS;

interface Written {
  name: string;
  die: string;
  rows: (ReadRow & { giving: string })[];
}

/** A file's text that `readTables` reads back the same. `library` names the tables that rows link to. */
export function exportTables(
  tables: readonly Table[],
  format: TableFormat,
  library: readonly Pick<Table, 'id' | 'name'>[] = tables,
): string {
  const names = new Map(library.map(({ id, name }) => [id, oneLine(name)]));
  // Rows of two tables with one name would run together, and links could not tell them apart.
  const freeName = namer([]);
  for (const { id, name } of tables) names.set(id, freeName(oneLine(name)));
  const written = tables.map(({ id, die, rows }) => ({
    name: names.get(id) ?? '',
    die: parseDice(die).text,
    rows: rows.map(({ min, max, text, quiet, tableIds, ...row }) => {
      const links = tableIds.flatMap((link) => names.get(link) ?? []);
      return { min, max, text: tidy(text), quiet, links, giving: writeGiving(row) };
    }),
  }));
  if (format === 'csv') return asCsv(written);
  if (format === 'markdown') return written.map(asMarkdown).join('\n');
  return `${JSON.stringify(written.length === 1 ? written.map(asFoundry)[0] : written.map(asFoundry), null, 2)}\n`;
}

function asCsv(tables: Written[]): string {
  const needsGiving = tables.some(({ rows }) => rows.some(({ giving }) => giving));
  return writeCsv([
    [...OWN_CSV_HEADER, ...(needsGiving ? [GIVING_HEADER] : [])],
    ...tables.flatMap(({ name, die, rows }) =>
      rows.map(({ min, max, text, quiet, links, giving }) => [
        name,
        die,
        min,
        max,
        text,
        quiet ? 'yes' : '',
        links.join('\n'),
        ...(needsGiving ? [giving] : []),
      ]),
    ),
  ]);
}

const allEntities = (text: string): string => text.replace(/[^]/gu, entity);
const linksCell = (names: string): string => (isBlank(names) ? allEntities(names) : asEntities(names));

function asMarkdown({ name, die, rows }: Written): string {
  // The extra columns appear only where the text alone would be read another way.
  const needsLinks = rows.some(
    ({ text, links }) =>
      links.length > 0 || readRow({ source: asEntities(text) }, name, () => '').links.length > 0,
  );
  const needsQuiet = needsLinks || rows.some(({ text, quiet }) => quiet !== soundsQuiet(text));
  const needed = [true, true, needsQuiet, needsLinks, rows.some(({ giving }) => giving)];
  const line = (cells: string[]): string => `| ${cells.filter((_, at) => needed[at]).join(' | ')} |\n`;
  const title = titleText(asEntities(name)) === name ? asEntities(name) : allEntities(name);
  return [
    `## ${title}\n\n`,
    line([die, 'Result', 'Quiet', 'Rolls on', GIVING_HEADER]),
    line(['---', '---', '---', '---', '---']),
    ...rows.map((row) =>
      line([
        rangeText(row),
        asEntities(row.text),
        row.quiet ? 'yes' : '',
        linksCell(row.links.join('\n')),
        asEntities(row.giving),
      ]),
    ),
  ].join('');
}

/** Foundry reads `text` up to version 12 and `description` from 13, so both are written. */
function asFoundry({ name, die, rows }: Written): object {
  const formula = die.replaceAll('×', '*');
  const results = rows.map(({ min, max, text, quiet, links, giving }) => {
    const shown = links.map((link) => `@RollTable[${asEntities(link)}]`).join(', ');
    const html = asEntities(text) + (shown && `${LINKS_PARAGRAPH}${shown}</p>`);
    return {
      type: 'text',
      text: html,
      description: html,
      weight: max - min + 1,
      range: [min, max],
      drawn: false,
      flags: { waybook: { quiet, links, ...(giving && { giving }) } },
    };
  });
  return {
    name,
    formula: formula.includes('/') ? `floor(${formula})` : formula,
    replacement: true,
    displayRoll: true,
    results,
    flags: { waybook: { plainName: true } },
    // Foundry migrates data with no version as if it were from before 10, and refuses any newer than itself.
    _stats: { coreVersion: '12.324' },
  };
}
