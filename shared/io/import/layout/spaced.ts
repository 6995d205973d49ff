import { readRange, share } from '../../../core/text';
import { isBlank } from '../text/words';
import type { GridRow } from './grid';

interface Spaced {
  rows: GridRow[];
  end: number;
  /** The line above as a header, if it has a word for each column. */
  header?: string[];
}

const isRollWord = (word: string): boolean => isBlank(word) || /^\d{1,3}(?:\p{Pd}\d{1,3})?$/u.test(word);
const wordsOf = (line: string): string[] => line.trim().split(/\s+/).filter(Boolean);

/** Reads columns that only spaces part, as a PDF gives them: `1–7 1–4 Nothing`, or `Wolves 01–20 — 05–10`. */
export function readSpaced(lines: readonly string[], start: number): Spaced | undefined {
  const words = wordsOf(lines[start] ?? '');
  const leading = words.findIndex((word) => !isRollWord(word));
  const trailing = words.length - 1 - words.findLastIndex((word) => !isRollWord(word));
  if (leading < 0 || !(leading > 1 || (leading === 0 && trailing > 0))) return undefined;
  const count = leading || trailing;
  const rollsOf = (all: string[]): string[] => (leading ? all.slice(0, count) : all.slice(-count));
  const cellsOf = (all: string[]): string[] =>
    leading
      ? [...rollsOf(all), all.slice(count).join(' ')]
      : [all.slice(0, -count).join(' '), ...rollsOf(all)];
  // Only the first line of a run is tried, or a long run that fails would be read once for each line.
  const fits = (all: string[]): boolean => all.length > count && rollsOf(all).every(isRollWord);
  if (fits(wordsOf(lines[start - 1] ?? '')) && !/^\D+\d(?: \D+\d)+$/.test(lines[start - 1] ?? ''))
    return undefined;
  const rows: GridRow[] = [];
  for (let all = words; fits(all); all = wordsOf(lines[start + rows.length] ?? '')) {
    rows.push({ line: start + rows.length + 1, cells: cellsOf(all) });
  }
  const columns = Array.from({ length: count }, (_, at) =>
    rows.map(({ cells }) => cells[leading ? at : at + 1] ?? ''),
  );
  if (rows.length < 2 || !columns.every(runsUpward)) return undefined;
  const above = lines[start - 1]?.trim() ?? '';
  const labels = [above.split(/\s{2,}|\t/), wordsOf(above)].find((all) => all.length === count + 1);
  return { rows, end: start + rows.length, header: labels };
}

function runsUpward(cells: string[]): boolean {
  const ranges = cells.flatMap((cell) => readRange(cell) ?? []);
  const inStep = share(ranges, (range, at) => range.min === (ranges[at - 1]?.max ?? range.min - 1) + 1);
  return inStep > 0.6 && (ranges[0]?.min ?? 0) <= 3 && ranges.some(({ min, max }) => min !== max);
}
