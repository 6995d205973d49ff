import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rangeText } from '../../core/text';
import { checkTable } from '../../io/import';
import type { Table } from '../../model';
import { type Line, QUIET, tableOf } from '../../testing/tables';
import {
  rangeMoves,
  quietChanceOf,
  RARITIES,
  rarityOf,
  typedRange,
  withPoints,
  withQuietShare,
  withRangesEndToEnd,
  withRowAdded,
} from './ranges';

const fens = tableOf('Fens', 'd100', [1, 80, 'Nothing', QUIET], [81, 95, 'Bandits'], [96, 100, 'Troll']);
const list = tableOf('List', 'd4', [1, 1, 'A'], [2, 2, 'B'], [3, 4, 'C']);
const layout = ({ die, rows }: Table) => [die, ...rows.map(rangeText)].join(' ');

describe('the quiet share', () => {
  it('keeps the other rows in proportion', () => {
    expect(layout(withQuietShare(fens, 60))).toBe('d100 1–60 61–90 91–100');
  });

  it('takes the low numbers of a table that had none', () => {
    const table = withQuietShare(list, 80);
    expect(layout(table)).toBe('d100 1–80 81–85 86–90 91–100');
    expect(table.rows[0]!.quiet).toBe(true);
  });

  it('keeps the weights of a bell curve', () => {
    const bell = tableOf('Bell', '2d6', [2, 6, 'Low'], [7, 7, 'Seven'], [8, 12, 'High']);
    expect(layout(withQuietShare(bell, 64))).toBe('d100 1–64 65–79 80–85 86–100');
  });

  it('at nothing drops the quiet rows', () => {
    expect(layout(withQuietShare(fens, 0))).toBe('d100 1–75 76–100');
  });

  it('goes to a d1000 before it would squeeze a row out', () => {
    expect(layout(withQuietShare(fens, 99))).toBe('d1000 1–990 991–997 998–1000');
  });

  it('keeps together rows that share a range', () => {
    const shared = tableOf('Shared', 'd2', [1, 1, 'A'], [1, 1, 'B'], [2, 2, 'C']);
    expect(layout(withQuietShare(shared, 50))).toBe('d100 1–50 51–75 51–75 76–100');
  });
});

describe('a rarity', () => {
  it('takes its points from "no encounter"', () => {
    expect(layout(withPoints(fens, 2, 12))).toBe('d100 1–73 74–88 89–100');
    expect(layout(withPoints(fens, 1, 1))).toBe('d100 1–94 95 96–100');
  });

  it('takes them from the other rows where nothing is quiet', () => {
    expect(layout(withPoints(list, 0, 4))).toBe('d100 1–4 5–36 37–100');
  });

  it.each(RARITIES)('reads back as itself: $name', (rarity) => {
    expect(rarityOf(rarity.points / 100)).toBe(rarity);
  });
});

describe('a new row', () => {
  it('takes a free number, or one more side, without moving any range', () => {
    expect(layout(withRowAdded({ ...list, die: 'd6' }))).toBe('d6 1 2 3–4 5');
    expect(layout(withRowAdded(list))).toBe('d5 1 2 3–4 5');
    expect(rangeMoves(list, withRowAdded(list))).toEqual([]);
  });

  it('takes four quiet points of a full percentile table', () => {
    expect(layout(withRowAdded(fens))).toBe('d100 1–76 77–91 92–96 97–100');
  });
});

it('gives a removed row’s numbers to "no encounter"', () => {
  expect(layout(withRangesEndToEnd({ ...fens, rows: fens.rows.toSpliced(1, 1) }))).toBe('d100 1–95 96–100');
});

it('lists every range that a change would move or drop', () => {
  const moves = (before: Table, after: Table) =>
    rangeMoves(before, after).map(({ row, to }) => `${row.text} ${to && rangeText(to)}`);
  expect(moves(fens, withPoints(fens, 1, 7))).toEqual(['Nothing 1–88', 'Bandits 89–95']);
  expect(moves(fens, withQuietShare(fens, 0))).toEqual(['Nothing null', 'Bandits 1–75', 'Troll 76–100']);
  expect(moves(list, withQuietShare(list, 80))).toEqual(['A 81–85', 'B 86–90', 'C 91–100']);
});

it.each([
  ['7', 'd100', 7, 7],
  [' 81 - 95 ', 'd100', 81, 95],
  ['96–00', 'd100', 96, 100],
  ['00', 'd100', 100, 100],
  ['0-3', '1d10-1', 0, 3],
  ['19+', 'd20', 19, 20],
  ['9-4', 'd20', 4, 9],
])('reads %j on %s', (text, die, min, max) => {
  expect(typedRange(text, die)).toEqual({ min, max });
});

it('lays any table out with no gap or overlap, every row kept and the share exact', () => {
  const line = fc
    .tuple(fc.integer({ min: -5, max: 120 }), fc.nat(30), fc.boolean())
    .map(([min, width, quiet]): Line => [min, min + width, 'Row', { quiet }]);
  const table = fc
    .tuple(fc.constantFrom('d6', 'd100', '3d6', 'd1000'), fc.array(line, { maxLength: 150, size: 'max' }))
    .map(([die, lines]) => tableOf('T', die, [500, 500, 'Sure to be loud'], ...lines));
  const faults = (laid: Table) => checkTable(laid).filter(({ kind }) => kind !== 'shared');
  fc.assert(
    fc.property(table, fc.integer({ min: 1, max: 99 }), (before, percent) => {
      const shared = withQuietShare(before, percent);
      expect([...faults(shared), ...faults(withPoints(before, 0, percent))]).toEqual([]);
      expect(quietChanceOf(shared)).toBeCloseTo(percent / 100, 9);
      expect(shared.rows.length).toBeGreaterThanOrEqual(before.rows.length);
    }),
    { seed: 6, numRuns: 60 },
  );
});
