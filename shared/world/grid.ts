import type { Grid, Hex, Point } from '../model';

// Pointed hexes are flat ones with x and y exchanged, so the sums are written once, for flat ones. They use slanted
// coordinates: `q` counts columns, and `r` counts down a column from a row that drops half a hex with each.

type Lie = Pick<Grid, 'shape' | 'offset'>;
type Slanted = [q: number, r: number];

/** The distance between columns of regular flat hexes, in hexes. */
const COLUMN = Math.sqrt(3) / 2;

/** The six sides, clockwise. A side is given by its index here. */
export const SIDE_NAMES = {
  flat: ['north', 'north-east', 'south-east', 'south', 'south-west', 'north-west'],
  pointed: ['north-east', 'east', 'south-east', 'south-west', 'west', 'north-west'],
} as const;
export const SIDES = [0, 1, 2, 3, 4, 5] as const;

const FLAT_STEPS: Slanted[] = [
  [0, -1],
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
];

function drop({ offset }: Lie, q: number): number {
  return (q + (offset === 'odd' ? 0 : 1)) >> 1;
}

function slanted(grid: Lie, { col, row }: Hex): Slanted {
  return grid.shape === 'flat' ? [col, row - drop(grid, col)] : [row, col - drop(grid, row)];
}

function unslanted(grid: Lie, q: number, r: number): Hex {
  // Adding 0 turns a negative zero into the one that JSON keeps.
  const [line, along] = [q + 0, r + drop(grid, q)];
  return grid.shape === 'flat' ? { col: line, row: along } : { col: along, row: line };
}

function pointOfSlanted({ shape, origin, spacing }: Grid, q: number, r: number): Point {
  const [x, y] = shape === 'flat' ? [q, r + q / 2] : [r + q / 2, q];
  return { x: origin.x + x * spacing.x, y: origin.y + y * spacing.y };
}

function slantedAt({ shape, origin, spacing }: Grid, point: Point): Slanted {
  const [x, y] = [(point.x - origin.x) / spacing.x, (point.y - origin.y) / spacing.y];
  return shape === 'flat' ? [x, y - x / 2] : [y, x - y / 2];
}

/** Regular hexes, `across` from one centre to the next. */
export function regularGrid({ shape, offset }: Lie, across: number, origin: Point = { x: 0, y: 0 }): Grid {
  const spacing = shape === 'flat' ? { x: across * COLUMN, y: across } : { x: across, y: across * COLUMN };
  return { shape, offset, origin, spacing };
}

/** From one centre to the next, in the map's units. */
export function acrossOf({ shape, spacing }: Grid): number {
  return shape === 'flat' ? spacing.y : spacing.x;
}

export function centreOf(grid: Grid, hex: Hex): Point {
  return pointOfSlanted(grid, ...slanted(grid, hex));
}

export function hexAt(grid: Grid, point: Point): Hex {
  const [q, r] = slantedAt(grid, point);
  const [wholeQ, wholeR, wholeSum] = [Math.round(q), Math.round(r), Math.round(q + r)];
  const [offQ, offR, offSum] = [Math.abs(wholeQ - q), Math.abs(wholeR - r), Math.abs(wholeSum - q - r)];
  if (offQ > offR && offQ > offSum) return unslanted(grid, wholeSum - wholeR, wholeR);
  return unslanted(grid, wholeQ, offR > offSum ? wholeSum - wholeQ : wholeR);
}

function stepOf({ shape }: Lie, side: number): Slanted {
  return FLAT_STEPS[(((shape === 'flat' ? side : 4 - side) % 6) + 6) % 6] as Slanted;
}

export function neighbourOf(grid: Lie, hex: Hex, side: number): Hex {
  const [[q, r], [byQ, byR]] = [slanted(grid, hex), stepOf(grid, side)];
  return unslanted(grid, q + byQ, r + byR);
}

/** Clockwise. A side runs from the corner with its index to the next. */
export function cornersOf(grid: Grid, hex: Hex): Point[] {
  const [q, r] = slanted(grid, hex);
  return SIDES.map((side) => {
    const [before, after] = [stepOf(grid, side - 1), stepOf(grid, side)];
    return pointOfSlanted(grid, q + (before[0] + after[0]) / 3, r + (before[1] + after[1]) / 3);
  });
}

