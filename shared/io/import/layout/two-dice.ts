import { type Dice, findDice } from '../../../core/dice';
import { type Range, readRange, share, stripMarkup } from '../../../core/text';
import { refusePast } from '../limits';
import { dieIn, type Grid, type GridRow } from './grid';

/** A row that is reached by one roll and then another. */
interface Paired extends GridRow {
  first: Range | undefined;
  second: Range | undefined;
}

const rangeIn = (cell = ''): Range | undefined => readRange(stripMarkup(cell));
const isSmallDie = (die: Dice | undefined): die is Dice =>
  die !== undefined && die.text === `1d${die.max}` && die.max <= 100;

/** Makes one table of "roll a d6, then another d6", numbered as a d66 is. Its odds are the same. */
export function withOneDie(grid: Grid): Grid {
  const [a, b, more] = grid.header?.flatMap((cell, at) => (dieIn(stripMarkup(cell)) ? at : [])) ?? [];
  const paired = a !== undefined && b !== undefined && more === undefined;
  return (paired ? (nested(grid, a, b) ?? nested(grid, b, a)) : crossed(grid)) ?? grid;
}

/** Two columns of rolls, of which the second starts again for each value of the first. */
function nested(grid: Grid, outerAt: number, innerAt: number): Grid | undefined {
  const { header = [] } = grid;
  const [first, second] = [outerAt, innerAt].map((at) => dieIn(stripMarkup(header[at] ?? '')));
  if (!isSmallDie(first) || !isSmallDie(second)) return undefined;
  const others = (cells: string[]): string[] => cells.filter((_, at) => at !== outerAt && at !== innerAt);
  let outer = '';
  const rows = grid.rows.map(({ line, cells }): Paired => {
    outer = cells[outerAt]?.trim() || outer;
    return { line, first: rangeIn(outer), second: rangeIn(cells[innerAt]), cells: others(cells) };
  });
  const starts = rows.filter((row) => row.second?.min === 1).length;
  const opensGroup = (row: Paired, at: number): boolean => row.first?.min !== rows[at - 1]?.first?.min;
  const inStep = share(rows, (row, at) => opensGroup(row, at) === (row.second?.min === 1));
  return starts > 1 && inStep > 0.8 ? joined(grid, first, second, others(header), rows) : undefined;
}

/** One die down the side and one along the top. Unless both are named, the top may be levels or months. */
function crossed(grid: Grid): Grid | undefined {
  const [corner = '', ...top] = grid.header ?? [];
  const columns = top.map((cell) => rangeIn(cell));
  if (columns.length < 2 || columns[0]?.min !== 1) return undefined;
  const [first, second] =
    [corner, grid.title ?? '']
      .map((text) => stripMarkup(text.slice(0, 300)).replace(/\b1?d([468])\1\b/i, 'd$1 d$1'))
      .map((text) => findDice(text.replace(/[/×x]/g, ' ')).map(({ dice }) => dice))
      .find((dice) => dice.length === 2) ?? [];
  if (!isSmallDie(first) || !isSmallDie(second) || columns.at(-1)?.max !== second.max) return undefined;
  const rows = grid.rows.flatMap(({ line, cells: [side, ...cells] }) =>
    cells.map((cell, at): Paired => ({ line, first: rangeIn(side), second: columns[at], cells: [cell] })),
  );
  return joined(grid, first, second, ['Result'], rows);
}

function joined(grid: Grid, first: Dice, second: Dice, labels: string[], paired: Paired[]): Grid {
  const step = second.max < 10 ? 10 : 100;
  const rows: (GridRow & { order: number })[] = [];
  let size = 0;
  for (const { line, cells, first: outer, second: inner } of paired) {
    // A row without its roll is named later, as any such row is.
    if (
      !outer ||
      !inner ||
      outer.min < 1 ||
      outer.max > first.max ||
      inner.min < 1 ||
      inner.max > second.max
    ) {
      rows.push({ line, order: rows.at(-1)?.order ?? 0, cells: ['?', ...cells] });
      continue;
    }
    for (let face = outer.min; face <= outer.max; face++) {
      refusePast('characters', (size += cells.join().length), 'characters');
      const [min, max] = [face * step + inner.min, face * step + inner.max];
      refusePast(
        'rows',
        rows.push({ line, order: min, cells: [`${min}-${max}`, ...cells] }),
        'rows in one table',
      );
    }
  }
  const header = [`${first.text}×${step}+${second.text}`, ...labels];
  return { ...grid, header, rows: rows.sort((a, b) => a.order - b.order) };
}
