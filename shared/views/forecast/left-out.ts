import { byId, counted, listed, someNames } from '../../core';
import type { Campaign, Leg, Row, Table } from '../../model';
import { isUnsuspected } from '../../play';
import { isSwitchedOn, SWITCHED_HAZARDS } from '../../rules/hazards';
import { hasTravellers } from '../../rules/party';
import { bringsSomething } from '../../rules/tables';
import { asTravelled, campaignsOf, endOfHop, isWithinReach, legsAhead } from '../../world';

/** The tables of these legs, and all that their rows lead to. */
function tablesOn({ library }: Campaign, legs: readonly Leg[]): Table[] {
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
  return rows > 0 && `${counted(rows, 'row')} with only text, on ${where}.`;
}

function trapsAtTheEnd(campaign: Campaign): string | false {
  const { world, journey } = campaign;
  const last = journey.ahead.at(-1);
  const traps = world.traps.filter(
    (trap) => last && isUnsuspected(campaign, trap) && isWithinReach(world, trap.at, endOfHop(last)),
  );
  return traps.length > 0 && `Traps at the journey’s end, which are yours to play: ${someNames(traps)}.`;
}

/** Whatever may bear on this journey that its forecast does not count, a line for each. */
export function leftOut(campaign: Campaign): string[] {
  const { rules, scene, prompts, groupId } = campaign;
  const checked = legsAhead(campaign).filter(
    (leg) => leg.checksPerDay > 0 && !asTravelled(campaign, leg).transport,
  );
  const tables = tablesOn(campaign, checked);
  const tableless = checked.filter(({ dayTableId }) => dayTableId === null);
  const off = SWITCHED_HAZARDS.filter(({ id }) => !isSwitchedOn(rules, id)).map(({ name }) =>
    name.toLowerCase(),
  );
  const others = campaignsOf(campaign)
    .filter((other) => other.groupId !== groupId && hasTravellers(other))
    .map(({ groupName }) => ({ name: groupName }));
  return [
    scene.fight !== null && 'The rest of the encounter that is being run.',
    prompts.some(({ kind }) => kind === 'trapDamage') && 'A trap’s damage that you have yet to approve.',
    onlyText(tables),
    tableless.length > 0 && `Encounters by day where there is no table: ${someNames(tableless)}.`,
    trapsAtTheEnd(campaign),
    others.length > 0 && `Other groups, and any help from them: ${someNames(others)}.`,
    off.length > 0 && `What you have switched off: ${listed(off)}.`,
    'Whatever the players think of.',
  ].filter((line) => line !== false);
}
