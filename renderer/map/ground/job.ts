import { recordOf } from '#shared/core';
import { type Grid, type Hex, type Hexes, type HexLayer, type Terrain, TERRAINS } from '#shared/model';
import { hasHex, type HexArea, overlaps } from '#shared/world';
import { boxInView, type View } from '../../viewport/useViewport';
import { type ColourOf, coloursIn } from '../palette';
import { blocksIn, overlapOf, patchUnder } from '../patch';
import type { MapScene, SceneWay, PicturePiece } from '../scene';
import { waysToDraw } from '../search';

const INKS = ['paper', 'coast', 'shallows', 'grid', 'road', 'casing', 'lane', 'veil'] as const;

interface Palette extends Record<(typeof INKS)[number], string> {
  land: Record<Terrain, string>;
  ink: Record<Terrain, string>;
}

/** All that the worker needs to paint one tile, and no more: a tile whose job is the same need not be painted again. */
export interface TileJob {
  view: View;
  /** The screen's pixels to one of the view's. */
  ratio: number;
  palette: Palette;
  grid: Grid;
  hexes: Hexes | null;
  /** The hexes under the tile that may have something to draw. */
  patch: HexArea;
  /** Of each of `hexes.countryIds`. */
  terrains: (Terrain | null)[];
  noted: Hex[];
  pictures: PicturePiece[];
  hasPicture: boolean;
  tintsCountries: boolean;
  fog: { known: HexLayer; isOpaque: boolean } | undefined;
  ways: Pick<SceneWay, 'kind' | 'line'>[];
}

/** Zoomed far out, a tile may span more of the grid than any map fills. */
const WIDEST_PATCH = 2000;

export function jobFor(scene: MapScene, view: View, ratio: number, colour: ColourOf): TileJob {
  const { map, countries, pictures, fog, tintsCountries = false } = scene;
  const { grid, hexes } = map;
  const box = boxInView(view, 24);
  const half = WIDEST_PATCH / 2;
  const limits = hexes ?? { first: { col: -half, row: -half }, columns: WIDEST_PATCH, rows: WIDEST_PATCH };
  const patch = overlapOf(patchUnder(grid, box), {
    first: { col: limits.first.col - 3, row: limits.first.row - 3 },
    columns: limits.columns + 6,
    rows: limits.rows + 6,
  });
  const terrainOf = new Map(countries.map(({ id, terrain }) => [id, terrain]));
  // A picture is the same in both themes, and dark tints would muddy it.
  const tint = tintsCountries && pictures.length > 0 ? coloursIn('light') : colour;
  return {
    view,
    ratio,
    palette: {
      ...recordOf(INKS, (ink) => colour(`--map-${ink}`)),
      land: recordOf(TERRAINS, (terrain) => tint(`--land-${terrain}`)),
      ink: recordOf(TERRAINS, (terrain) => tint(`--terrain-${terrain}`)),
    },
    grid,
    hexes: hexes && { ...hexes, countries: blocksIn(hexes.countries, patch), countryIds: [], notes: [] },
    patch,
    terrains: hexes?.countryIds.map((id) => terrainOf.get(id ?? '') ?? null) ?? [],
    noted: hexes?.notes.map(({ hex }) => hex).filter((hex) => hasHex(patch, hex)) ?? [],
    pictures: pictures.filter((piece) => overlaps(piece.box, box)),
    hasPicture: pictures.length > 0 || scene.awaitsPicture === true,
    tintsCountries,
    fog: fog && { ...fog, known: blocksIn(fog.known, patch) },
    ways: waysToDraw(scene.ways, box, view.k).map(({ kind, line }) => ({ kind, line })),
  };
}