/** The fewest steps from one hex to another. */
export function hexesBetween(grid: Lie, a: Hex, b: Hex): number {
  const [from, to] = [slanted(grid, a), slanted(grid, b)];
  const [q, r] = [to[0] - from[0], to[1] - from[1]];
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** A hex and so many rings about it. */
export function hexesAround(grid: Lie, hex: Hex, rings: number): Hex[] {
  const [q, r] = slanted(grid, hex);
  const found: Hex[] = [];
  for (let byQ = -rings; byQ <= rings; byQ++)
    for (let byR = Math.max(-rings, -rings - byQ); byR <= Math.min(rings, rings - byQ); byR++)
      found.push(unslanted(grid, q + byQ, r + byR));
  return found;
}

/** The straight distance in hexes. Every step between centres is 1, however squashed the grid is. */
export function spanInHexes(grid: Grid, a: Point, b: Point): number {
  const x = ((b.x - a.x) / grid.spacing.x) * (grid.shape === 'flat' ? COLUMN : 1);
  const y = ((b.y - a.y) / grid.spacing.y) * (grid.shape === 'flat' ? 1 : COLUMN);
  // Not `Math.hypot`, which is slow enough to tell where every way is measured.
  return Math.sqrt(x * x + y * y);
}

/** A point turned clockwise about another by so many sides of a hex. */
export function turnedAbout(grid: Grid, centre: Point, point: Point, sides: number): Point {
  const [from, to] = [slantedAt(grid, centre), slantedAt(grid, point)];
  let [q, r] = [to[0] - from[0], to[1] - from[1]];
  for (let left = (((grid.shape === 'flat' ? sides : -sides) % 6) + 6) % 6; left > 0; left--)
    [q, r] = [-r, q + r];
  return pointOfSlanted(grid, from[0] + q, from[1] + r);
}

/** The hexes that a straight line passes through, each beside the last. It passes over those whose corners it only cuts. */
export function hexesAlong(grid: Grid, from: Point, to: Point): Hex[] {
  const found = [hexAt(grid, from)];
  const last = hexAt(grid, to);
  const samples = Math.ceil(2 * spanInHexes(grid, from, to));
  for (let at = 1; at <= samples; at++) {
    const share = at / samples;
    // The nudge keeps a line that runs along a border on one side of it.
    const x = from.x + (to.x - from.x) * share + grid.spacing.x * 1e-6;
    const y = from.y + (to.y - from.y) * share + grid.spacing.y * 2e-6;
    const hex = at === samples ? last : hexAt(grid, { x, y });
    if (!isSameHex(hex, found.at(-1))) found.push(hex);
  }
  return found;
}

function dot([q, r]: Slanted, [byQ, byR]: Slanted): number {
  return q * byQ + r * byR + (q * byR + r * byQ) / 2;
}

/** The same with those too. */
export function everyHexAlong(grid: Grid, from: Point, to: Point): Hex[] {
  const [start, end] = [slantedAt(grid, from), slantedAt(grid, to)];
  const run: Slanted = [end[0] - start[0], end[1] - start[1]];
  const onward = FLAT_STEPS.filter((step) => dot(run, step) > 1e-9);
  const found = [hexAt(grid, from)];
  for (let [q, r] = slanted(grid, found[0] as Hex); ;) {
    // A border is half a step from the centre, and the line leaves by the first that it meets.
    let [soonest, exit]: [number, Slanted?] = [1];
    for (const step of onward) {
      const share = (0.5 - dot([start[0] - q, start[1] - r], step)) / dot(run, step);
      if (share < soonest) [soonest, exit] = [share, step];
    }
    if (!exit) return found;
    [q, r] = [q + exit[0], r + exit[1]];
    found.push(unslanted(grid, q, r));
  }
}

export function isSameHex(a: Hex | undefined, b: Hex | undefined): boolean {
  return a !== undefined && a.col === b?.col && a.row === b.row;
}

/** For sets and maps of hexes. */
export function hexKey({ col, row }: Hex): string {
  return `${col},${row}`;
}

export function hexOfKey(key: string): Hex | undefined {
  const [, col, row] = /^(-?\d+),(-?\d+)$/.exec(key) ?? [];
  return col && row ? { col: Number(col), row: Number(row) } : undefined;
}
