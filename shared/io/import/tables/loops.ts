import { blankRow, findCycle } from '../../../rules/tables';

export interface Loop {
  from: string;
  to: string;
  message: string;
}

const LONGEST_NAMED_LOOP = 8;

/** The links that close a loop, given each table's links by its key. Without them no table leads back to itself. */
export function* loopsAmong(linksOf: ReadonlyMap<string, readonly string[]>): Generator<Loop> {
  const rows = new Map(
    [...linksOf].map(([key, links]) => [key, blankRow(1, 1, { tableIds: [...new Set(links)] })]),
  );
  const tables = [...rows].map(([key, row]) => ({ id: key, name: key, die: '1', rows: [row] }));
  for (let names = findCycle(tables); names; names = findCycle(tables)) {
    const [from = '', to = ''] = names.slice(-2);
    const route =
      names.length > LONGEST_NAMED_LOOP + 1 ? [...names.slice(0, LONGEST_NAMED_LOOP), '…', to] : names;
    const message = `These tables would roll on each other for ever: ${route.join(' → ')}. The link from “${from}” to “${to}” is not kept.`;
    yield { from, to, message };
    const row = rows.get(from);
    if (row) row.tableIds = row.tableIds.filter((link) => link !== to);
  }
}
