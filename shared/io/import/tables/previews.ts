import { byId } from '../../../core';
import type { Library, Table } from '../../../model';
import { inPlaceOf } from '../../../rules/tables';
import type { Problem, ReadTable, ReadTables } from '../types';
import { adoptTables } from './adopt';
import { mendRead } from './read-tables';

/** One source as read, with the GM's corrections so far. */
export interface Preview {
  read: ReadTables;
  /** Keys of the tables that the GM does not want. */
  leftOut: string[];
  /** Keys of those that take the place of the library's table of the same name. */
  replacing: string[];
}

/** Carries the GM's work over to a new reading of the same text. A table that now reads differently starts afresh. */
export function carriedOver(before: { asRead: ReadTables; preview: Preview }, read: ReadTables): Preview {
  const { asRead, preview } = before;
  const stillThere = (key: string): boolean => read.tables.some((table) => table.key === key);
  const mended = read.tables.reduce((all, table, index) => {
    const at = asRead.tables.findIndex(({ key }) => key === table.key);
    const own = preview.read.tables[at];
    if (!own || own === asRead.tables[at] || JSON.stringify(table) !== JSON.stringify(asRead.tables[at]))
      return all;
    return mendRead({ ...all, tables: all.tables.with(index, own) }, index, { label: '' });
  }, read);
  return { ...preview, read: mended, leftOut: preview.leftOut.filter(stillThere) };
}

/** The chosen tables as one list. Where two files use one key, each file's links stay with its own table. */
export function chosenTables(previews: readonly Preview[]): (ReadTable & { replaces: boolean })[] {
  const taken = new Set<string>();
  return previews.flatMap(({ read, leftOut, replacing }, file) => {
    const tables = read.tables.filter(({ key }) => !leftOut.includes(key));
    const clashes = new Set(tables.map(({ key }) => key).filter((key) => taken.has(key)));
    const unique = (key: string): string => (clashes.has(key) ? `${key} in file ${file + 1}` : key);
    for (const { key } of tables) taken.add(key);
    return tables.map((table) => ({
      ...table,
      key: unique(table.key),
      replaces: replacing.includes(table.key),
      rows: table.rows.map((row) => ({ ...row, links: row.links.map(unique) })),
    }));
  });
}

export interface Imported {
  tables: Table[];
  problems: Problem[];
}

/** The chosen tables as records. One that replaces a table takes its id, so legs and links still lead to it. */
export function recordsOf(previews: readonly Preview[], library: Library, newId: () => string): Imported {
  const chosen = chosenTables(previews);
  const unclaimed = new Map(library.tables.toReversed().map(({ name, id }) => [name, id]));
  const ids = chosen.map(({ name, replaces }) => {
    const id = replaces ? unclaimed.get(name) : undefined;
    if (replaces) unclaimed.delete(name);
    return id;
  });
  const { tables, problems } = adoptTables({ tables: chosen }, library, () => ids.shift() ?? newId());
  return {
    problems,
    tables: tables.map((table) => {
      const old = byId(library.tables, table.id);
      return old ? inPlaceOf(old, table) : table;
    }),
  };
}
