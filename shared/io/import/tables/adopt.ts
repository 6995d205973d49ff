import type { Creature, Row, Table } from '../../../model';
import { blankRow, creatureMatcher, directoryOf } from '../../../rules/tables';
import type { Problem, ReadTable } from '../types';
import { loopsAmong } from './loops';

interface Shelves {
  tables: readonly Pick<Table, 'id' | 'name'>[];
  creatures?: readonly Pick<Creature, 'id' | 'name'>[];
}

/**
 * Turns the tables that the GM chose to keep into records. Links become ids, of these tables first and then of the
 * library's; one that leads nowhere or closes a loop is dropped and reported. Rows bring the creatures that they name.
 */
export function adoptTables(
  read: { tables: readonly ReadTable[] },
  library: Shelves,
  newId: () => string,
): { tables: Table[]; problems: Problem[] } {
  const adopted = read.tables.map((table) => ({ table, id: newId() }));
  const idOf = directoryOf([
    ...adopted.map(({ table, id }) => [table.key, id] as const),
    ...library.tables.map(({ name, id }) => [name, id] as const),
  ]);
  const keyOf = new Map(adopted.map(({ table, id }) => [id, table.key]));
  const keysOf = ({ rows }: ReadTable): string[] =>
    rows.flatMap(({ links }) => links.flatMap((link) => keyOf.get(idOf(link) ?? '') ?? []));
  const loops = [...loopsAmong(new Map(read.tables.map((table) => [table.key, keysOf(table)])))];
  const cut = new Set(loops.map(({ from, to }) => `${from}\n${to}`));
  const problems = loops.map(({ message }): Problem => ({ kind: 'link', message }));
  const creaturesIn = creatureMatcher(library.creatures ?? []);

  const tables = adopted.map(({ table, id }, index): Table => {
    const rows = table.rows.map(({ min, max, text, quiet, links, ...giving }, row): Row => {
      const ids = links.flatMap((link) => {
        const target = idOf(link);
        if (target !== undefined) return cut.has(`${table.key}\n${keyOf.get(target)}`) ? [] : [target];
        problems.push({
          kind: 'link',
          table: index,
          row,
          message: `${table.name}: Row ${row + 1} is kept without its link to the missing table “${link}”.`,
        });
        return [];
      });
      return blankRow(min, max, {
        ...giving,
        text,
        quiet,
        tableIds: ids,
        creatures: quiet ? [] : creaturesIn(text),
      });
    });
    return { id, name: table.name, die: table.die, rows };
  });
  return { tables, problems };
}
