import { z } from 'zod';
import { byId, copyName, HOUR, mustFind, peek, plain, refuse } from '../../core';
import { creatureSchema, id, librarySchema, recordNoun, type Shelf, SHELVES } from '../../model';
import { fromLibrary, type Play, type RecordOn } from '../../rules/engine';
import { blankCreature, blankTable } from '../../rules/tables';
import { PLAIN_FIGURES } from '../../world';
import { checked, command } from '../command';
import { listCommand } from '../list-command';
import { requireRecords } from '../references';
import { reportEdit, shelve } from './library';
import { editCountry } from './world';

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
  countries: {
    id: '',
    name: 'New country',
    terrain: 'open',
    footPace: 25,
    navigationDc: 8,
    impassable: false,
    ...PLAIN_FIGURES,
  },
} satisfies { [On in Shelf]?: RecordOn<On> };
export type ShelfWithBlank = keyof typeof BLANKS;

const oneRecord = { shelf: z.enum(SHELVES), id };

function add(play: Play, shelf: Shelf, record: RecordOn<Shelf>): void {
  if (byId<RecordOn<Shelf>>(peek(play.campaign.library[shelf]), record.id))
    refuse('Two records have the same id.', 'invalid');
  shelve(play, { [shelf]: [plain(record)] });
}

export const recordCommands = {
  addRecord: command(
    { shelf: z.enum(SHELVES).exclude(['climates']), id },
    ({ shelf }) => `Add a ${recordNoun(shelf)}`,
    (play, { shelf, id }) => add(play, shelf, { ...BLANKS[shelf], id }),
  ),

  duplicateRecord: command(
    { ...oneRecord, copyId: id },
    (input, campaign) => `Duplicate ${fromLibrary(campaign, input.shelf, input.id).name}`,
    (play, input) => {
      const record = peek(fromLibrary(play.campaign, input.shelf, input.id));
      add(play, input.shelf, { ...record, id: input.copyId, name: copyName(record.name) });
    },
  ),

  /** A table's rows have commands of their own. */
  editRecord: command(
    { ...oneRecord, changes: z.record(z.string(), z.unknown()) },
    (input, campaign) =>
      `${'die' in input.changes ? 'Change the die of' : 'Edit'} ${fromLibrary(campaign, input.shelf, input.id).name}`,
    (play, input) => {
      const { shape }: z.ZodObject = librarySchema.shape[input.shelf].element;
      const { id: _id, rows: _rows, ...fields } = shape;
      const schema = z.strictObject(fields).partial();
      const changes = checked(schema, input.changes);
      requireRecords(schema, changes, peek(play.campaign.library));
      if (input.shelf === 'countries') editCountry(play, input.id, changes);
      else
        reportEdit(
          play,
          input.shelf,
          Object.assign(fromLibrary(play.campaign, input.shelf, input.id), changes),
        );
    },
  ),

  editCreatureAttacks: listCommand({
    noun: 'an attack',
    schema: creatureSchema.shape.attacks,
    owner: { id },
    get: (campaign, { id }) => fromLibrary(campaign, 'creatures', id).attacks,
    put: ({ campaign }, attacks, { id }) => {
      fromLibrary(campaign, 'creatures', id).attacks = attacks;
    },
  }),

  /** Keeps a copy of a foe in the library. */
  keepFoe: command({ id, copyId: id }, 'Keep a creature in the library', (play, { id, copyId }) => {
    const foe = plain(mustFind(play.campaign.scene.foes, id, 'creature'));
    add(play, 'creatures', creatureSchema.strip().parse({ ...foe, id: copyId, name: foe.kind }));
  }),
};
