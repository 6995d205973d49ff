import { asDice, type Dice } from '../../../core/dice';
import { quote, readWeight, stripMarkup } from '../../../core/text';
import { commonWhole, RARITY_SCALE, readFraction, readRarity } from '../text/chance';
import { isBlank, isTotal, mentions } from '../text/words';
import type { Problem } from '../types';
import { type Column, holdsFractions, holdsRarities } from './columns';
import { type DraftRow, leftOut, rangesByWeight } from './draft';
import { content, placeOf, type Plan, type Source } from './grid-rows';

/** How a column gives chances. Percentages and fractions are parts of a whole, which sets the die. */
interface Scale {
  weigh: (cell: string) => number | undefined;
  whole?: number;
  guess?: string;
}

function scaleOf(all: Column | undefined, indexes: number[]): Scale {
  if (!all) return { weigh: readWeight };
  const column = {
    ...all,
    filled: indexes.map((at) => all.texts[at] ?? '').filter((text) => !isBlank(text)),
  };
  if (holdsRarities(column))
    return { weigh: readRarity, guess: `Rarities are read as weights: ${RARITY_SCALE}.` };
  if (holdsFractions(column)) {
    const whole = commonWhole(column.filled.map((cell) => readFraction(cell)?.whole ?? 1));
    const weigh = (cell: string): number | undefined => {
      const fraction = readFraction(cell);
      return fraction && (fraction.parts * whole) / fraction.whole;
    };
    return { weigh, whole };
  }
  if (column.header.includes('%') || column.filled[0]?.endsWith('%'))
    return { weigh: readWeight, whole: 100 };
  if (mentions('weight', column.header)) return { weigh: readWeight };
  const which = column.header ? quote(column.header) : `column ${column.at + 1}`;
  const guess = `The numbers in ${which} are read as weights. Change the column if they are not.`;
  return { weigh: readWeight, guess };
}

const RUNNING_TOTALS = 'The chances rise row by row to 100%, so they are read as running totals.';

/** Each row's own chance, if the chances are running totals such as 20, 35, 100 or 0.2, 0.35, 1. */
function stepsOf(chances: number[]): number[] | undefined {
  const steps = chances.map((chance, at) => chance - (chances[at - 1] ?? 0));
  const complete = [1, 100].includes(chances.at(-1) ?? 0);
  return complete && steps.length > 2 && steps.every((step) => step > 0) ? steps : undefined;
}

/** Rows laid end to end by weight, or evenly where there is none, and the die if the chances leave part of it over. */
export function weightedRows(
  source: Source,
  plan: Plan,
  indexes: number[],
  problems: Problem[],
): { rows: DraftRow[]; die?: Dice } {
  const { weight: column, sparse } = plan;
  const { weigh, whole, guess } = scaleOf(column, indexes);
  const written = indexes.flatMap((at) => {
    const row = content(source, plan, at);
    const cell = column?.texts[at] ?? '1';
    const weight = weigh(cell);
    if (row.source === '' && (!column || isBlank(cell))) return [];
    if (sparse && (isBlank(cell) || weight === 0)) return [];
    const sums = column && at === indexes.at(-1) && (row.source === '' || isTotal(stripMarkup(row.source)));
    if (source.fates.get(at) !== 'used') source.fates.set(at, weight && !sums ? 'used' : 'reported');
    if (weight && !sums) return [{ row, weight }];
    const why = sums
      ? 'it looks like a total'
      : isBlank(cell)
        ? 'it has no weight'
        : `its weight is ${quote(cell)}`;
    problems.push(leftOut(placeOf(source, source.grid.rows[at]), stripMarkup(row.source), `: ${why}`));
    return [];
  });
  const steps = /^weight/i.test(column?.header ?? '')
    ? undefined
    : stepsOf(written.map(({ weight }) => weight));
  const kept = written.map(({ row, weight }, at) => ({ row, weight: steps?.[at] ?? weight }));
  const assumed = steps ? RUNNING_TOTALS : guess;
  if (assumed) problems.push({ kind: 'guess', message: assumed });
  const total = kept.reduce((sum, { weight }) => sum + weight, 0);
  const percent = whole === undefined ? 100 : Math.round((total / whole) * 100);
  if (percent > 100) {
    const message = `The chances add up to ${percent}%, so each row is less likely than it says.`;
    problems.push({ kind: 'guess', message });
  }
  const ranges = rangesByWeight(kept.map(({ weight }) => weight));
  const rows = kept.map(({ row }, at) => ({ min: 1, max: 1, ...ranges[at], ...row }));
  const top = rows.at(-1)?.max ?? 0;
  // Chances such as 12.5% were scaled up to whole faces, and the die must be too. "0.25" may be 25%.
  const faces = whole && whole * (total > 1.02 ? 10 ** Math.round(Math.log10(top / total)) : 1);
  return { rows, die: faces && percent < 100 && top < faces ? asDice(`d${faces}`) : undefined };
}
