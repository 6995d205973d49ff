import { type Dice, diceFor, parseDice, USUAL_SIDES } from '../../../core/dice';
import { extent, rangeText } from '../../../core/text';
import type { Draft, DraftRow } from './draft';

/** Works out a draft's die, and with it what `00`, `0` and open ends such as `19+` stand for. */
export function readDieAndRanges(draft: Draft): { die: Dice; rows: DraftRow[] } {
  const written = withTopFaces(draft.rows, draft.die).map((row, at) => {
    if (row.min <= row.max) return row;
    const message = `Row ${at + 1} runs backwards, from ${row.min} to ${row.max}. It is read as ${row.max}–${row.min}.`;
    draft.problems.push({ kind: 'guess', message, row: at });
    return { ...row, min: row.max, max: row.min };
  });
  const die = digitDice(written, draft.die) ?? statedDie(draft, written) ?? guessDie(draft, written);
  const rows = written.map((row) => ({
    ...row,
    min: Number.isFinite(row.min) ? row.min : Math.min(die.min, row.max),
    max: Number.isFinite(row.max) ? row.max : Math.max(die.max, row.min),
  }));
  return { die, rows };
}

/** A die's highest face is printed as 0, 00 or 000. */
function withTopFaces(rows: DraftRow[], die: Dice | undefined): DraftRow[] {
  if (die && die.min <= 0) return rows;
  const highest = extent(rows).max;
  const top = [10, 100, 1000, 10_000].find((face) => face >= highest) ?? 0;
  const zeroIsTop = highest < top && (die ? die.max === top : highest === top - 1);
  return rows.map((row, at) => {
    if (row.top && row.top > highest && (at > 0 || row.min > 0))
      return { ...row, min: row.min || row.top, max: row.top };
    if (row.max !== 0 || row.min < 0) return row;
    if (row.min > 0) return { ...row, max: Math.max(top, die?.max === 100 ? 100 : 0) };
    return zeroIsTop ? { ...row, min: top, max: top } : row;
  });
}

/** A d66 is two d6 read as tens and units. */
function digitDice(rows: DraftRow[], stated: Dice | undefined): Dice | undefined {
  const covered = extent(rows);
  const top = stated?.max ?? covered.max;
  if (![44, 66, 88, 666].includes(top) || (stated && stated.text !== `1d${top}`)) return undefined;
  const lowest = top > 99 ? 111 : 11;
  const fits = covered.min === lowest || (covered.min > lowest && rows.some(({ min }) => min === -Infinity));
  const die = `1d${top % 10}`;
  return fits ? parseDice(`${top > 99 ? `${die}×100+` : ''}${die}×10+${die}`) : undefined;
}

function statedDie({ die, hints = [] }: Draft, rows: DraftRow[]): Dice | undefined {
  const { min, max } = extent(rows);
  // Percentile dice may be read from 00 to 99.
  if (die?.min === 1 && min === 0 && max === die.max - 1 && die.max % 10 === 0) return diceFor({ min, max });
  const open = {
    below: rows.some((row) => row.min === -Infinity),
    above: rows.some((row) => row.max === Infinity),
  };
  const fitsLow = (hint: Dice): boolean => hint.min === min || (open.below && hint.min < min);
  return (
    die ??
    hints.find((hint) => fitsLow(hint) && (hint.max === max || (open.above && hint.max > max))) ??
    hints.find((hint) => fitsLow(hint) && hint.max > max && max >= hint.max * 0.7)
  );
}

function guessDie({ problems, hints = [] }: Draft, rows: DraftRow[]): Dice {
  const covered = extent(rows);
  const spans = rows.some((row) => row.min !== row.max);
  const open = rows.some((row) => row.max === Infinity);
  const nearlyPercentile = spans && covered.min === 1 && covered.max >= 95 && covered.max < 100;
  const max =
    open || nearlyPercentile
      ? (USUAL_SIDES.find((sides) => sides >= covered.max) ?? covered.max)
      : covered.max;
  const pooled = covered.min <= 4 && USUAL_SIDES.includes(max / covered.min) && max < 100;
  const fromOne = rows.some((row) => row.min === -Infinity) || (covered.min > 1 && !pooled);
  const min = fromOne ? Math.min(1, covered.min) : covered.min;
  const die = diceFor({ min, max }) ?? parseDice('1d100');
  const larger = hints.find((hint) => hint.max > die.max);
  if (min !== 1 || open || larger) {
    const named = larger ? `The text nearby names ${larger.text}.` : 'No die is named.';
    problems.push({
      kind: 'guess',
      message: `${named} The rows cover ${rangeText(covered)}, so it is read as ${die.text}.`,
    });
  }
  return die;
}
