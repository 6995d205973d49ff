import { byId, refuse } from '../../core';
import type { Table } from '../../model';

/** Tables that lead back to themselves, as the names along the loop, if `starts` lead to any. */
export function findCycle(tables: readonly Table[], starts = tables): string[] | undefined {
  const known = new Map(tables.map((table) => [table.id, table]));
  const cleared = new Set<string>();
  const visit = (table: Table) => ({ table, ahead: table.rows.flatMap(({ tableIds }) => tableIds) });
  for (const start of starts) {
    // An explicit path, since a long chain of tables would overflow the call stack.
    const path = cleared.has(start.id) ? [] : [visit(start)];
    const onPath = new Set([start.id]);
    for (let last; (last = path.at(-1));) {
      const id = last.ahead.pop();
      if (id === undefined) {
        cleared.add(last.table.id);
        onPath.delete(last.table.id);
        path.pop();
        continue;
      }
      const next = known.get(id);
      if (!next || cleared.has(id)) continue;
      if (onPath.has(id)) {
        return [
          ...path.slice(path.findIndex(({ table }) => table === next)).map(({ table }) => table.name),
          next.name,
        ];
      }
      onPath.add(id);
      path.push(visit(next));
    }
  }
  return undefined;
}

/** Why these tables cannot be kept together, if `starts` lead round in a circle. */
export function describeCircle(tables: readonly Table[], starts: readonly Table[]): string | undefined {
  const cycle = starts.length > 0 ? findCycle(tables, starts) : undefined;
  return cycle && `Tables cannot roll on each other in a circle: ${cycle.join(' → ')}.`;
}

export function refuseCircle(tables: readonly Table[], edited: readonly Pick<Table, 'id'>[]): void {
  const starts = edited.flatMap(({ id }) => byId(tables, id) ?? []);
  const circle = describeCircle(tables, starts);
  if (circle) refuse(circle);
}
