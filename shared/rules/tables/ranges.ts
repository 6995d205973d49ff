import { sum } from '../../core';
import { asDice } from '../../core/dice';
import { readRange } from '../../core/text';
import type { Row, Table } from '../../model';
import { blankRow } from './blank';
import { rangeOdds } from './odds';

/** Each rarity's points on a d100, commonest first. */
export const RARITIES = [
  { name: 'Very common', points: 12 },
  { name: 'Common', points: 7 },
  { name: 'Uncommon', points: 4 },
  { name: 'Rare', points: 2 },
  { name: 'Very rare', points: 1 },
] as const;
export type Rarity = (typeof RARITIES)[number];

const NEW_ROW_POINTS = 4;
const NO_ENCOUNTER = { text: 'No encounter', quiet: true };

/** Rows with the very same range come up together, so they move together. */
interface Slot {
  rows: number[];
  quiet: boolean;
  chance: number;
}

const chanceIn = (slots: readonly Slot[]): number => sum(slots.map(({ chance }) => chance));

/** The nearest rarity, where half as likely is as far off as twice as likely. */
export function rarityOf(chance: number): Rarity {
  const distance = ({ points }: Rarity): number => Math.abs(Math.log(Math.max(chance * 100, 0.01) / points));
  return RARITIES.reduce<Rarity>(
    (best, each) => (distance(each) < distance(best) ? each : best),
    RARITIES[0],
  );
}

export function blankTable(id: string, name: string): Table {
  const quietUpTo = 100 - NEW_ROW_POINTS;
  return {
    id,
    name,
    die: 'd100',
    rows: [blankRow(1, quietUpTo, NO_ENCOUNTER), blankRow(quietUpTo + 1, 100)],
  };
}

function slotsOf({ die, rows }: Table): Slot[] {
  const within = rangeOdds(die) ?? (() => 1 / rows.length);
  const slots = new Map<string, Slot>();
  for (const [index, row] of rows.entries()) {
    const key = `${row.min} ${row.max}`;
    const slot = slots.get(key) ?? { rows: [], quiet: true, chance: within(row) };
    slot.rows.push(index);
    slot.quiet &&= row.quiet;
    slots.set(key, slot);
  }
  return [...slots.values()];
}

/** The chance of landing on a "no encounter" row. */
export function quietChanceOf(table: Table): number {
  return Math.min(1, chanceIn(slotsOf(table).filter(({ quiet }) => quiet)));
}

/** The sides of a lone die, on which every number is as likely as the next. */
function sidesOf(die: string): number | undefined {
  const term = asDice(die)?.term;
  return term?.kind === 'pool' && term.count === 1 && term.shift === 0 ? term.sides : undefined;
}

/** Shares out whole points in proportion to the slots' chances, at least one each. */
function apportion(slots: readonly Slot[], total: number): [Slot, number][] {
  let [points, chance] = [total, chanceIn(slots)];
  return slots
    .toSorted((a, b) => a.chance - b.chance)
    .map((slot, index) => {
      const others = slots.length - index - 1;
      const fair = others > 0 && chance > 0 ? (points * slot.chance) / chance : points / (others + 1);
      const share = Math.max(1, Math.min(points - others, Math.round(fair)));
      points -= share;
      chance -= slot.chance;
      return [slot, share];
    });
}

/**
 * Lays the rows end to end in their order: `fixed` gets its per cent, and the other slots share the rest. The
 * die is a d100, or as much larger as it takes to give every row a number.
 */
function layOut(table: Table, slots: Slot[], fixed: Slot[], percent: number): Table {
  const taken = new Set(fixed);
  const others = slots.filter((slot) => !taken.has(slot));
  const share = others.length === 0 ? 100 : fixed.length === 0 ? 0 : percent;
  let sides = Math.max(100, sidesOf(table.die) ?? 0);
  const points = (): number => Math.round((sides * share) / 100);
  while (points() < fixed.length || sides - points() < others.length) sides *= 10;
  const widths = new Map([...apportion(fixed, points()), ...apportion(others, sides - points())]);
  const ranges = new Map<number, Pick<Row, 'min' | 'max'>>();
  let max = 0;
  for (const slot of slots) {
    const range = { min: max + 1, max: (max += widths.get(slot) ?? 1) };
    for (const index of slot.rows) ranges.set(index, range);
  }
  return {
    ...table,
    die: sides === sidesOf(table.die) ? table.die : `d${sides}`,
    rows: table.rows.map((row, index) => ({ ...row, ...ranges.get(index) })),
  };
}

