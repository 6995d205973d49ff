import { asDice } from '../../../core/dice';
import {
  extent,
  oneLine,
  readRange,
  readWeight,
  share,
  stripMarkup,
  type WrittenRange,
} from '../../../core/text';
import { type Grid, isRollHeader, widthOf } from '../layout/grid';
import { IMPORT_LIMITS } from '../limits';
import { readFraction, readRarity } from '../text/chance';
import { isBlank, mentions } from '../text/words';

export interface Column {
  at: number;
  header: string;
  /** One for each row of the grid, without markup. */
  texts: string[];
  filled: string[];
  ranges: WrittenRange[];
}

export function columnsOf({ header = [], rows }: Grid): Column[] {
  return Array.from({ length: widthOf(rows, header) }, (_, at) => {
    const texts = rows.map((row) => stripMarkup(row.cells[at] ?? ''));
    const filled = texts.filter((text) => !isBlank(text));
    const ranges = filled.flatMap((text) => readRange(text) ?? []);
    return {
      at,
      header: oneLine(stripMarkup(header[at] ?? '')).slice(0, IMPORT_LIMITS.name),
      texts,
      filled,
      ranges,
    };
  });
}

export const holdsRanges = ({ ranges, filled }: Column): boolean =>
  ranges.length > 0 && ranges.length * 2 >= filled.length;
export const holdsNumbers = ({ filled }: Column): boolean =>
  share(filled, (text) => readWeight(text) !== undefined) > 0.6;
export const holdsAmounts = ({ filled }: Column): boolean =>
  share(filled.slice(0, 100), (text) => readRange(text) ?? asDice(text) ?? readWeight(text)) > 0.6;
export const holdsPercentages = (column: Column): boolean =>
  !namesDetail(column) &&
  !isRollHeader(column.header) &&
  share(column.filled, (text) => text.endsWith('%')) > 0.6;
export const holdsRarities = ({ filled }: Column): boolean =>
  filled.length > 0 && filled.every((text) => readRarity(text));
/** Under another header, "2 in 6" is the chance of something else, and "1/4" a challenge rating or a date. */
export const holdsFractions = ({ filled, header }: Column): boolean =>
  share(filled, (text) => readFraction(text) && (header ? mentions('weight', header) : !text.includes('/'))) >
  0.6;
export const hasSpans = ({ ranges }: Column): boolean => ranges.some(({ min, max }) => min !== max);
export const namesDetail = ({ header }: Column): boolean => mentions('detail', header);

/** Whether ranges lie end to end, as the faces of a die do and counts, prices and weights do not. */
export function tiles(ranges: readonly WrittenRange[]): boolean {
  const lowest = extent(ranges.filter(({ min }) => min !== 0)).min;
  const ends = new Set(ranges.map(({ max }) => max));
  const joined = share(ranges, ({ min }) => ends.has(min - 1) || min <= lowest);
  const rising = share(ranges, ({ min }, at) => min === 0 || min > (ranges[at - 1]?.min ?? -Infinity));
  const distinct = new Set(ranges.map(({ min }) => min)).size === ranges.length;
  if (ranges.some(({ min, max }) => min !== max)) return distinct || (joined > 0.6 && rising > 0.6);
  return (
    lowest <= 11 &&
    ranges.length > 1 &&
    (rising > 0.7 ? joined > 0.6 : distinct && joined === 1 && ranges.length > 3)
  );
}
