import type { Grid, Hex, Hexes, Point, WorldMap } from '../../../../model';
import { areaOver, centreOf, everyHex, hasHex, hexAt, boxOfHexes } from '../../../../world';
import { type FoundMap, type MapHexes, refuseMoreThanRoom } from '../found-map';
import { areaAround, indexIn } from '../numbered-hexes';

type Numbering = Hexes['numbering'];

/** The hex that has the same number. A drawn map is never turned over, whichever of its numbers it prints first. */
function renumbering(from: Numbering, to: Numbering, mayTurn: boolean): (hex: Hex) => Hex {
  const isTurned = mayTurn && from.isRowFirst !== to.isRowFirst;
  return (hex) => {
    const [col, row] = [hex.col + from.from.col, hex.row + from.from.row];
    return { col: (isTurned ? row : col) - to.from.col, row: (isTurned ? col : row) - to.from.row };
  };
}

function byNumber(found: FoundMap, hexes: MapHexes, grid: Grid, numbering: Numbering): FoundMap {
  const moved = renumbering(hexes.numbering, numbering, found.asks.includes('isRowFirst'));
  function movedPoint(point: Point): Point {
    const hex = hexAt(found.grid, point);
    const [from, to] = [centreOf(found.grid, hex), centreOf(grid, moved(hex))];
    const along = (axis: keyof Point): number =>
      to[axis] + ((point[axis] - from[axis]) * grid.spacing[axis]) / found.grid.spacing[axis];
    return { x: along('x'), y: along('y') };
  }
  const { first, columns, rows } = hexes;
  const area = areaAround([first, { col: first.col + columns - 1, row: first.row + rows - 1 }].map(moved));
  const wordAt = new Uint16Array(hexes.wordAt.length);
  for (const hex of everyHex(hexes))
    wordAt[indexIn(area, moved(hex))] = hexes.wordAt[indexIn(hexes, hex)] ?? 0;
  const notes = hexes.notes.map(({ hex, text }) => ({ hex: moved(hex), text }));
  return {
    ...found,
    grid,
    hexes: { ...hexes, ...area, wordAt, notes, listed: hexes.listed?.map(moved) },
    places: found.places.map((place) => ({ ...place, at: movedPoint(place.at) })),
    ways: found.ways.map((way) => ({ ...way, bends: way.bends.map(movedPoint) })),
  };
}

function bySpot(found: FoundMap, hexes: MapHexes, grid: Grid): FoundMap {
  const area = areaOver(grid, boxOfHexes(found.grid, hexes));
  refuseMoreThanRoom('hexes', area.columns * area.rows);
  const wordAt = Uint16Array.from(everyHex(area), (hex) => {
    const under = hexAt(found.grid, centreOf(grid, hex));
    return hasHex(hexes, under) ? (hexes.wordAt[indexIn(hexes, under)] ?? 0) : 0;
  });
  return { ...found, grid, hexes: { ...hexes, ...area, wordAt } };
}

/** A file's map in the hexes and the units of the world's. */
export function laidOn(found: FoundMap, { grid, hexes }: WorldMap): FoundMap {
  if (!found.hexes) return { ...found, grid };
  if (!hexes) return found;
  return found.isNumbered
    ? byNumber(found, found.hexes, grid, hexes.numbering)
    : bySpot(found, found.hexes, grid);
}

export const lieOf = ({ grid }: FoundMap): string => `${grid.shape} ${grid.offset}`;

/** How the world's hexes must lie to agree with a file that newly says so. Hexes that are fitted to a picture stay. */
export function newLie(
  found: FoundMap,
  { grid, hexes, picture, sources }: WorldMap,
): Pick<Grid, 'shape' | 'offset'> | undefined {
  const isOld = sources?.some(({ id, lie }) => id === found.source && lie === lieOf(found));
  if (!found.isNumbered || found.asks.includes('lie') || !found.hexes || !hexes || picture || isOld)
    return undefined;
  const { shape } = found.grid;
  const axis = shape === 'flat' ? 'col' : 'row';
  const isShifted = (found.hexes.numbering.from[axis] - hexes.numbering.from[axis]) % 2 !== 0;
  const offset = (found.grid.offset === 'odd') === isShifted ? 'even' : 'odd';
  return shape === grid.shape && offset === grid.offset ? undefined : { shape, offset };
}
