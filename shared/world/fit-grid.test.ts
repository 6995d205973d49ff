import { describe, expect, test } from 'vitest';
import type { Grid, Point } from '../model';
import { gridThrough, hexesInside, offsetAsNumbered, shapeOfNeighbours, withOffset } from './fit-grid';
import { centreOf, hexAt, neighbourOf, regularGrid, SIDES } from './grid';
import { blankHexes, everyHex, hexNumber, numberingWith } from './hexes';
import { boxAround } from './plane';
import { type Greys, printedGrid } from './printed-grid';

const [WIDTH, HEIGHT] = [900, 640];
const SHEET = boxAround([
  { x: 0, y: 0 },
  { x: WIDTH, y: HEIGHT },
]);
const gap = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const off = ({ x, y }: Point, byX: number, byY: number) => ({ x: x + byX, y: y + byY });

const PRINTED: [string, Grid][] = [
  ['flat', regularGrid({ shape: 'flat', offset: 'odd' }, 41.37, { x: 25, y: 22 })],
  ['pointed', regularGrid({ shape: 'pointed', offset: 'even' }, 23.9, { x: 26, y: 14 })],
  ['large', regularGrid({ shape: 'pointed', offset: 'odd' }, 110, { x: 60, y: 66 })],
  ['squashed', { shape: 'flat', offset: 'even', origin: { x: 24, y: 41 }, spacing: { x: 39.2, y: 40.6 } }],
];

/** Blotchy, grainy land. Hexes have faint lines, and some have a tree in the middle or a number at the top. */
function sheet(grid?: Grid, ink = -35): Greys {
  const values = Array.from({ length: WIDTH * HEIGHT }, (_, at) => {
    const point = { x: (at % WIDTH) + 0.5, y: Math.floor(at / WIDTH) + 0.5 };
    const grain = (Math.abs(Math.sin(at) * 43_758.5) % 1) * 14;
    const land = 150 + 40 * Math.sin(point.x / 71 + Math.sin(point.y / 53) * 2) + grain;
    if (!grid) return land;
    const hex = hexAt(grid, point);
    const [low, high] = [hexAt(grid, off(point, -0.7, -0.7)), hexAt(grid, off(point, 0.7, 0.7))];
    if (low.col !== high.col || low.row !== high.row) return land + ink;
    const centre = centreOf(grid, hex);
    const isTree = (hex.col * 7 + hex.row * hex.row) % 3 === 0 && gap(point, centre) < grid.spacing.x / 6;
    return isTree || gap(point, off(centre, 0, -grid.spacing.y / 3)) < 2 ? 40 : land;
  });
  return { width: WIDTH, height: HEIGHT, values };
}

/** How far the worst printed centre is from a fitted one, in pixels. */
function worstMiss(printed: Grid, fitted: Grid): number {
  const centres = [...everyHex(hexesInside(printed, SHEET).area)].map((hex) => centreOf(printed, hex));
  return Math.max(...centres.map((centre) => gap(centre, centreOf(fitted, hexAt(fitted, centre)))));
}

describe.each(PRINTED)('a printed grid (%s)', (_name, printed) => {
  const centre = (col: number, row: number) => centreOf(printed, { col, row });

  test('is found all over the picture from two careless clicks, near or far, on dark lines or pale', () => {
    for (const [ink, second] of [
      [-35, centre(2, 1)],
      [35, centre(6, 5)],
    ] as const) {
      const slip = printed.spacing.x / 5;
      const found = printedGrid(
        sheet(printed, ink),
        off(centre(1, 1), slip, -slip),
        off(second, slip, slip / 2),
      );
      expect(found?.shape).toBe(printed.shape);
      expect(worstMiss(printed, found!)).toBeLessThan(1.5);
    }
  });

  test('is fitted by counting from one corner to the other', () => {
    const { columns, rows } = hexesInside(printed, SHEET).area;
    // An even number of lines apart, the two are not offset from each other.
    const apart = { x: (columns - 1) & ~1, y: (rows - 1) & ~1 };
    const fitted = gridThrough(printed.shape, centre(0, 0), off(centre(apart.x, apart.y), 1, 0), apart);
    expect(worstMiss(printed, fitted!)).toBeLessThan(1.5);
  });

  test('is counted from its top left hex, whichever was clicked', () => {
    const { grid } = hexesInside({ ...printed, offset: 'odd', origin: centre(3, 5) }, SHEET);
    expect(grid.offset).toBe(printed.offset);
    expect(gap(grid.origin, printed.origin)).toBeCloseTo(0);
  });

  test('has its shape told by any two neighbours', () => {
    const neighbours = SIDES.map((side) => centreOf(printed, neighbourOf(printed, { col: 2, row: 2 }, side)));
    for (const next of neighbours) expect(shapeOfNeighbours(centre(2, 2), next)).toBe(printed.shape);
  });

  test('stays where it is when its offset is counted the other way', () => {
    const flipped = withOffset(printed, printed.offset === 'odd' ? 'even' : 'odd', { col: 3, row: 5 });
    expect(worstMiss(printed, flipped)).toBeCloseTo(0);
    expect(hexAt(flipped, centre(3, 5))).toEqual({ col: 3, row: 5 });
  });
});

test('no hexes are found on a picture that has none', () => {
  expect(printedGrid(sheet(), { x: 100, y: 100 }, { x: 100, y: 140 })).toBeUndefined();
});

test('a count without its half hex gets the one that fits', () => {
  const [, printed] = PRINTED[0]!;
  const [a, b] = [centreOf(printed, { col: 0, row: 0 }), centreOf(printed, { col: 21, row: 12 })];
  for (const y of [12, 12.5, 13])
    expect(worstMiss(printed, gridThrough('flat', a, b, { x: 21, y })!)).toBeCloseTo(0);
  expect(gridThrough('flat', a, b, { x: 0, y: 0 })).toBeUndefined();
});

test('numbered from 0101, the second column is an even one', () => {
  expect(offsetAsNumbered({ shape: 'flat', offset: 'odd' }, { from: { col: 1, row: 1 } })).toBe('even');
  expect(offsetAsNumbered({ shape: 'flat', offset: 'odd' }, { from: { col: 0, row: 1 } })).toBe('odd');
});

test.each([
  ['0304', false, '0406'],
  ['304', false, '0406'],
  ['0304', true, '0505'],
  ['00.00', false, '01.02'],
  ['3, 4', false, '4,6'],
  ['c4', false, 'D6'],
  ['120045', false, '121047'],
])('if a hex is %s (row first: %s), one a column on and two rows down is %s', (number, isRowFirst, other) => {
  const numbering = numberingWith({ col: 5, row: 5 }, number, isRowFirst)!;
  expect(hexNumber({ ...blankHexes(9, 9, null), numbering }, { col: 6, row: 7 })).toBe(other);
});
