import { z } from 'zod';
import { byId, edited, itemAt, mustFind, peek } from '../../core';
import {
  type Campaign,
  count,
  type Figures,
  figuresSchema,
  id,
  optionalDiceText,
  type Row,
  rowSchema,
  type Table,
  tableSchema,
  TAKEN,
  temperSchema,
  whole,
} from '../../model';
import { placingSchema, withTablePlaced } from '../../rules/encounters';
import { fromLibrary, type Play } from '../../rules/engine';
import {
  blankRow,
  givingOf,
  mendSchema,
  mendTable,
  refuseCircle,
  rewritten,
  termsOf,
  withPoints,
  withQuietShare,
  withRangesEndToEnd,
  withRowAdded,
} from '../../rules/tables';
import { atlasOf, legOfWay } from '../../world';
import { checked, command, type CommandSpec } from '../command';
import { listCommand } from '../list-command';
import { editCountry, editWay } from './world';

const oneRow = { tableId: id, row: count };
type OneRow = { tableId: string; row: number };

function tableOf(campaign: Campaign, { tableId }: { tableId: string }): Table {
  return fromLibrary(campaign, 'tables', tableId);
}

function rowOf(campaign: Campaign, at: OneRow): Readonly<Row> {
  return peek(itemAt(tableOf(campaign, at).rows, at.row));
}

/** New text changes the creatures and tables that the row names. */
function editRow({ campaign }: Play, at: OneRow, changes: Partial<Row>): void {
  const [table, old] = [tableOf(campaign, at), rowOf(campaign, at)];
  // Once a table has changed, a look at the library would copy every other table.
  const library = peek(campaign.library);
  const row = changes.text === undefined ? old : rewritten(old, changes.text, table, library);
  table.rows[at.row] = checked(rowSchema, { ...row, ...changes });
  const tables = library.tables.map((other) => (other.id === table.id ? peek(table) : other));
  refuseCircle(tables, [table]);
}

/** A command that may move any of a table's ranges, and change its die. */
function layoutCommand<Shape extends z.ZodRawShape>(
  shape: Shape,
  verb: string,
  change: (table: Table, input: z.output<z.ZodObject<Shape>>) => Table,
): CommandSpec<Shape & { tableId: typeof id }> {
  return command<z.ZodRawShape>(
    { ...shape, tableId: id },
    (input, campaign) => `${verb} ${tableOf(campaign, input as OneRow).name}`,
    ({ campaign }, input) => {
      const table = tableOf(campaign, input as OneRow);
      Object.assign(table, checked(tableSchema, change(peek(table), input as never)));
    },
  ) as CommandSpec<never>;
}

const { creatures, tableIds, gives: _gives, takes: _takes, gear, ...rowFields } = rowSchema.shape;

function groundNamed(campaign: Campaign, on: 'way' | 'country', id: string): Figures & { name: string } {
  const atlas = atlasOf(campaign);
  return on === 'way' ? legOfWay(atlas, mustFind(atlas.ways, id, on)) : mustFind(atlas.countries, id, on);
}

export const tableCommands = {
  editRow: command(
    { ...oneRow, changes: z.object(rowFields).partial() },
    (at, campaign) => `Edit row ${at.row + 1} of ${tableOf(campaign, at).name}`,
    (play, input) => editRow(play, input, input.changes),
  ),

  /** The empty string is for none. */
  setRowAmount: command(
    { ...oneRow, side: z.enum(['gives', 'takes']), of: z.enum(TAKEN), dice: optionalDiceText },
    (at, campaign) => `Edit row ${at.row + 1} of ${tableOf(campaign, at).name}`,
    ({ campaign }, { side, of, dice, ...at }) => {
      const { gives, takes, ...row } = rowOf(campaign, at);
      const others = termsOf({ gives, takes }).filter((term) => term.side !== side || term.of !== of);
      const giving = givingOf(dice === '' ? others : [...others, { side, of, dice }]);
      tableOf(campaign, at).rows[at.row] = checked(rowSchema, { ...row, ...giving });
    },
  ),

  /** Null leaves each creature its own. */
  setRowTemper: command(
    { ...oneRow, temper: temperSchema.nullable() },
    (at, campaign) => `Edit row ${at.row + 1} of ${tableOf(campaign, at).name}`,
    ({ campaign }, { temper, ...at }) => {
      const { temper: _old, ...row } = rowOf(campaign, at);
      tableOf(campaign, at).rows[at.row] = temper ? { ...row, temper } : row;
    },
  ),

  editRowCreatures: listCommand({
    noun: 'a creature to a row',
    schema: creatures,
    owner: oneRow,
    nameOf: ({ creatureId }, { library }) => `${byId(library.creatures, creatureId)?.name} in a row`,
    get: (campaign, at) => rowOf(campaign, at).creatures,
    put: (play, items, at) => editRow(play, at, { creatures: items }),
  }),

  editRowGear: listCommand({
    noun: 'a thing to a row',
    schema: gear.unwrap(),
    owner: oneRow,
    get: (campaign, at) => rowOf(campaign, at).gear ?? [],
    put: ({ campaign }, items, at) => {
      const row: Row = rowOf(campaign, at);
      if (items.length > 0) row.gear = items;
      else delete row.gear;
    },
  }),

  editRowTables: listCommand({
    noun: 'a table to a row',
    schema: tableIds,
    owner: oneRow,
    nameOf: (tableId, campaign) => `the roll on ${tableOf(campaign, { tableId }).name}`,
    get: (campaign, at) => rowOf(campaign, at).tableIds,
    put: (play, items, at) => editRow(play, at, { tableIds: items }),
  }),

  addRow: layoutCommand({}, 'Add a row to', withRowAdded),

  /** With `closeUp`, the other ranges move to fill its place. */
  removeRow: layoutCommand(
    { row: count, closeUp: z.boolean() },
    'Delete a row of',
    (table, { row, closeUp }) => {
      const without = { ...table, rows: edited(table.rows, { verb: 'remove', at: row }) };
      return closeUp ? withRangesEndToEnd(without) : without;
    },
  ),

  setRarity: layoutCommand(
    { row: count, points: whole(1, 99) },
    'Change a rarity on',
    (table, { row, points }) => withPoints(table, row, points),
  ),

  setQuietShare: layoutCommand({ percent: whole(0, 99) }, 'Change “No encounter” on', (table, { percent }) =>
    withQuietShare(table, percent),
  ),

  mendTable: layoutCommand({ mend: mendSchema }, 'Mend', (table, { mend }) =>
    mendTable(table, mend, blankRow(0, 0)),
  ),

  putTable: command(
    { ...placingSchema.shape, on: z.enum(['way', 'country']), id },
    ({ on, id, tableId }, campaign) =>
      `Put ${tableOf(campaign, { tableId }).name} on ${groundNamed(campaign, on, id).name}`,
    (play, { on, id, ...placing }) => {
      const { campaign } = play;
      const placed = withTablePlaced(peek(campaign.library), groundNamed(campaign, on, id), placing);
      (on === 'way' ? editWay : editCountry)(play, id, figuresSchema.strip().parse(placed));
    },
  ),
};
