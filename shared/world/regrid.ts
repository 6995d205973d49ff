import isEqual from 'fast-deep-equal/es6/index.js';
import { peek, plain, refuse } from '../core';
import {
  type Grid,
  gridSchema,
  type Hex,
  type Hexes,
  type HexLayer,
  MOST_RESHAPES,
  type Point,
  type WholeCampaign,
  type WorldMap,
} from '../model';
import { truePositionOf } from './astray';
import { areaOver, fineGridOver, boxOfWorld } from './cover';
import { acrossOf, centreOf, hexAt, hexKey } from './grid';
import { setValues, valueAt } from './hex-layer';
import { everyHex, type HexArea } from './hexes';
import { followScale } from './measured-ways';
import { freeSlots } from './paint';
import { requireRoom } from './room';

/** Each new hex takes the value that lay under its centre. */
function resampled(layer: HexLayer, from: Grid, to: Grid, area: HexArea): HexLayer {
  const made: HexLayer = {};
  if (Object.keys(layer).length > 0)
    setValues(made, everyHex(area), (hex) => valueAt(layer, hexAt(from, centreOf(to, hex))));
  return made;
}

function nearestIn({ first, columns, rows }: HexArea, { col, row }: Hex): Hex {
  return {
    col: Math.max(first.col, Math.min(first.col + columns - 1, col)),
    row: Math.max(first.row, Math.min(first.row + rows - 1, row)),
  };
}

/** Notes that come to share a hex are joined. */
function movedNotes(notes: Hexes['notes'], move: (hex: Hex) => Hex): Hexes['notes'] {
  const moved = new Map<string, Hexes['notes'][number]>();
  for (const note of notes) {
    const hex = move(note.hex);
    const earlier = moved.get(hexKey(hex));
    moved.set(hexKey(hex), { hex, text: earlier ? `${earlier.text}\n\n${note.text}` : note.text });
  }
  return [...moved.values()];
}

/** Lays another grid over the same land. What was painted, noted or known stays at its spot. */
export function regrid(whole: WholeCampaign, map: WorldMap, grid: Grid, area: HexArea): void {
  requireRoom(area);
  if (!gridSchema.safeParse(grid).success) refuse('That is too large for a map.', 'invalid');
  const { grid: old, hexes } = peek(map);
  const moved = (layer: HexLayer): HexLayer => resampled(peek(layer), old, grid, area);
  for (const { known, lost, journey } of whole.groups) {
    known.hexes = moved(known.hexes);
    known.sketched &&= moved(known.sketched);
    if (!lost) continue;
    Object.assign(lost, { seen: moved(lost.seen), sketch: moved(lost.sketch) });
    const at = truePositionOf({
      journey,
      lost,
      world: { ...peek(whole.world), map: { ...peek(map), grid } },
    });
    if ('x' in at && !isEqual(old, grid)) lost.underfoot = centreOf(grid, hexAt(grid, at));
  }
  for (const source of map.sources ?? [])
    source.countries = resampled(peek(source.countries), old, grid, area);
  if (hexes) {
    map.hexes = {
      ...plain(hexes),
      ...area,
      countries: resampled(hexes.countries, old, grid, area),
      notes: movedNotes(hexes.notes, (hex) => nearestIn(area, hexAt(grid, centreOf(old, hex)))),
    };
    freeSlots(map.hexes);
  }
  map.grid = grid;
  followScale(whole);
}

/** Gives a map without hexes a grid that suits its size. */
export function refine(whole: WholeCampaign, map: WorldMap, box = boxOfWorld(peek(whole.world))): void {
  if (map.hexes || !box) return;
  const grid = fineGridOver(box);
  // Each change of grid blurs the edge of what is known, so one that is near enough stays.
  if (Math.abs(Math.log2(acrossOf(grid) / acrossOf(map.grid))) > 0.5)
    regrid(whole, map, grid, areaOver(grid, box));
}

function* pointsIn(value: unknown): Generator<Point> {
  if (typeof value !== 'object' || value === null) return;
  if ('x' in value && 'y' in value) yield value as Point;
  else for (const part of Object.values(value)) yield* pointsIn(part);
}

/** The same spot in the same hex, once the hexes have another shape. */
export function reshaped(point: Point, { from, to }: { from: Grid; to: Grid }): Point {
  // A hex that is turned on its point has less room toward its old corners.
  const turned = from.shape === to.shape ? undefined : (0.85 * acrossOf(to)) / acrossOf(from);
  const hex = hexAt(from, point);
  const [before, after] = [centreOf(from, hex), centreOf(to, hex)];
  const along = (axis: 'x' | 'y'): number =>
    after[axis] + (point[axis] - before[axis]) * (turned ?? to.spacing[axis] / from.spacing[axis]);
  return { x: along('x'), y: along('y') };
}

/** Gives the hexes another shape. Each keeps its number, its miles and all that is in it. No group may be lost. */
export function reshape(whole: WholeCampaign, map: WorldMap, grid: Grid): void {
  const { world, groups } = whole;
  const old = plain(map.grid);
  const change = { from: old, to: grid };
  const held = [world.places.map(({ onMap }) => onMap), world.ways.map(({ bends }) => bends), world.traps];
  for (const point of new Set(pointsIn([held, groups.map(({ journey }) => journey)])))
    Object.assign(point, reshaped(point, change));
  world.mapsLeft = (world.mapsLeft ?? 0) + 1;
  world.reshapes = [...(world.reshapes ?? []), { from: old, to: { ...grid } }].slice(-MOST_RESHAPES);
  map.milesPerUnit *= acrossOf(old) / acrossOf(grid);
  map.grid = grid;
  followScale(whole);
}
