import {
  type Country,
  type HexLayer,
  isWater,
  type PlaceKind,
  type Point,
  type Rules,
  type Terrain,
  type WorldMap,
} from '#shared/model';
import {
  acrossOf,
  type Box,
  boxAround,
  boxOfHexes,
  boxOfPicture,
  centreOf,
  cornersOfBox,
  forEachValue,
} from '#shared/world';

export interface ScenePlace {
  id: string;
  name: string;
  kind: PlaceKind;
  at: Point;
  /** It must be searched for. */
  needsSearch?: boolean;
  /** It is there only for ways to meet at. */
  isJunction?: boolean;
}

export interface SceneWay {
  id: string;
  name: string;
  kind: 'road' | 'trail' | 'water';
  line: Point[];
}

/** A picture, or part of one. Two pieces with one key have the same pixels. */
export interface PicturePiece {
  key: string;
  blob: Blob;
  box: Box;
}

/** All that a map shows, as plain data. A part that keeps its identity is not drawn again. */
export interface MapScene {
  map: WorldMap;
  countries: readonly Pick<Country, 'id' | 'name' | 'terrain'>[];
  /** With none, the land is drawn. */
  pictures: readonly PicturePiece[];
  /** A picture is on its way, so the land is not drawn meanwhile. */
  awaitsPicture?: boolean;
  places: readonly ScenePlace[];
  /** The places that the players have heard of. Without it, all. It is apart, as it changes far more often. */
  knownIds?: ReadonlySet<string>;
  ways: readonly SceneWay[];
  /** The players' fog is opaque, and the GM sees through a veil. */
  fog?: { known: HexLayer; isOpaque: boolean };
  /** Over a picture. */
  tintsCountries?: boolean;
  units?: Rules['units'];
}

export function isUnknown({ knownIds }: MapScene, { id }: ScenePlace): boolean {
  return knownIds !== undefined && !knownIds.has(id);
}

export function isHidden(scene: MapScene, place: ScenePlace): boolean {
  return place.needsSearch === true && isUnknown(scene, place);
}

export function wayKindOf(terrain: Terrain): SceneWay['kind'] {
  if (isWater(terrain)) return 'water';
  return terrain === 'road' ? 'road' : 'trail';
}

/** Round all that can be seen. */
export function boundsOf({ map: { grid, hexes, picture }, places, fog }: MapScene): Box {
  const across = acrossOf(grid);
  const centres = places.map(({ at }) => at);
  if (fog?.isOpaque) forEachValue(fog.known, (col, row) => centres.push(centreOf(grid, { col, row })));
  else if (hexes) centres.push(...cornersOfBox(boxOfHexes(grid, hexes)));
  const corners: Point[] = picture && !fog?.isOpaque ? cornersOfBox(boxOfPicture(picture)) : [];
  if (centres.length > 0) corners.push(...cornersOfBox(boxAround(centres, across)));
  return corners.length > 0 ? boxAround(corners) : boxAround([grid.origin], across * 10);
}
