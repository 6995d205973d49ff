import { byId, plain } from '../../core';
import { type Encounter, isWater, type Leg, type Table, type Working } from '../../model';
import type { FactsOf } from '../../wording';
import { currentTransport, groundOf, transportAboard } from '../../world';
import { ask, fromLibrary, type Play, rollAmount } from '../engine';
import { hasTravellers } from '../party';
import { haltOf, isDaylight } from '../surroundings';
import { rollEncounter, rollUnlessQuiet } from '../tables';

/** A day's checks in dangerous country. */
export const USUAL_CHECKS = 2;

/** The share of quiet rolls that a leg adds, which is none for a table with quiet rows of its own. */
export function quietShareOf(leg: Leg, table: Table): number {
  return leg.quietShare > 0 && !table.rows.some(({ quiet }) => quiet) ? leg.quietShare : 0;
}

export function callForEncounterCheck({ campaign, journal }: Play): void {
  const leg = campaign.nextCheck?.at === campaign.clock && groundOf(campaign);
  if (!leg || leg.checksPerDay === 0 || campaign.inside) return;
  if (currentTransport(campaign) || transportAboard(campaign) || !hasTravellers(campaign)) return;
  if (haltOf(campaign)?.shelters && campaign.journey.outside.length === 0) return;
  // What lives in the water does not come upon a camp on the shore.
  if (isWater(leg.terrain) && haltOf(campaign)) return;
  const table = byId(
    campaign.library.tables,
    (isDaylight(campaign) ? null : leg.nightTableId) ?? leg.dayTableId,
  );
  if (table)
    campaign.dueRolls.push({
      kind: 'encounterCheck',
      tableId: table.id,
      quietShare: quietShareOf(leg, table),
    });
  else journal?.add('noTable', { leg: leg.name });
}

function reportChain({ journal }: Play, { chain }: Encounter): void {
  for (const { table, total, depth, dice } of chain) {
    if (depth > 0) journal?.consequence({ type: 'subtable', table, total });
    for (const { dice: thrown, total, faces } of dice)
      journal?.consequence({ type: 'rolled', dice: thrown, total, faces });
  }
}

export function reportPlainRoll(play: Play, { name }: Table, rolled: Encounter, roll: Working): void {
  const result = rolled.text || rolled.chain.at(-1)?.text || 'nothing';
  play.journal?.add('plainRoll', { table: name, result, roll });
  reportChain(play, rolled);
}

export function reportEncounter(
  play: Play,
  how: FactsOf<'tableRoll'>['how'],
  encounter: Encounter,
  roll?: Working,
): void {
  if (!play.journal) return;
  const [first] = encounter.chain;
  const result = encounter.quiet ? encounter.chain.at(-1)?.text || null : encounter.text;
  // A gap in a table is worth the GM's notice, so it does not fold away.
  const quiet = encounter.quiet && encounter.chain.every((link) => link.row !== '' || link.text === '');
  play.journal.add('tableRoll', { how, table: first?.table ?? '', result, roll, quiet });
  if (!encounter.quiet) reportChain(play, encounter);
}

/** A prompt outlives the turn, so it must not share records with the library. */
export function encounterPrompt(
  play: Play,
  encounter: Encounter,
): { kind: 'encounter'; encounter: Encounter } {
  return { kind: 'encounter', encounter: play.montage ? encounter : plain(encounter) };
}

export function makeEncounterCheck(
  play: Play,
  tableId: string,
  quietShare: number,
  typed: readonly number[] = [],
): void {
  const table = fromLibrary(play.campaign, 'tables', tableId);
  if (quietShare > 0) {
    const roll = rollAmount(play, '1d100', typed[0]);
    const quiet = roll.total <= quietShare;
    play.journal?.add('quietRoll', { upTo: quietShare, hit: !quiet, roll });
    if (quiet) return;
  }
  const [encounter, roll] = play.journal
    ? rollEncounter(play, table, quietShare > 0 ? typed.slice(1) : typed)
    : [rollUnlessQuiet(play, table)];
  if (!encounter) return;
  reportEncounter(play, quietShare > 0 ? 'roll' : 'check', encounter, roll);
  if (!encounter.quiet) ask(play, encounterPrompt(play, encounter));
}
