import { z } from 'zod';
import { mustFind, plain, refuse, removeWhere } from '../../core';
import {
  type Campaign,
  count,
  creatureSchema,
  type Encounter,
  type Foe,
  foeSchema,
  gainsSchema,
  id,
  listOf,
  MOST_FOES,
  type Table,
  whole,
} from '../../model';
import { forgetCharmers } from '../../rules/ailments';
import {
  type Band,
  bandsOf,
  encounterPrompt,
  headcount,
  meet,
  reportEncounter,
  reportPlainRoll,
} from '../../rules/encounters';
import {
  ask,
  carryOn,
  fromLibrary,
  holdClock,
  openPrompt,
  type Play,
  promptId,
  takePrompt,
} from '../../rules/engine';
import { addFoes, leaveSpoils, startFight } from '../../rules/fights';
import { comeIntoView, isKindName, kinOf } from '../../rules/party';
import { placeTrap } from '../../rules/perception';
import { pickEncounter, rollEncounter } from '../../rules/tables';
import { isExploring } from '../../rules/surroundings';
import { command } from '../command';
import { gainOrLose, putOffDealings, sortGains, takeGains } from '../gains';
import { listCommand } from '../list-command';
import { settleMeeting } from '../settled-meeting';
import { endingFields } from './fights';

/** Real totals, in the order that the dice are called for: the table's die first. The app rolls the rest. */
const totals = listOf(z.int(), 100).optional();
const bandsSchema = listOf(z.strictObject({ creature: creatureSchema, count: whole(1, MOST_FOES) }), 50);
const hidden = z.boolean().default(false);
/** Writes the row's text in the public journal. */
const tell = z.boolean().default(false);

function replaceEncounter(
  play: Play,
  answer: { promptId?: string },
  roll: (table: Table) => Encounter,
): void {
  const prompt = openPrompt(play.campaign, 'encounter', answer);
  const table = fromLibrary(play.campaign, 'tables', prompt.encounter.tableId);
  prompt.encounter = encounterPrompt(play, roll(table)).encounter;
}

function rollAndReport(play: Play, how: 'roll' | 'reroll', table: Table, typed?: number[]): Encounter {
  const [encounter, roll] = rollEncounter(play, table, typed);
  reportEncounter(play, how, encounter, roll);
  return encounter;
}

function bringIn(play: Play, bands: Band[], unseen: boolean): void {
  for (const band of bands) addFoes(play, band, unseen);
  if (bands.length > 0)
    play.journal?.add('meeting', { bands: headcount(play.campaign, bands), secret: unseen });
}

const foeChanges = foeSchema
  .omit({ id: true, afflictions: true, hiding: true, highAlertUntil: true, kind: true, unmet: true })
  .partial();
/** The edit reaches the other foes of its kind. */
const kinToo = z.boolean().default(false);

function foeOf({ scene }: Campaign, id: string): Foe {
  return mustFind(scene.foes, id, 'creature');
}

function editFoes(
  { campaign, journal }: Play,
  whose: { id: string; kinToo: boolean },
  changes: z.infer<typeof foeChanges>,
): void {
  const first = foeOf(campaign, whose.id);
  for (const foe of [first, ...(whose.kinToo ? kinOf(first, campaign.scene.foes) : [])]) {
    const appears = foe.hidden && changes.hidden === false;
    const wasUnhurt = foe.health === foe.maxHealth;
    if (changes.name !== undefined && changes.name !== foe.name) {
      // Given a name of its own, it is one of a kind.
      foe.kind = changes.name;
      delete foe.unmet;
    }
    Object.assign(foe, plain(changes));
    const creature = appears ? comeIntoView(foe, campaign.scene.foes) : undefined;
    foe.health =
      wasUnhurt && changes.health === undefined ? foe.maxHealth : Math.min(foe.health, foe.maxHealth);
    if (appears) journal?.add('appears', { who: foe, creature, isKind: isKindName(campaign, foe.kind) });
    else journal?.add('recordEdit', { record: foe.name });
  }
}

/** What the GM has typed of an encounter that ends with no fight and no ending chosen. */
function tellOutcome({ journal }: Play, outcome: string): void {
  if (outcome !== '') journal?.add('encounterEnd', { rounds: 0, outcome, kind: 'encounter' });
}