/** Gives "no encounter" 0 to 99 per cent of the die. The other rows keep their proportions. */
export function withQuietShare(table: Table, percent: number): Table {
  const share = Math.min(99, Math.max(0, Math.round(percent)));
  let { rows } = table;
  if (share === 0) rows = rows.filter(({ quiet }) => !quiet);
  else if (!slotsOf(table).some(({ quiet }) => quiet)) rows = [unplaced(table, NO_ENCOUNTER), ...rows];
  const slots = slotsOf({ ...table, rows });
  const quiet = slots.filter((slot) => slot.quiet);
  return layOut({ ...table, rows }, slots, quiet, share);
}

/** A row past the end of both the die and the table, which shares no range. */
function unplaced({ die, rows }: Table, changes?: Partial<Row>): Row {
  const beyond = rows.reduce((most, { max }) => Math.max(most, max), asDice(die)?.max ?? 0) + 1;
  return blankRow(beyond, beyond, changes);
}

/** "No encounter" gives or takes what the other slots leave over, while it has any left to give. */
function takeUpSlack(slots: Slot[]): void {
  const quiet = slots.filter((slot) => slot.quiet);
  const left = 1 - chanceIn(slots.filter((slot) => !slot.quiet));
  const before = chanceIn(quiet);
  if (left > 1e-9 && before > 0) for (const slot of quiet) slot.chance *= left / before;
}

/** Gives one row so many points in a hundred. With no quiet row to make room, the others shrink or grow. */
export function withPoints(table: Table, index: number, points: number): Table {
  const slots = slotsOf(table);
  const own = slots.filter(({ rows }) => rows.includes(index));
  const percent = Math.min(99, Math.max(1, points));
  for (const slot of own) Object.assign(slot, { chance: percent / 100, quiet: false });
  takeUpSlack(slots);
  return layOut(table, slots, own, percent);
}

/** Closes the gaps and overlaps that an edit has left. */
export function withRangesEndToEnd(table: Table): Table {
  const slots = slotsOf(table);
  takeUpSlack(slots);
  return layOut(table, slots, [], 0);
}

/** Adds a row at the end: on a free number, on a larger die, or failing those with points from the others. */
export function withRowAdded(table: Table): Table {
  const { die, rows } = table;
  const dice = asDice(die);
  const next = rows.reduce((most, { max }) => Math.max(most, max), (dice?.min ?? 1) - 1) + 1;
  const added = { ...table, rows: [...rows, blankRow(next, next)] };
  const sides = sidesOf(die);
  if (sides === undefined || next <= sides) return added;
  const isList = sides !== 100 && !rows.some(({ quiet }) => quiet);
  return isList ? { ...added, die: `d${next}` } : withPoints(added, rows.length, NEW_ROW_POINTS);
}

export interface RangeMove {
  row: Row;
  /** Null for a row that is dropped. */
  to: Pick<Row, 'min' | 'max'> | null;
}

/** What laying a table out afresh does to the ranges that it had, so that the GM can be asked first. */
export function rangeMoves(before: Table, after: Table): RangeMove[] {
  // Laying out keeps the rows in order. It may drop the quiet ones, put one first, or add a row last.
  const quietRows = ({ rows }: Table): number => rows.filter(({ quiet }) => quiet).length;
  const dropsQuiet = quietRows(after) < quietRows(before);
  let next = quietRows(after) > quietRows(before) ? 1 : 0;
  return before.rows.flatMap((row): RangeMove[] => {
    const to = dropsQuiet && row.quiet ? null : (after.rows[next++] ?? null);
    return to?.min === row.min && to.max === row.max ? [] : [{ row, to }];
  });
}

/** A range as a GM types it: `7`, `81-95`, `96–00` or `19+`. */
export function typedRange(text: string, die: string): Pick<Row, 'min' | 'max'> | undefined {
  const [range, dice] = [readRange(text.trim()), asDice(die)];
  if (!range || !dice) return undefined;
  const end = (written: number): number => {
    if (written === 0 && dice.min > 0 && /\b000?\b/.test(text)) return dice.max;
    return Number.isFinite(written) ? written : written > 0 ? dice.max : dice.min;
  };
  const [from, to] = [end(range.min), end(range.max)];
  return { min: Math.min(from, to), max: Math.max(from, to) };
}
