import type { Table } from '../../model';

/** A new edition of a table. No file holds what the GM hung on a row, so a row that reads the same keeps it. */
export function inPlaceOf(old: Table, table: Table): Table {
  const before = new Map(old.rows.map((row) => [row.text, row]));
  const rows = table.rows.map((row) => {
    const same = before.get(row.text);
    if (!same) return row;
    const creatures = same.creatures.length > 0 ? same.creatures : row.creatures;
    const tableIds = row.tableIds.length > 0 ? row.tableIds : same.tableIds;
    return { ...row, creatures, tableIds, exposure: same.exposure, trap: same.trap };
  });
  return { ...table, id: old.id, rows };
}