export const encounterCommands = {
  /** Only a roll, as for loot or a rumour. */
  rollTable: command({ tableId: id, totals }, 'Roll on a table', (play, { tableId, totals }) => {
    const table = fromLibrary(play.campaign, 'tables', tableId);
    reportPlainRoll(play, table, ...rollEncounter(play, table, totals));
  }),

  /** Rolls a table by hand, and offers the result as an encounter. */
  rollEncounter: command({ tableId: id, totals }, 'Roll an encounter', (play, { tableId, totals }) => {
    const table = fromLibrary(play.campaign, 'tables', tableId);
    ask(play, encounterPrompt(play, rollAndReport(play, 'roll', table, totals)), 'first');
  }),

  rerollEncounter: command({ promptId, totals }, 'Reroll the encounter', (play, { totals, ...answer }) =>
    replaceEncounter(play, answer, (table) => rollAndReport(play, 'reroll', table, totals)),
  ),

  pickEncounter: command(
    { promptId, row: count, totals },
    'Pick another encounter',
    (play, { row, totals, ...answer }) =>
      replaceEncounter(play, answer, (table) => {
        const picked = table.rows[row] ?? refuse('That row has gone.', 'missing');
        const encounter = pickEncounter(play, table, picked, totals);
        reportEncounter(play, 'pick', encounter);
        return encounter;
      }),
  ),

  dismissEncounter: command({ promptId }, 'Dismiss the encounter', (play, answer) => {
    const { encounter } = takePrompt(play.campaign, 'encounter', answer);
    play.journal?.add('dismissal', { row: encounter.text, tracked: false });
    carryOn(play);
  }),

  /** Applies what the row gives and takes now, or the GM's own `gains` in its place. With none in them it is waived. */
  settleGains: command({ promptId, gains: gainsSchema.optional() }, 'Gains and losses', (play, input) => {
    const { encounter } = openPrompt(play.campaign, 'encounter', input);
    const { text, gains } = encounter;
    if (!input.gains) takeGains(play, gains ?? refuse('That has been settled already.', 'missing'), text);
    else if (Object.values(input.gains).some(Boolean)) gainOrLose(play, input.gains, text);
    else if (gains) play.journal?.add('gainsWaived', {});
    delete encounter.gains;
  }),

  /** With an `ending` it has been played out, and the clock goes on. Otherwise it waits for the scene, if there is one. */
  acceptEncounter: command(
    {
      promptId,
      /** In place of the creatures that the row brings. */
      bands: bandsSchema.optional(),
      /** Opens the tracker. Left out, it opens when there are creatures. */
      track: z.boolean().optional(),
      /** The creatures start out unknown to the players. */
      hidden,
      tell,
      ...endingFields,
    },
    ({ ending }) => `${ending ? 'End' : 'Accept'} the encounter`,
    (play, input) => {
      const { encounter } = plain(takePrompt(play.campaign, 'encounter', input));
      const bands = input.bands ?? bandsOf(play.campaign, encounter);
      const tracks = input.track ?? bands.length > 0;
      const { ending, outcome } = input;
      // Those who explore are still in the room, and may have more to do there.
      if (ending ? !isExploring(play.campaign) : encounter.quiet && !tracks) carryOn(play);
      else holdClock(play);
      if (input.tell && encounter.text !== '') play.journal?.add('rowTold', { row: encounter.text });
      if (ending) {
        if (bands.length > 0)
          play.journal?.add('meeting', { bands: headcount(play.campaign, bands), secret: input.hidden });
        const secret = input.hidden && ending === 'avoided';
        play.journal?.add('encounterEnd', { rounds: 0, ending, outcome, secret, kind: 'encounter' });
        if (ending === 'fought')
          leaveSpoils(
            play,
            bands.map(({ creature, count }) => ({ ...creature, kind: creature.name, count })),
          );
      } else {
        if (tracks) {
          bringIn(play, bands, input.hidden);
          startFight(play, encounter.text, !encounter.quiet);
        } else tellOutcome(play, outcome);
        for (const design of encounter.traps) placeTrap(play, design);
      }
      if (!encounter.quiet) meet(play, ending === 'avoided' ? { ...encounter, exposures: [] } : encounter);
      const { gains, text } = encounter;
      if (!gains || ending === 'avoided') return;
      const isInPeace = ending ? ending === 'talked' : !tracks;
      takeGains(play, isInPeace || bands.length === 0 ? gains : sortGains(gains).mishaps, text);
      if (!ending && tracks && bands.length > 0) putOffDealings(play.campaign, gains);
    },
  ),

  /** The party's protocols and the dice play it out, and the clock waits for the GM to tell of it. */
  settleEncounter: command(
    { promptId, bands: bandsSchema.optional(), tell, outcome: endingFields.outcome },
    'Let the dice settle it',
    (play, input) => {
      const { encounter } = plain(takePrompt(play.campaign, 'encounter', input));
      if (play.campaign.scene.fight) refuse('End the encounter that is being run first.');
      if (input.tell && encounter.text !== '') play.journal?.add('rowTold', { row: encounter.text });
      const bands = input.bands ?? bandsOf(play.campaign, encounter);
      const meeting = settleMeeting(play, encounter, bands, true, input.outcome);
      if (meeting === 'peace' || meeting === 'slippedPast') tellOutcome(play, input.outcome);
      holdClock(play);
    },
  ),

  /** Puts creatures in the scene, to sneak past or to join a fight. */
  addFoes: command({ bands: bandsSchema, hidden }, 'Add creatures', (play, input) =>
    bringIn(play, input.bands, input.hidden),
  ),

  editFoe: command(
    { id, changes: foeChanges, kinToo },
    ({ id }, campaign) => `Edit ${foeOf(campaign, id).name}`,
    (play, input) => editFoes(play, input, input.changes),
  ),

  editFoeAttacks: listCommand({
    noun: 'an attack',
    schema: foeSchema.shape.attacks,
    owner: { id, kinToo },
    get: (campaign, { id }) => foeOf(campaign, id).attacks,
    put: (play, attacks, whose) => editFoes(play, whose, { attacks }),
  }),

  removeFoes: command({ ids: z.array(id) }, 'Remove creatures', ({ campaign, journal }, { ids }) => {
    for (const { id, name } of campaign.scene.foes) {
      if (ids.includes(id)) journal?.add('foeRemoved', { foe: name });
    }
    removeWhere(campaign.scene.foes, (foe) => ids.includes(foe.id));
    forgetCharmers(campaign, ids);
  }),

  /** Opens the tracker by hand, with whoever is in the scene and any further `bands`. */
  startFight: command(
    { title: z.string().max(200).default(''), bands: bandsSchema.default([]), hidden },
    'Start an encounter',
    (play, input) => {
      bringIn(play, input.bands, input.hidden);
      startFight(play, input.title);
    },
  ),
};
