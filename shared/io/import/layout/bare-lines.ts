import { meanLength, readRange, share } from '../../../core/text';
import { isKnownHeader } from '../text/words';
import { couldBeTitle, dieIn, type Grid, type GridRow, isHeading, isMarkedTitle } from './grid';
import { isDieHeader, isListItem } from './item';

const FEWEST_ROWS = 3;

/** Lines with no number or bullet below a title: as many as its die has faces, or else too short to be prose. */
export function readBareLines(lines: readonly string[], start: number, title: string): GridRow[] | undefined {
  if (!isMarkedTitle(title) && !isDieHeader(title) && !title.trimEnd().endsWith(':')) return undefined;
  const rows: GridRow[] = [];
  for (let line = lines[start]; line?.trim(); line = lines[start + rows.length]) {
    if (isMarkedTitle(line) || isDieHeader(line) || /[|\t]|^\s*[<^]|:\s{0,4}$/.test(line)) break;
    if (isListItem(line) && !/^\d+ \p{Ll}/u.test(line)) break;
    rows.push({ line: start + rows.length + 1, cells: [line] });
  }
  const short = share(rows, ({ cells }) => couldBeTitle(cells.join('')) && !cells[0]?.includes(':')) > 0.7;
  return rows.length >= FEWEST_ROWS && (short || dieIn(title)?.max === rows.length) ? rows : undefined;
}

/** A PDF may give a table a column at a time: all the rolls, perhaps a label, and then as many results. */
export function readColumnwise(
  lines: readonly string[],
  start: number,
): { rows: GridRow[]; end: number } | undefined {
  const isRoll = (at: number): boolean => readRange(lines[at]?.trim() ?? '') !== undefined;
  if (isRoll(start - 1)) return undefined;
  let count = 0;
  while (isRoll(start + count)) count++;
  if (count < FEWEST_ROWS) return undefined;
  let from = start + count;
  if (!lines[from]?.trim()) from++;
  if (isKnownHeader(lines[from] ?? '')) from++;
  const texts = lines.slice(from, from + count).filter((line) => line.trim());
  // With a line to spare, one of the results was wrapped, and nothing tells which.
  if (texts.length < count || lines[from + count]?.trim()) return undefined;
  const rows = texts.map((text, at) => ({ line: start + at + 1, cells: [lines[start + at] ?? '', text] }));
  return { rows, end: from + count };
}

/** With no numbers or bullets anywhere, each line is a row, and titles part one list from the next. */
export function plainLists(lines: readonly string[]): Grid[] {
  const grids: Grid[] = [];
  const isEmpty = (at: number): boolean => !lines[at]?.trim();
  const doubleSpaced = lines.every((_, at) => isEmpty(at) || isEmpty(at + 1));
  lines.forEach((line, at) => {
    if (isEmpty(at)) return;
    const opens = isEmpty(at - 1) && couldBeTitle(line);
    const namesDie = /^d\d+ \p{Lu}|\(\d?d\d+\)\s*$/u.test(line) && (grids.length === 0 || !isEmpty(at + 1));
    const standsAlone = grids.length === 0 && !doubleSpaced && isEmpty(at + 1);
    const titled =
      isHeading(line) ||
      (opens &&
        (line.trimEnd().endsWith(':') ||
          namesDie ||
          standsAlone ||
          (isMarkedTitle(line) && !isMarkedTitle(lines[at + 1] ?? ''))));
    if (titled || grids.length === 0)
      grids.push({
        source: 'list',
        title: titled ? line : undefined,
        lead: '',
        rows: [],
        anchors: [],
        span: [at + 1 + Number(titled), at],
        titleLines: titled ? [at + 1] : [],
      });
    const grid = grids.at(-1);
    if (titled || !grid) return;
    grid.rows.push({ line: at + 1, cells: [line] });
    grid.span[1] = at + 1;
  });
  return grids.filter(({ rows }) => {
    const texts = rows.map(({ cells }) => cells.join(''));
    return (
      rows.length > 1 && meanLength(texts) < 300 && share(texts, (text) => /[\p{L}\p{N}]/u.test(text)) > 0.5
    );
  });
}
