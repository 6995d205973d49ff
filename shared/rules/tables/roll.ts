import { oncePer } from '../../core';
import { findDice, knownDice, rollDice } from '../../core/dice';
import {
  type Encounter,
  MOST_COUNTED,
  MOST_HOURS_LOST,
  type Row,
  type Table,
  type TableRoll,
  type Working,
} from '../../model';
import { fromLibrary, type Play, rollAmount } from '../engine';
import { blankRow } from './blank';
import { termsOf } from './gives';
import { onlyLeadsOn } from './leads-on';

/** Tables that each lead to several others multiply; past this many rows the chain is cut, and says so. */
const LONGEST_CHAIN = 200;

/** A forecast meets the same rows thousands of times, and reads each once. */
const diceIn = oncePer(({ text }: Row) => findDice(text));

/** One encounter being rolled. `typed` holds real totals, used up in the order that dice are called for. */
interface Rolling {
  play: Play;
  encounter: Encounter;
  typed: number[];
  isCut?: true;
}

function rollText({ play, typed }: Rolling, row: Row, link: TableRoll): void {
  let from = 0;
  for (const { start, end, dice } of diceIn(row)) {
    const { faces, total } = rollAmount(play, dice.text, typed.shift());
    // There is no such thing as minus two peat cutters.
    link.dice.push({ dice: dice.text, faces, total: Math.max(0, total) });
    link.text += row.text.slice(from, start) + Math.max(0, total);
    from = end;
  }
  link.text += row.text.slice(from);
}

/** Takes the first roll of such dice in the row's text that is still `unclaimed`, or else rolls them. */
function amountOf(
  { play, typed }: Rolling,
  link: TableRoll,
  unclaimed: TableRoll['dice'],
  text: string,
): number {
  const dice = knownDice(text);
  const index = unclaimed.findIndex((rolled) => rolled.dice === dice.text);
  let total = index < 0 ? undefined : unclaimed.splice(index, 1)[0]?.total;
  if (total === undefined && dice.min < dice.max) {
    const roll = rollAmount(play, text, typed.shift());
    link.dice.push({ dice: dice.text, faces: roll.faces, total: (total = roll.total) });
  }
  return Math.min(MOST_COUNTED, Math.max(0, total ?? dice.min));
}

function rollAmounts(rolling: Rolling, row: Row, link: TableRoll): void {
  const { encounter } = rolling;
  const unclaimed = link.dice.slice();
  for (const { creatureId, count } of row.creatures) {
    const met: Encounter['creatures'][number] = {
      creatureId,
      count: amountOf(rolling, link, unclaimed, count),
    };
    if (row.temper) met.temper = row.temper;
    encounter.creatures.push(met);
  }
  if (!row.gives && !row.takes && !row.gear) return;
  const gains = (encounter.gains ??= {});
  for (const { side, of, dice } of termsOf(row)) {
    const [held, amount] = [gains[of] ?? 0, amountOf(rolling, link, unclaimed, dice)];
    if (of === 'hours') gains.hours = Math.min(MOST_HOURS_LOST, held + amount);
    else gains[of] = side === 'gives' ? held + amount : held - amount;
  }
  for (const { count: dice, ...kind } of row.gear ?? []) {
    const count = amountOf(rolling, link, unclaimed, dice);
    if (count > 0) (gains.gear ??= []).push({ ...kind, count });
  }
}

/** Whether one more row may be taken. The first time that it may not, the encounter says so. */
function hasRoom(rolling: Rolling): boolean {
  if (rolling.encounter.chain.length < LONGEST_CHAIN) return true;
  if (!rolling.isCut) rolling.encounter.text += ` (cut short at ${LONGEST_CHAIN} rows) …`;
  rolling.isCut = true;
  return false;
}

function linkOn({ name, die }: Table, total: number | null, depth: number, row: string): TableRoll {
  return { table: name, die, total, depth, row, text: '', dice: [] };
}

