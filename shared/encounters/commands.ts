import { z } from 'zod';
import { forgetCharmers } from '../ailments/conditions';
import { command, plain } from '../engine/command';
import { mustFind, peek, removeWhere } from '../engine/lookup';
import { ask, openPrompt, promptId, takePrompt } from '../engine/prompts';
import { refuse } from '../engine/refusal';
import { carryOn, holdClock, type Turn } from '../engine/turn';
import { creatureSchema, type Encounter, foeSchema, type Table } from '../model';
import { count, id, listOf, prose, whole } from '../model/fields';
import { placeTrap } from '../perception/traps';
import { encounterPrompt, reportEncounter } from './checks';
import { addFoes, MOST_FOES, startFight } from './fight';
import { fightCommands } from './fight-commands';
import { type Band, bandsOf, describeBands, meet } from './meet';
import { comeIntoView } from './names';
import { rewritten } from './rewrite';
import { pickEncounter, rollEncounter } from './roll';

/** Real totals, in the order that the dice are called for: the table's die first. The app rolls the rest. */
const totals = listOf(z.int(), 100).optional();
const bandsSchema = listOf(z.strictObject({ creature: creatureSchema, count: whole(1, MOST_FOES) }), 50);
const hidden = z.boolean().default(false);

function replaceEncounter(
  turn: Turn,
  answer: { promptId?: string },
  roll: (table: Table) => Encounter,
): void {
  const prompt = openPrompt(turn.campaign, 'encounter', answer);
  const table = mustFind(turn.campaign.library.tables, prompt.encounter.tableId, 'table');
  prompt.encounter = encounterPrompt(turn, roll(table)).encounter;
}

function rollAndReport(
  turn: Turn,
  heading: 'Rolled' | 'Rerolled',
  table: Table,
  typed?: number[],
): Encounter {
  const [encounter, roll] = rollEncounter(turn, table, typed);
  reportEncounter(turn, heading, encounter, roll);
  return encounter;
}

function bringIn(turn: Turn, bands: Band[], unseen: boolean): void {
  for (const band of bands) addFoes(turn, band, unseen);
  if (bands.length > 0)
    turn.journal?.add('encounter', `The party meets ${describeBands(bands)}`, { secret: unseen });
}

export const encounterCommands = {
  ...fightCommands,

  /** Changes a row's text, and with it the creatures and tables that the text names. */
  rewriteRow: command(
    { tableId: id, row: count, text: prose },
    ({ tableId }, { library }) => `Edit ${mustFind(library.tables, tableId, 'table').name}`,
    ({ campaign: { library } }, { tableId, row, text }) => {
      const table = mustFind(library.tables, tableId, 'table');
      const old = peek(table.rows[row]) ?? refuse('That row has gone.', 'missing');
      table.rows[row] = rewritten(old, text, table, peek(library));
    },
  ),

  /** Rolls a table by hand, and offers the result as an encounter. */
  rollTable: command({ tableId: id, totals }, 'Roll on a table', (turn, { tableId, totals }) => {
    const table = mustFind(turn.campaign.library.tables, tableId, 'table');
    ask(turn, encounterPrompt(turn, rollAndReport(turn, 'Rolled', table, totals)), 'first');
  }),

  rerollEncounter: command({ promptId, totals }, 'Reroll the encounter', (turn, { totals, ...answer }) =>
    replaceEncounter(turn, answer, (table) => rollAndReport(turn, 'Rerolled', table, totals)),
  ),

  pickEncounter: command(
    { promptId, row: count, totals },
    'Pick another encounter',
    (turn, { row, totals, ...answer }) =>
      replaceEncounter(turn, answer, (table) => {
        const encounter = pickEncounter(
          turn,
          table,
          table.rows[row] ?? refuse('That row has gone.', 'missing'),
          totals,
        );
        reportEncounter(turn, 'Picked', encounter);
        return encounter;
      }),
  ),

  dismissEncounter: command({ promptId }, 'Dismiss the encounter', (turn, answer) => {
    takePrompt(turn.campaign, 'encounter', answer);
    turn.journal?.add('encounter', 'The GM sets the encounter aside', {
      event: { type: 'dismissal' },
      secret: true,
      quiet: true,
    });
    carryOn(turn);
  }),

  /** The clock stays stopped for the GM to play the scene, if there is one. */
  acceptEncounter: command(
    {
      promptId,
      /** In place of the creatures that the row brings. */
      bands: bandsSchema.optional(),
      /** Opens the tracker. Left out, it opens when there are creatures. */
      track: z.boolean().optional(),
      /** The creatures start out unknown to the players. */
      hidden,
      /** Writes the row's text in the public journal. */
      tell: z.boolean().default(false),
    },
    'Accept the encounter',
    (turn, input) => {
      const { encounter } = plain(takePrompt(turn.campaign, 'encounter', input));
      const bands = input.bands ?? bandsOf(turn.campaign, encounter);
      const tracks = input.track ?? bands.length > 0;
      if (encounter.quiet && !tracks) carryOn(turn);
      else holdClock(turn);
      if (input.tell && encounter.text !== '') turn.journal?.add('encounter', encounter.text);
      if (tracks) {
        bringIn(turn, bands, input.hidden);
        startFight(turn, encounter.text);
      }
      for (const design of encounter.traps) placeTrap(turn, design);
      if (!encounter.quiet) meet(turn, encounter);
    },
  ),

  /** Puts creatures in the scene, to sneak past or to join a fight. */
  addFoes: command({ bands: bandsSchema, hidden }, 'Add creatures', (turn, input) =>
    bringIn(turn, input.bands, input.hidden),
  ),

  editFoe: command(
    {
      id,
      changes: foeSchema
        .omit({ id: true, afflictions: true, hiding: true, highAlertUntil: true, unmetKind: true })
        .partial(),
    },
    'Edit a creature',
    ({ campaign, journal }, { id, changes }) => {
      const foe = mustFind(campaign.scene.foes, id, 'creature');
      const appears = foe.hidden && changes.hidden === false;
      const wasUnhurt = foe.health === foe.maxHealth;
      if (changes.name !== undefined && changes.name !== foe.name) delete foe.unmetKind;
      Object.assign(foe, changes);
      if (appears) comeIntoView(foe, campaign.scene.foes);
      foe.health =
        wasUnhurt && changes.health === undefined ? foe.maxHealth : Math.min(foe.health, foe.maxHealth);
      if (appears) journal?.add('encounter', `${foe.name} comes into view`);
      else journal?.add('ruling', `The GM changes ${foe.name}`, { secret: true, quiet: true });
    },
  ),

  removeFoes: command({ ids: z.array(id) }, 'Remove creatures', ({ campaign, journal }, { ids }) => {
    for (const { id, name } of campaign.scene.foes) {
      if (ids.includes(id)) journal?.add('ruling', `The GM removes ${name}`, { secret: true, quiet: true });
    }
    removeWhere(campaign.scene.foes, (foe) => ids.includes(foe.id));
    forgetCharmers(campaign, ids);
  }),

  /** Opens the tracker by hand, with whoever is in the scene and any further `bands`. */
  startFight: command(
    { title: z.string().max(200).default(''), bands: bandsSchema.default([]), hidden },
    'Start an encounter',
    (turn, input) => {
      bringIn(turn, input.bands, input.hidden);
      startFight(turn, input.title);
    },
  ),
};
