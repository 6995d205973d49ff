import { describe, expect, test } from 'vitest';
import { newDice } from '../core';
import {
  centreOf,
  cornersOf,
  everyHexAlong,
  hexAt,
  hexesAlong,
  hexesAround,
  hexesBetween,
  hexKey,
  neighbourOf,
  regularGrid,
  SIDES,
  spanInHexes,
  turnedAbout,
} from './grid';
import { forEachValue, setValues, valueAt } from './hex-layer';
import { blankHexes, hexCalled, hexNumber } from './hexes';
import { between } from './plane';

const GRIDS = ['flat', 'pointed'].flatMap((shape) =>
  ['odd', 'even'].map((offset) => regularGrid({ shape, offset }, 10, { x: 3, y: -4 })),
);
const bearing = (from, to) =>
  Math.round((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI + 360) % 360;

describe.each(GRIDS)('$shape hexes, $offset', (grid) => {
  const hexes = hexesAround(grid, { col: 0, row: 0 }, 3);

  test('the offset lines sit half a hex lower or further right', () => {
    const [first, second] = [0, 1].map((line) =>
      centreOf(grid, grid.shape === 'flat' ? { col: line, row: 0 } : { col: 0, row: line }),
    );
    expect(first).toEqual({ x: 3, y: -4 });
    expect(grid.shape === 'flat' ? second.y - first.y : second.x - first.x).toBe(
      grid.offset === 'odd' ? 5 : -5,
    );
  });

  test('the neighbours lie clockwise, one hex away, each across its own side', () => {
    expect(hexes).toHaveLength(37);
    for (const hex of hexes)
      for (const side of SIDES) {
        const [here, next] = [centreOf(grid, hex), centreOf(grid, neighbourOf(grid, hex, side))];
        const heading = side * 60 + (grid.shape === 'flat' ? 0 : 30);
        expect(bearing(here, next)).toBe(heading);
        expect(spanInHexes(grid, here, next)).toBeCloseTo(1);
        expect(bearing(here, cornersOf(grid, hex)[side])).toBe((heading + 330) % 360);
        expect(bearing(here, turnedAbout(grid, here, next, 1))).toBe((heading + 60) % 360);
      }
  });

  test('a point just inside a corner is in that hex', () => {
    for (const hex of hexes)
      for (const { x, y } of cornersOf(grid, hex)) {
        const centre = centreOf(grid, hex);
        expect(hexAt(grid, { x: x + (centre.x - x) / 100, y: y + (centre.y - y) / 100 })).toEqual(hex);
      }
  });

  test('a line goes from neighbour to neighbour', () => {
    for (const hex of hexes) {
      const line = hexesAlong(grid, grid.origin, centreOf(grid, hex));
      expect(line.at(-1)).toEqual(hex);
      line.slice(1).forEach((next, at) => expect(hexesBetween(grid, line[at], next)).toBe(1));
    }
  });
});

test('a layer keeps values on both sides of zero, and no empty block', () => {
  const layer = {};
  const hexes = [
    { col: -1, row: -17 },
    { col: 40, row: 3 },
  ];
  setValues(layer, hexes, ({ col }) => (col < 0 ? 199 : 1));
  const found = [];
  forEachValue(layer, (...each) => found.push(each));
  expect(found).toEqual([
    [-1, -17, 199],
    [40, 3, 1],
  ]);
  expect([...hexes, { col: 15, row: 15 }].map((hex) => valueAt(layer, hex))).toEqual([199, 1, 0]);
  setValues(layer, hexes, () => 0);
  expect(layer).toEqual({});
});

test.each([
  ['0304', false, 30, '2804'],
  ['0304', false, 100, '028004'],
  ['03.04', true, 30, '04.28'],
  ['3,4', false, 30, '28,4'],
  ['C4', false, 30, 'AB4'],
])('a hex is numbered as the book does: %s', (style, isRowFirst, columns, expected) => {
  const hexes = blankHexes(columns, 10, 'open');
  Object.assign(hexes.numbering, { style, isRowFirst });
  expect(hexNumber(hexes, { col: 27, row: 3 })).toBe(expected);
  expect(hexCalled(hexes, expected.toLowerCase())).toEqual({ col: 27, row: 3 });
});

test('a hex is found however its number is typed, and only if it is on the map', () => {
  const hexes = blankHexes(30, 10, 'open');
  for (const typed of ['0304', '304', ' Hex 0304 ', '#0304', '03.04', '3, 4', '3 4', '03-04'])
    expect(hexCalled(hexes, typed), typed).toEqual({ col: 2, row: 3 });
  for (const typed of ['', '03', '3104', '0311', '0004', 'C4', 'mill'])
    expect(hexCalled(hexes, typed), typed).toBeUndefined();
  hexes.numbering.from = { col: -5, row: -5 };
  for (const hex of [
    { col: 2, row: 3 },
    { col: 2, row: 8 },
    { col: 8, row: 2 },
  ])
    expect(hexCalled(hexes, hexNumber(hexes, hex))).toEqual(hex);
});

test('every point of a line is in one of its hexes, and each is beside the last', () => {
  const random = newDice(1);
  const anywhere = () => ({ x: 30 * random(), y: 30 * random() });
  for (let count = 0; count < 200; count++) {
    const grid = regularGrid(
      { shape: count % 2 ? 'flat' : 'pointed', offset: count % 3 ? 'odd' : 'even' },
      6,
    );
    const [from, to] = [anywhere(), anywhere()];
    const hexes = everyHexAlong(grid, from, to);
    const sampled = Array.from({ length: 101 }, (_, at) => hexAt(grid, between(from, to, at / 100)));
    expect(hexes.map(hexKey)).toEqual(expect.arrayContaining(sampled.map(hexKey)));
    expect(hexes.at(-1)).toEqual(sampled.at(-1));
    expect(hexes.slice(1).filter((hex, at) => hexesBetween(grid, hex, hexes[at]) !== 1)).toEqual([]);
  }
});