function takeRow(rolling: Rolling, table: Table, row: Row, total: number | null, depth: number): void {
  const { encounter } = rolling;
  const link = linkOn(table, total, depth, row.text);
  encounter.chain.push(link);
  rollText(rolling, row, link);
  if (row.quiet) return;
  if (row.creatures.length > 0 || row.gives || row.takes || row.gear) rollAmounts(rolling, row, link);
  if (row.exposure) encounter.exposures.push(row.exposure);
  if (row.trap) encounter.traps.push(row.trap);
  if (link.text !== '') encounter.text += (encounter.text === '' ? '' : depth > 0 ? ' → ' : '; ') + link.text;
  for (const id of row.tableIds) {
    if (!hasRoom(rolling)) break;
    rollOn(rolling, fromLibrary(rolling.play.campaign, 'tables', id), depth + 1);
  }
  // Asked last, since it reads the text and a sub-table has most often settled the matter.
  encounter.quiet &&= onlyLeadsOn(row, rolling.play.campaign.library.tables);
}

/** Ten-sided dice that show all zeros are 100 on a table numbered 01–00, and 0 on one numbered 00–99. */
function asNumbered(typed: number, die: string): number {
  if (typed % 10 !== 0) return typed;
  const faces = Number(/^1d(10+)(?:-1)?$/.exec(knownDice(die).text)?.[1]);
  if (!faces || (typed !== 0 && typed !== faces)) return typed;
  return knownDice(die).min === 0 ? 0 : faces;
}

function rollOn(rolling: Rolling, table: Table, depth: number): Working {
  const typed = rolling.typed.shift();
  const roll = rollAmount(
    rolling.play,
    table.die,
    typed === undefined ? typed : asNumbered(typed, table.die),
  );
  const { total } = roll;
  const { chain } = rolling.encounter;
  const before = chain.length;
  for (const row of table.rows) {
    if (total < row.min || row.max < total) continue;
    if (!hasRoom(rolling)) break;
    takeRow(rolling, table, row, total, depth);
  }
  if (chain.length === before)
    chain.push({ ...linkOn(table, total, depth, ''), text: `No row for ${total}` });
  return roll;
}

function begin(play: Play, table: Table, typed: readonly number[]): Rolling {
  const encounter = {
    tableId: table.id,
    quiet: true,
    text: '',
    chain: [],
    creatures: [],
    exposures: [],
    traps: [],
  };
  return { play, encounter, typed: typed.slice() };
}

export function rollEncounter(play: Play, table: Table, typed: readonly number[] = []): [Encounter, Working] {
  const rolling = begin(play, table, typed);
  return [rolling.encounter, rollOn(rolling, table, 0)];
}

const eventfulOn = oncePer((table: Table) => {
  const rows = table.rows.filter((row) => !row.quiet || diceIn(row).length > 0);
  return { dice: knownDice(table.die), ranges: rows.map(({ min, max }) => ({ min, max })) };
});

/** For a forecast, which has nobody to tell of a quiet roll. Most rolls are, and nothing is built for them. */
export function rollUnlessQuiet(play: Play, table: Table): Encounter | undefined {
  const eventful = eventfulOn(table);
  const total = rollDice(eventful.dice, play.random);
  for (const { min, max } of eventful.ranges)
    if (min <= total && total <= max) return rollEncounter(play, table, [total])[0];
  return undefined;
}

export function pickEncounter(play: Play, table: Table, row: Row, typed: readonly number[] = []): Encounter {
  const rolling = begin(play, table, typed);
  takeRow(rolling, table, row, null, 0);
  return rolling.encounter;
}

/** Words with their dice rolled, as a row's would be. */
export function rollDiceIn(play: Play, text: string): string {
  const table = { id: '', name: '', die: '1', rows: [] };
  return pickEncounter(play, table, blankRow(1, 1, { text })).text;
}
