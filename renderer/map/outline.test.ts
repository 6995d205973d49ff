import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Point } from '#shared/model';
import { hexesAround, hexKey, regularGrid } from '#shared/world';
import { outlineOf } from './outline';

const ORIGIN = { col: 0, row: 0 };
const lie = fc.record({ shape: fc.constantFrom('flat', 'pointed'), offset: fc.constantFrom('odd', 'even') });
const hex = fc.record({ col: fc.integer({ min: -4, max: 4 }), row: fc.integer({ min: -4, max: 4 }) });

/** Positive for a loop that runs clockwise on the page. */
function areaWithin(loop: Point[]): number {
  return loop.reduce(
    (sum, a, at) => sum + (a.x * loop[(at + 1) % loop.length]!.y - a.y * loop[(at + 1) % loop.length]!.x) / 2,
    0,
  );
}

test('a ring of six hexes has eighteen sides round it and six inside', () => {
  const grid = regularGrid({ shape: 'flat', offset: 'odd' }, 6);
  const ring = hexesAround(grid, ORIGIN, 1).filter((one) => hexKey(one) !== hexKey(ORIGIN));
  expect(
    outlineOf(grid, ring)
      .map(({ length }) => length)
      .sort((a, b) => a - b),
  ).toEqual([6, 18]);
});

test('an outline encloses the area of its hexes, on any grid', () => {
  fc.assert(
    fc.property(lie, fc.uniqueArray(hex, { selector: hexKey, maxLength: 70, size: 'max' }), (laid, hexes) => {
      const enclosed = outlineOf(regularGrid(laid, 2), hexes).reduce(
        (sum, loop) => sum + areaWithin(loop),
        0,
      );
      expect(enclosed).toBeCloseTo(hexes.length * 2 * Math.sqrt(3));
    }),
    { seed: 1 },
  );
});
