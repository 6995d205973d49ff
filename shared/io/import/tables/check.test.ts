import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mendTable } from '../../../rules/tables';
import { checkTable } from './check';

const table = (die, ...ranges) => ({ die, rows: ranges.map(([min, max]) => ({ min, max, text: 'x' })) });
const kinds = (checked) => checkTable(checked).map(({ kind }) => kind);

it.each([
  [table('2d6', [7, 12], [2, 6]), []],
  [table('1d4×10', [10, 10], [20, 40]), []],
  [table('1d4×10', [10, 10], [30, 40]), ['gap']],
  [table('1d6'), ['gap']],
  [table('1d6', [1, 6], [1, 6]), ['shared']],
  [table('1d6', [1, 6], [2, 2], [4, 4]), ['overlap', 'overlap']],
  [table('2d6', [1, 12]), ['die']],
  [table('six', [1, 6]), ['die']],
])('finds the faults of %j', (checked, expected) => {
  expect(kinds(checked)).toEqual(expected);
});

it('offers a smaller die first when only the top face has no row', () => {
  expect(checkTable(table('1d4', [1, 1], [2, 3]))[0].mends[0]).toMatchObject({ die: '1d3' });
});

it('leaves every face with a row once each gap is mended', () => {
  const range = fc
    .tuple(fc.integer({ min: 1, max: 20 }), fc.nat(4))
    .map(([min, more]) => [min, Math.min(20, min + more)]);
  const property = fc.property(fc.array(range, { maxLength: 6 }), (ranges) => {
    let mended = table('1d20', ...ranges);
    const gaps = () => checkTable(mended).filter(({ kind }) => kind === 'gap');
    for (let left = gaps().length; left > 0; left--)
      mended = mendTable(
        mended,
        gaps()[0].mends.find(({ die }) => !die),
        {},
      );
    for (let face = 1; face <= 20; face++)
      expect(mended.rows.some(({ min, max }) => min <= face && face <= max)).toBe(true);
  });
  fc.assert(property, { seed: 3 });
});
