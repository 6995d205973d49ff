import { asDice, type Dice, diceFor, diceOdds, diceProblem } from '../../../core/dice';
import { extent, groupBy, quote, type Range, rangeText } from '../../../core/text';
import type { Mend } from '../../../rules/tables';
import type { FaultKind } from '../types';

interface RangedRow extends Range {
  text: string;
}

export interface TableFault {
  kind: FaultKind;
  message: string;
  /** Index of the row concerned. For a gap it is the row beside it. */
  row?: number;
  /** The likeliest comes first. */
  mends: Mend[];
}

type Placed = RangedRow & { row: number };

const named = ({ row, text }: Placed): string => `row ${row + 1}${text ? ` (${quote(text)})` : ''}`;
const sentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
const resize = (row: number, { min, max }: Range): Mend => ({
  label: `Make row ${row + 1} cover ${rangeText({ min, max })}`,
  resize: { row, min, max },
});

/** Finds gaps, overlaps and a die that does not fit the rows. */
export function checkTable(table: { die: string; rows: readonly RangedRow[] }): TableFault[] {
  const rows = table.rows
    .map(({ min, max, text }, row) => ({ min, max, text, row }))
    .sort((a, b) => a.min - b.min || a.max - b.max);
  const die = asDice(table.die);
  const fitting = rows.length > 0 ? diceFor(extent(rows)) : undefined;
  const refit =
    fitting && fitting.text !== die?.text
      ? [{ label: `Roll ${fitting.text} instead`, die: fitting.text }]
      : [];
  if (!die)
    return [
      { kind: 'die', message: `The die cannot be read. ${diceProblem(table.die)?.message}`, mends: refit },
    ];
  return [...outOfReach(rows, die, refit), ...gaps(rows, die, refit), ...overlaps(rows)];
}

function outOfReach(rows: Placed[], die: Dice, refit: Mend[]): TableFault[] {
  const [first, ...others] = rows.filter(({ min, max }) => min < die.min || max > die.max);
  if (!first) return [];
  const within = { min: Math.max(first.min, die.min), max: Math.min(first.max, die.max) };
  const trim = others.length === 0 && within.min <= within.max ? [resize(first.row, within)] : [];
  const more =
    others.length === 0
      ? ''
      : `, and ${others.length} more ${others.length === 1 ? 'row is' : 'rows are'} beyond it too`;
  const message = `The die does not fit: ${die.text} rolls ${rangeText(die)}, but ${named(first)} is on ${rangeText(first)}${more}.`;
  return [{ kind: 'die', message, row: first.row, mends: [...trim, ...refit] }];
}

/** A few small dice with a multiplier, whose odds cost nothing to work out. */
const SCALED_DICE = /^\dd\d{1,3}×\d+(?:\+\dd\d{1,3}(?:×\d+)?){0,2}(?:[-+]\d+)?$/;

/** Narrows a range to the totals that can come up: `1d6×10` never rolls 11 to 19. */
function rollable(die: Dice): (range: Range) => Range | undefined {
  const totals = SCALED_DICE.test(die.text) ? diceOdds(die.text).chances.map(({ total }) => total) : [];
  let next = 0;
  return ({ min, max }) => {
    if (totals.length === 0) return min <= max ? { min, max } : undefined;
    // Gaps are asked about in rising order, so one pass over the totals serves them all.
    while ((totals[next] ?? Infinity) < min) next++;
    const from = next;
    while ((totals[next] ?? Infinity) <= max) next++;
    return next > from
      ? extent(totals.slice(from, next).map((total) => ({ min: total, max: total })))
      : undefined;
  };
}

function gaps(rows: Placed[], die: Dice, refit: Mend[]): TableFault[] {
  const narrow = rollable(die);
  const faults: TableFault[] = [];
  let before: Placed | undefined;
  for (const after of [...rows, undefined]) {
    const gap = narrow({
      min: Math.max(die.min, (before?.max ?? -Infinity) + 1),
      max: Math.min(die.max, (after?.min ?? Infinity) - 1),
    });
    if (gap) faults.push(gapFault(gap, die, before, after, refit));
    if (after && after.max > (before?.max ?? -Infinity)) before = after;
  }
  return faults;
}

function gapFault(
  gap: Range,
  die: Dice,
  before: Placed | undefined,
  after: Placed | undefined,
  refit: Mend[],
): TableFault {
  const beside = before ?? after;
  const stretch = beside ? [resize(beside.row, extent([beside, gap]))] : [];
  const quiet = {
    label: `Make ${rangeText(gap)} “No encounter”`,
    add: { ...gap, text: 'No encounter', quiet: true },
  };
  // A gap at the top of a small die is most often a die one size too large. Percentile tables are meant as such.
  const dieFirst = !after && die.max !== 100;
  const repairs = before && (gap.min === gap.max || after) ? [...stretch, quiet] : [quiet, ...stretch];
  const mends = before && after ? repairs : dieFirst ? [...refit, ...repairs] : [...repairs, ...refit];
  const where = beside ? `, ${before ? 'after' : 'before'} ${named(beside)}` : '';
  return {
    kind: 'gap',
    message: `There is a gap: ${rangeText(gap)} on ${die.text} has no row${where}.`,
    row: beside?.row,
    mends,
  };
}

function overlaps(rows: Placed[]): TableFault[] {
  const faults: TableFault[] = [];
  let reach: Placed | undefined;
  for (const [row, second, ...rest] of groupBy(rows, rangeText).values()) {
    if (!row) continue;
    if (second) {
      const who =
        rest.length > 0
          ? `${named(row)}, ${named(second)} and ${rest.length} more`
          : `${named(row)} and ${named(second)}`;
      faults.push({
        kind: 'shared',
        message: sentence(`${who} overlap on all of ${rangeText(row)}, so they come up together`),
        row: second.row,
        mends: [],
      });
    }
    if (reach && row.min <= reach.max) {
      const both = rangeText({ min: row.min, max: Math.min(row.max, reach.max) });
      const mends = [
        ...(row.max > reach.max ? [resize(row.row, { min: reach.max + 1, max: row.max })] : []),
        ...(reach.min < row.min && row.max >= reach.max
          ? [resize(reach.row, { min: reach.min, max: row.min - 1 })]
          : []),
      ];
      faults.push({
        kind: 'overlap',
        message: sentence(`${named(reach)} and ${named(row)} overlap on ${both}, so both come up`),
        row: row.row,
        mends,
      });
    }
    if (!reach || row.max > reach.max) reach = row;
  }
  return faults;
}
