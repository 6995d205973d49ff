import { expect, test } from 'vitest';
import { gathered } from './gather';

test('things that would overlap share a heap, until there is room for each', () => {
  const things = [0, 10, 3].map((x) => ({ at: { x, y: 0 } }));
  const heaps = (apart: number): number[][] =>
    gathered(things, apart).map((heap) => heap.map(({ at }) => at.x));
  expect(heaps(5)).toEqual([[0, 3], [10]]);
  expect(heaps(2)).toEqual([[0], [10], [3]]);
});
