import { type Grid, MOST_HEXES, type Point } from '../../../../model';
import { blankHexes, centreOf, hasHex, hexAt, regularGrid, USUAL_HEX_MILES } from '../../../../world';
import { Unreadable } from '../../limits';
import type { MapHexes } from '../found-map';
import { nearestOf } from './cells';
import { nameIn, type Site } from './places';
import { type Cell, SEA_LEVEL } from './save';

/** No biome means high ground. These are the heights at which the generator draws it. */
const [HILLS_FROM, MOUNTAINS_ABOVE] = [50, 70];
const PLAIN_LAND = 'Open land';

/** With fewer, the coasts of a small map would be lost. */
const FEWEST_HEXES = 10_000;

interface Layout {
  grid: Grid;
  columns: number;
  rows: number;
}

/** Hexes over the whole map. Unless the GM has chosen, they are 6 miles, halved or doubled to suit its size. */
export function layoutOf(size: Point, milesPerPixel: number, chosenMiles?: number): Layout {
  function layoutAt(miles: number): Layout {
    const grid = regularGrid({ shape: 'flat', offset: 'odd' }, miles / milesPerPixel);
    const { x, y } = grid.spacing;
    const along = (side: number, step: number): number => Math.ceil(Math.max(side, 1) / step) + 1;
    return { grid, columns: along(size.x, x), rows: along(size.y, y) };
  }
  const countAt = (miles: number): number => layoutAt(miles).columns * layoutAt(miles).rows;
  let miles = USUAL_HEX_MILES;
  while (countAt(miles) < FEWEST_HEXES) miles /= 2;
  while (countAt(miles) > MOST_HEXES) miles *= 2;
  if (chosenMiles !== undefined && !(chosenMiles > 0 && countAt(chosenMiles) <= MOST_HEXES))
    throw new Unreadable(
      `Hexes of that size would be more than the 250,000 that Waybook has room for. Try ${miles} miles.`,
    );
  return layoutAt(chosenMiles ?? miles);
}

const isLand = (cell: Cell | undefined): boolean => cell !== undefined && cell.height >= SEA_LEVEL;

function wordOf(cell: Cell): string {
  if (!isLand(cell)) return cell.isLake ? 'Lake' : 'Sea';
  if (cell.height > MOUNTAINS_ABOVE) return 'Mountains';
  return cell.height >= HILLS_FROM ? 'Hills' : nameIn(cell.biome) || PLAIN_LAND;
}

/** Each hex takes the cell under its centre, or that of a place which stands in it. */
export function hexesOf(
  cells: readonly Cell[],
  { grid, columns, rows }: Layout,
  { towns, others }: { towns: readonly Site[]; others: readonly Site[] },
  onProgress: (done: number) => void,
): MapHexes {
  const blank = blankHexes(columns, rows, null);
  const indices = new Map([['', 0]]);
  function indexOf(word: string): number {
    if (!indices.has(word)) indices.set(word, indices.size);
    return indices.get(word) as number;
  }
  const words = cells.map(wordOf);
  const nearest = nearestOf(cells);
  const wordAt = new Uint16Array(columns * rows);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < columns; col++)
      wordAt[row * columns + col] = indexOf(words[nearest(centreOf(grid, { col, row }))] as string);
    if (row % 32 === 0) onProgress(row / rows);
  }

  // A port stands on the very edge of its cell, so the centre of its hex is often at sea.
  function ground({ place, cell = -1 }: Site, otherwise?: string): void {
    const [hex, word] = [hexAt(grid, place.at), isLand(cells[cell]) ? words[cell] : otherwise];
    if (word && hasHex(blank, hex)) wordAt[hex.row * columns + hex.col] = indexOf(word);
  }
  for (const site of others) ground(site);
  for (const town of towns) ground(town, PLAIN_LAND);

  const { first, numbering, notes } = blank;
  return { first, columns, rows, numbering, notes, words: [...indices.keys()], wordAt };
}
