import { byId, counted, listed, someNames } from '../../core';
import type { Campaign, Leg, Row, Table } from '../../model';
import { isUnsuspected } from '../../play';
import { isSwitchedOn, SWITCHED_HAZARDS, diseaseOf } from '../../rules/hazards';
import { outbreaksAt } from '../../rules/outbreaks';
import { hasTravellers } from '../../rules/party';
import { bringsSomething } from '../../rules/tables';
import { asTravelled, campaignsOf, endOfHop, isWithinReach, legsAhead } from '../../world';

/** The legs ahead on which encounters are checked for. */
export function checkedLegs(campaign: Campaign): Leg[] {
  return legsAhead(campaign).filter((leg) => leg.checksPerDay > 0 && !asTravelled(campaign, leg).transport);
}

/** The tables that the rest of the journey rolls on, and all that their rows lead to. */
function tablesAhead(campaign: Campaign): Table[] {
  const [{ library }, legs] = [campaign, checkedLegs(campaign)];
  const ids = new Set(legs.flatMap(({ dayTableId, nightTableId }) => [dayTableId, nightTableId]));
  const tables: Table[] = [];
  for (const id of ids) {
    const table = byId(library.tables, id);
    if (!table) continue;
    tables.push(table);
    for (const row of table.rows) if (!row.quiet) for (const next of row.tableIds) ids.add(next);
  }
  return tables;
}

const isOnlyText = (row: Row): boolean => !row.quiet && row.tableIds.length === 0 && !bringsSomething(row);

function onlyText(tables: readonly Table[]): string | false {
  const rows = tables.flatMap((table) => table.rows.filter(isOnlyText)).length;
  const holders = tables.filter((table) => table.rows.some(isOnlyText));
  const where = holders.length > 2 ? `${holders.length} of this journey’s tables` : someNames(holders);
  return rows > 0 && `${counted(rows, 'encounter')} that only you can play out, on ${where}.`;
}

function trapsAtTheEnd(campaign: Campaign): string | false {
  const { world, journey } = campaign;
  const last = journey.ahead.at(-1);
  const traps = world.traps.filter(
    (trap) => last && isUnsuspected(campaign, trap) && isWithinReach(world, trap.at, endOfHop(last)),
  );
  return traps.length > 0 && `Traps at the journey’s end, which are yours to play: ${someNames(traps)}.`;
}

/** A run ends at the gate. */
function outbreakAtTheEnd(campaign: Campaign): string | false {
  const end = legsAhead(campaign).at(-1)?.to;
  if (!end || !campaign.rules.hazards.disease) return false;
  const diseases = outbreaksAt(campaign, end.id).flatMap((one) =>
    one.stage === 'over' ? [] : diseaseOf(campaign, one),
  );
  return diseases.length > 0 && `The risk of ${someNames(diseases)} for as long as they stay in ${end.name}.`;
}

/** Whatever may bear on this journey that its forecast does not count, a line for each. */
export function leftOut(campaign: Campaign): string[] {
  const { rules, scene, prompts, groupId } = campaign;
  const tableless = checkedLegs(campaign).filter(({ dayTableId }) => dayTableId === null);
  const off = SWITCHED_HAZARDS.filter(({ id }) => !isSwitchedOn(rules, id)).map(({ name }) =>
    name.toLowerCase(),
  );
  const others = campaignsOf(campaign)
    .filter((other) => other.groupId !== groupId && hasTravellers(other))
    .map(({ groupName }) => ({ name: groupName }));
  return [
    scene.fight !== null && 'The rest of the encounter that is being run.',
    prompts.some(({ kind }) => kind === 'trapDamage') && 'A trap’s damage that you have yet to approve.',
    onlyText(tablesAhead(campaign)),
    tableless.length > 0 && `Encounters by day where there is no table: ${someNames(tableless)}.`,
    trapsAtTheEnd(campaign),
    outbreakAtTheEnd(campaign),
    others.length > 0 && `Other groups, and any help from them: ${someNames(others)}.`,
    off.length > 0 && `What you have switched off: ${listed(off)}.`,
    'Whatever the players think of.',
  ].filter((line) => line !== false);
}
