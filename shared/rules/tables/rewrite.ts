import { byId, peek } from '../../core';
import { findDice } from '../../core/dice';
import { asEntities } from '../../core/text';
import type { Creature, Disease, Library, Poison, Row, Table } from '../../model';
import { givingAfterEdit, givingOf, termsOf } from './gives';
import { directoryOf, readRow } from './links';
import { couldName, creatureMatcher } from './named';

// What a row's text names is stored beside the text. These keep the two in step, and leave alone whatever the GM
// has attached, changed or removed by hand.

/** `held`, with the items changed whose part in the text went from `before` to `after`. */
function inStep<Item>(held: Item[], before: Item[], after: Item[], idOf: (item: Item) => string): Item[] {
  const partOf = (items: Item[], id: string): string =>
    JSON.stringify(items.filter((item) => idOf(item) === id));
  const hasChanged = (item: Item): boolean => partOf(before, idOf(item)) !== partOf(after, idOf(item));
  return [...held.filter((item) => !hasChanged(item)), ...after.filter(hasChanged)];
}

const creatureOf = ({ creatureId }: Row['creatures'][number]): string => creatureId;

/** A row with new text, bringing the creatures and rolling on the tables that it now names. */
export function rewritten(row: Row, text: string, own: Table, library: Library): Row {
  const creaturesIn = creatureMatcher(library.creatures);
  const find = directoryOf(library.tables.map(({ name, id }) => [name, id] as const));
  const tablesIn = (words: string): string[] => {
    const { links, missing } = readRow({ source: asEntities(words) }, own.id, find);
    // An imported link leaves only its table's name in the text.
    const bare = row.tableIds.filter((id) => id === find(words));
    return [...links.filter((link) => !missing.includes(link)), ...bare];
  };
  const creatures = inStep(row.creatures, creaturesIn(row.text), creaturesIn(text), creatureOf);
  const tableIds = inStep(row.tableIds, tablesIn(row.text), tablesIn(text), (id) => id);
  const bringsMore = creatures.length + tableIds.length > row.creatures.length + row.tableIds.length;
  return {
    ...row,
    ...givingAfterEdit(row, text),
    text,
    creatures,
    tableIds,
    quiet: row.quiet && !bringsMore,
  };
}

/** How many of a creature that the GM adds to a row come: the next dice in its text, or else one. */
export function nextCountIn({ text, creatures }: Row): string {
  return findDice(text)[creatures.length]?.dice.text ?? '1';
}

export function tablesBringing(tables: readonly Table[], creatureId: string): Table[] {
  return tables.filter(({ rows }) =>
    rows.some(({ creatures }) => creatures.some((band) => band.creatureId === creatureId)),
  );
}

export function exposedTo(
  { diseases, poisons }: Library,
  { to, id }: NonNullable<Row['exposure']>,
): Disease | Poison | undefined {
  return to === 'disease' ? byId(diseases, id) : byId(poisons, id);
}

/** Has the rows that name creatures which are new to the library bring them. Call it before they are shelved. */
export function bringArrivals(library: Library, arrivals: readonly Creature[]): void {
  const creatures = peek(library.creatures);
  const fresh = arrivals.filter(({ id }) => !byId(creatures, id));
  if (fresh.length === 0) return;
  const freshIds = new Set(fresh.map(({ id }) => id));
  const mayName = couldName(fresh);
  const all = [...creatures, ...fresh];
  for (const [table, { rows }] of peek(library.tables).entries()) {
    rows.forEach(({ text, quiet, creatures: held }, at) => {
      const named = quiet || !mayName(text) ? [] : creatureMatcher(all)(text);
      if (!named.some(({ creatureId }) => freshIds.has(creatureId))) return;
      const wasNamed = creatureMatcher(creatures)(text);
      // A creature that the GM attached may stand in for the one that the library lacked.
      const hasStandIn = held.some((band) => !wasNamed.some((was) => was.creatureId === band.creatureId));
      const row = library.tables[table]?.rows[at];
      if (row && !hasStandIn) row.creatures = inStep(held, wasNamed, named, creatureOf);
    });
  }
}

/** A new edition of a table. No file holds what the GM hung on a row, so a row that reads the same keeps it. */
export function inPlaceOf(old: Table, table: Table): Table {
  const before = new Map(old.rows.map((row) => [row.text, row]));
  const rows = table.rows.map((row) => {
    const same = before.get(row.text);
    if (!same) return row;
    const creatures = same.creatures.length > 0 ? same.creatures : row.creatures;
    const tableIds = row.tableIds.length > 0 ? row.tableIds : same.tableIds;
    const giving = givingOf(termsOf((row.gives ?? row.takes) ? row : same));
    const gear = !row.gear && same.gear && { gear: same.gear };
    const { exposure, trap, temper } = same;
    return { ...row, ...giving, ...gear, ...(temper && { temper }), creatures, tableIds, exposure, trap };
  });
  return { ...table, id: old.id, rows };
}
