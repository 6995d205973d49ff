import fc from 'fast-check';
import { expect, test } from 'vitest';
import { centresOf, nearestOf, squaredGap } from './cells';

const point = (x: number, y: number, ring: number, isLake = false) => ({
  x,
  y,
  ring,
  isLake,
  height: ring > 0 ? 30 : 5,
});
const FRAME = [-100, 100].flatMap((x) => [-100, 100].map((y) => ({ x, y })));

test('open sea, the middle of a lake and every fourth point of the second ring have no cell', () => {
  const grid = [
    point(0, 0, -2),
    point(9, 1, -2),
    point(20, 0, -2, true),
    point(30, 2, -3),
    point(0, 9, -1),
    point(9, 12, 2),
  ];
  expect(centresOf(grid, FRAME, 10)).toEqual([grid[1], grid[4], grid[5]]);
});

test('a coast gains a cell halfway to each later point of its own ring that is a spacing away', () => {
  const inland = [point(-30, -30, 2), point(40, -31, 2), point(41, 40, 2), point(-30, 42, 2)];
  const coast = [point(0, 0, 1), point(12.1, 0.4, 1), point(8, 5, 1), point(6, -12, -1)];
  const centres = centresOf([...coast, ...inland], FRAME, 10);
  expect(centres).toEqual([coast[0], point(6.1, 0.2, 1), ...coast.slice(1), ...inland]);
});

test('the nearest point is found among any points, even those in a line or on one spot', () => {
  const points = fc.array(fc.record({ x: fc.nat(12), y: fc.nat(12) }), { minLength: 1, maxLength: 30 });
  const isNearest = fc.property(points, points, (all, sought) => {
    const nearest = nearestOf(all);
    for (const to of sought) {
      const gaps = all.map((each) => squaredGap(each, to));
      expect(gaps[nearest(to)]).toBe(Math.min(...gaps));
    }
  });
  fc.assert(isNearest, { seed: 1, numRuns: 200 });
});
