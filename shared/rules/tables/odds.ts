import { byId } from '../../core';
import { asDice, DiceError, diceOdds } from '../../core/dice';
import type { Row, Table } from '../../model';
import { onlyLeadsOn } from './leads-on';

/** The exact chance that a die's total lies from `min` to `max`. */
export type RangeOdds = (range: Pick<Row, 'min' | 'max'>) => number;

/** Deeper than any chain that is rolled in full. */
const DEEPEST = 200;

function firstAtLeast(sorted: readonly number[], value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? Infinity) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

function chancesOf(die: string): ReturnType<typeof diceOdds>['chances'] {
  try {
    return diceOdds(die).chances;
  } catch (error) {
    if (error instanceof DiceError) return [];
    throw error;
  }
}

/** Null for dice with too many totals to work out. */
export function rangeOdds(die: string): RangeOdds | null {
  const dice = asDice(die);
  if (dice?.term.kind === 'pool' && dice.term.count === 1) {
    const { sides } = dice.term;
    return ({ min, max }) => Math.max(0, Math.min(max, dice.max) - Math.max(min, dice.min) + 1) / sides;
  }
  const chances = chancesOf(die);
  if (chances.length === 0) return null;
  const totals = chances.map(({ total }) => total);
  let sum = 0;
  const below = [0, ...chances.map(({ chance }) => (sum += chance))];
  const under = (total: number): number => below[firstAtLeast(totals, total)] ?? 1;
  return ({ min, max }) => Math.max(0, under(max + 1) - under(min));
}

/** Works out each table once, however many rows lead to it. NaN stands for odds out of reach. */
export class QuietOdds {
  private readonly known = new Map<Table, number>();

  constructor(private readonly tables: readonly Table[]) {}

  private ofRow(row: Row, depth: number): number {
    if (row.quiet) return 1;
    if (!onlyLeadsOn(row, this.tables)) return 0;
    return row.tableIds.reduce((chance, id) => {
      const next = byId(this.tables, id);
      return next && depth < DEEPEST ? chance * this.ofTable(next, depth + 1) : chance;
    }, 1);
  }

  /** Rows that share a number all come up, so that number is quiet only if they all are. A gap is quiet. */
  ofTable(table: Table, depth = 0): number {
    const known = this.known.get(table);
    if (known !== undefined) return known;
    const within = rangeOdds(table.die);
    const edges = table.rows
      .flatMap((row) => {
        const chance = this.ofRow(row, depth);
        return [
          { at: row.min, chance, step: 1 },
          { at: row.max + 1, chance, step: -1 },
        ];
      })
      .sort((a, b) => a.at - b.at);
    let [quiet, from, certain, logChance] = [0, -Infinity, 0, 0];
    for (const { at, chance, step } of [...edges, { at: Infinity, chance: 1, step: 0 }]) {
      if (certain === 0) quiet += (within?.({ min: from, max: at - 1 }) ?? NaN) * Math.exp(logChance);
      if (chance === 0) certain += step;
      else logChance += step * Math.log(chance);
      from = at;
    }
    this.known.set(table, quiet);
    return quiet;
  }
}

/** Sums of exact odds can miss 0 and 1 by a rounding error. */
export function complement(quiet: number): number | null {
  return Number.isNaN(quiet) ? null : Math.max(0, Math.round((1 - quiet) * 1e13) / 1e13);
}

/** The chance that one roll on a table stops the clock. Null when its dice are past working out. */
export function chanceOnTable(table: Table, tables: readonly Table[]): number | null {
  return complement(new QuietOdds(tables).ofTable(table));
}
