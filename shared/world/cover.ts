import type { Grid, Point, World, WorldMap } from '../model';
import { centreOf, hexAt, regularGrid } from './grid';
import type { HexArea } from './hexes';

/** A rectangle of the map, by its top left and bottom right corners. */
export type Span = [Point, Point];

/** The cells along the longer side of a map without hexes. */
const FINE_CELLS = 120;
/** Along a picture's longer side, until the GM sets its scale. */
const GUESSED_MILES = 200;

export function spanOfPoints(points: readonly Point[]): Span | undefined {
  const [first] = points;
  if (!first) return undefined;
  const [low, high] = [{ ...first }, { ...first }];
  for (const { x, y } of points) {
    [low.x, low.y] = [Math.min(low.x, x), Math.min(low.y, y)];
    [high.x, high.y] = [Math.max(high.x, x), Math.max(high.y, y)];
  }
  return [low, high];
}

export function spanOfPicture({ at, pixel, width, height }: NonNullable<WorldMap['picture']>): Span {
  return [at, { x: at.x + width * pixel, y: at.y + height * pixel }];
}

export function guessedScale({ pixel, width, height }: NonNullable<WorldMap['picture']>): number {
  return GUESSED_MILES / (pixel * Math.max(width, height));
}

export function isScaleGuessed({ picture, hexes, milesPerUnit }: WorldMap): boolean {
  return picture !== null && !hexes && Math.abs(guessedScale(picture) / milesPerUnit - 1) < 1e-9;
}

/** From the centre of the first hex to that of the last. */
export function spanOfHexes(grid: Grid, { first, columns, rows }: HexArea): Span {
  return [centreOf(grid, first), centreOf(grid, { col: first.col + columns - 1, row: first.row + rows - 1 })];
}

/** What holds the picture, the hexes and every pin. */
export function spanOfWorld({ map, places }: Pick<World, 'map' | 'places'>): Span | undefined {
  return spanOfPoints([
    ...(map?.picture ? spanOfPicture(map.picture) : []),
    ...(map?.hexes ? spanOfHexes(map.grid, map.hexes) : []),
    ...places.flatMap(({ onMap }) => onMap ?? []),
  ]);
}

/** The hexes that leave no part of a rectangle bare. */
export function areaOver(grid: Grid, [low, high]: Span): HexArea {
  // Along an edge the hexes zigzag, so each corner is tried with the points a hex along from it.
  const [x, y] = [Math.min(grid.spacing.x, high.x - low.x), Math.min(grid.spacing.y, high.y - low.y)];
  const [xs, ys] = [
    [low.x, low.x + x, high.x - x, high.x],
    [low.y, low.y + y, high.y - y, high.y],
  ];
  // An edge that runs along a border of hexes needs none beyond it.
  const inward = (value: number, at: number, step: number): number => value + (at < 2 ? step : -step) * 1e-6;
  const hexes = xs.flatMap((left, i) =>
    ys.map((top, j) => hexAt(grid, { x: inward(left, i, x), y: inward(top, j, y) })),
  );
  const [cols, rows] = [hexes.map(({ col }) => col), hexes.map(({ row }) => row)];
  const first = { col: Math.min(...cols), row: Math.min(...rows) };
  return { first, columns: Math.max(...cols) - first.col + 1, rows: Math.max(...rows) - first.row + 1 };
}

/** The undrawn grid of a map without hexes. */
export function fineGridOver([low, high]: Span): Grid {
  const side = Math.max(high.x - low.x, high.y - low.y);
  return regularGrid({ shape: 'flat', offset: 'odd' }, Math.max(side / FINE_CELLS, 1e-3), { ...low });
}
