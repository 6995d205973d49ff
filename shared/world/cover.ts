import type { Grid, LaidPicture, World, WorldMap } from '../model';
import { centreOf, hexAt, regularGrid } from './grid';
import type { HexArea } from './hexes';
import { type Box, boxAround, cornersOfBox } from './plane';

/** The cells along the longer side of a map without hexes. */
const FINE_CELLS = 120;
/** Along a picture's longer side, until the GM sets its scale. */
const GUESSED_MILES = 200;

export function boxOfPicture({ at, pixel, width, height }: LaidPicture): Box {
  return { left: at.x, top: at.y, right: at.x + width * pixel, bottom: at.y + height * pixel };
}

export function guessedScale({ pixel, width, height }: LaidPicture): number {
  return GUESSED_MILES / (pixel * Math.max(width, height));
}

export function isScaleGuessed({ picture, hexes, milesPerUnit }: WorldMap): boolean {
  return picture !== null && !hexes && Math.abs(guessedScale(picture) / milesPerUnit - 1) < 1e-9;
}

/** From the centre of the first hex to that of the last. */
export function boxOfHexes(grid: Grid, { first, columns, rows }: HexArea): Box {
  const last = { col: first.col + columns - 1, row: first.row + rows - 1 };
  return boxAround([centreOf(grid, first), centreOf(grid, last)]);
}

/** What holds the picture, the hexes and every pin. */
export function boxOfWorld({ map, places }: Pick<World, 'map' | 'places'>): Box | undefined {
  const points = [
    ...(map?.picture ? cornersOfBox(boxOfPicture(map.picture)) : []),
    ...(map?.hexes ? cornersOfBox(boxOfHexes(map.grid, map.hexes)) : []),
    ...places.flatMap(({ onMap }) => onMap ?? []),
  ];
  return points.length > 0 ? boxAround(points) : undefined;
}

/** The hexes that leave no part of a rectangle bare. */
export function areaOver(grid: Grid, { left, top, right, bottom }: Box): HexArea {
  // Along an edge the hexes zigzag, so each corner is tried with the points a hex along from it.
  const [x, y] = [Math.min(grid.spacing.x, right - left), Math.min(grid.spacing.y, bottom - top)];
  const [xs, ys] = [
    [left, left + x, right - x, right],
    [top, top + y, bottom - y, bottom],
  ];
  // An edge that runs along a border of hexes needs none beyond it.
  const inward = (value: number, at: number, step: number): number => value + (at < 2 ? step : -step) * 1e-6;
  const hexes = xs.flatMap((across, i) =>
    ys.map((down, j) => hexAt(grid, { x: inward(across, i, x), y: inward(down, j, y) })),
  );
  const [cols, rows] = [hexes.map(({ col }) => col), hexes.map(({ row }) => row)];
  const first = { col: Math.min(...cols), row: Math.min(...rows) };
  return { first, columns: Math.max(...cols) - first.col + 1, rows: Math.max(...rows) - first.row + 1 };
}

/** The undrawn grid of a map without hexes. */
export function fineGridOver({ left, top, right, bottom }: Box): Grid {
  const side = Math.max(right - left, bottom - top);
  return regularGrid({ shape: 'flat', offset: 'odd' }, Math.max(side / FINE_CELLS, 1e-3), {
    x: left,
    y: top,
  });
}
