import type { Row, Table } from '../model';
import { blankRow } from '../rules/tables';

export type Line = [min: number, max: number, text: string, changes?: Partial<Row>];

export const QUIET = { quiet: true };

/** A table whose id is its name. */
export function tableOf(name: string, die: string, ...lines: Line[]): Table {
  const rows = lines.map(([min, max, text, changes]) => blankRow(min, max, { text, ...changes }));
  return { id: name, name, die, rows };
}
