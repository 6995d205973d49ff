import { z } from 'zod';
import { byId, copyName, HOUR, mustFind, peek, plain, refuse } from '../../core';
import {
  type Campaign,
  creatureSchema,
  id,
  type Library,
  librarySchema,
  type Shelf,
  SHELVES,
} from '../../model';
import type { Play } from '../../rules/engine';
import { kindOfFoe } from '../../rules/party';
import { blankCreature, blankTable } from '../../rules/tables';
import { checked, command } from '../command';
import { listCommand } from '../list-command';
import { requireRecords } from '../references';
import { reportEdit, shelve } from './library';

export type RecordOn<On extends Shelf> = Library[On][number];

const BLANKS = {
  tables: blankTable('', 'New table'),
  creatures: blankCreature('', 'New creature'),
  diseases: {
    id: '',
    name: 'New disease',
    description: '',
    dc: 12,
    resistible: true,
    immunity: 'advantage',
    incubation: '',
    contagious: false,
    medicineBonus: 2,
  },
  poisons: {
    id: '',
    name: 'New poison',
    description: '',
    dc: 12,
    damage: '1d4',
    extraDamage: '1d6',
    conditionId: 'poisoned',
    delay: 0,
    duration: HOUR,
  },
  conditions: { id: '', name: 'New condition', description: '', effects: [] },
} satisfies { [On in Shelf]?: RecordOn<On> };
export type ShelfWithBlank = keyof typeof BLANKS;

const oneRecord = { shelf: z.enum(SHELVES), id };

function recordOf({ library }: Campaign, { shelf, id }: { shelf: Shelf; id: string }): RecordOn<Shelf> {
  return mustFind<RecordOn<Shelf>>(library[shelf], id, 'record');
}

function add(play: Play, shelf: Shelf, record: RecordOn<Shelf>): void {
  if (byId<RecordOn<Shelf>>(peek(play.campaign.library[shelf]), record.id))
    refuse('Two records have the same id.', 'invalid');
  shelve(play, { [shelf]: [plain(record)] });
}

export const recordCommands = {
  addRecord: command(
    { shelf: z.enum(SHELVES).exclude(['climates']), id },
    ({ shelf }) => `Add a ${shelf.slice(0, -1)}`,
    (play, { shelf, id }) => add(play, shelf, { ...BLANKS[shelf], id }),
  ),

  duplicateRecord: command(
    { ...oneRecord, copyId: id },
    (input, campaign) => `Duplicate ${recordOf(campaign, input).name}`,
    (play, input) => {
      const record = peek(recordOf(play.campaign, input));
      add(play, input.shelf, { ...record, id: input.copyId, name: copyName(record.name) });
    },
  ),

  /** A table's rows have commands of their own. */
  editRecord: command(
    { ...oneRecord, changes: z.record(z.string(), z.unknown()) },
    (input, campaign) =>
      `${'die' in input.changes ? 'Change the die of' : 'Edit'} ${recordOf(campaign, input).name}`,
    (play, input) => {
      const {
        id: _id,
        rows: _rows,
        ...fields
      }: z.ZodRawShape = librarySchema.shape[input.shelf].element.shape;
      const schema = z.strictObject(fields).partial();
      const changes = checked(schema, input.changes);
      requireRecords(schema, changes, peek(play.campaign.library));
      reportEdit(play, input.shelf, Object.assign(recordOf(play.campaign, input), changes));
    },
  ),

  editCreatureAttacks: listCommand({
    noun: 'an attack',
    schema: creatureSchema.shape.attacks,
    owner: { id },
    get: ({ library }, { id }) => mustFind(library.creatures, id, 'creature').attacks,
    put: ({ campaign }, attacks, { id }) => {
      mustFind(campaign.library.creatures, id, 'creature').attacks = attacks;
    },
  }),

  /** Keeps a copy of a foe in the library. */
  keepFoe: command({ id, copyId: id }, 'Keep a creature in the library', (play, { id, copyId }) => {
    const foe = plain(mustFind(play.campaign.scene.foes, id, 'creature'));
    add(play, 'creatures', creatureSchema.strip().parse({ ...foe, id: copyId, name: kindOfFoe(foe) }));
  }),
};
