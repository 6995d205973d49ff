import { byId, type Refusal } from '#shared/core';
import { exportTables, TABLE_FORMATS, type TableFormat } from '#shared/io/import';
import type { Row, Table } from '#shared/model';
import { currentCampaign, dispatch } from '../../store';
import { goTo, toast, type MenuItem } from '../../ui';
import { act, saveText } from '../../widgets';

export function showTable(id: string): void {
  goTo('encounters', { tab: 'tables', id });
}

export function addTable(table: Table): void {
  if (act({ type: 'shelve', tables: [table] })) showTable(table.id);
}

/** The table as it stands now, which a field's blur may have changed since the last render. */
export function latest(table: Table): Table {
  return byId(currentCampaign().library.tables, table.id) ?? table;
}

export function editTable(table: Table, changes: Partial<Table>): Refusal | undefined {
  return dispatch({ type: 'shelve', tables: [{ ...latest(table), ...changes }] });
}

export function editRow(table: Table, index: number, changes: Partial<Row>): Refusal | undefined {
  return editTable(table, {
    rows: latest(table).rows.map((row, at) => (at === index ? { ...row, ...changes } : row)),
  });
}

function save(name: string, tables: readonly Table[], format: TableFormat): void {
  const text = exportTables(tables, format, currentCampaign().library.tables);
  void saveText(`${name}.${TABLE_FORMATS[format].extension}`, text);
  if (tables.some(({ rows }) => rows.some((row) => row.creatures.length > 0 || row.exposure || row.trap)))
    toast('This format holds no creatures, exposures or traps. A pack, on the Files screen, does.');
}

export function exportItems(what: string, name: string, tables: readonly Table[]): MenuItem[] {
  return Object.entries(TABLE_FORMATS).map(([format, { label }]) => ({
    label: `${what} as ${label}`,
    onAction: () => save(name, tables, format as TableFormat),
  }));
}
