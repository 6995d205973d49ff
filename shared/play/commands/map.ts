import { mustFind, peek, refuse } from '../../core';
import {
  type Campaign,
  id,
  type LaidPicture,
  mapSchema,
  type Picture,
  pictureSchema,
  pointSchema,
  waySchema,
  type World,
  type WorldMap,
} from '../../model';
import type { Play } from '../../rules/engine';
import { setAllRight } from '../../rules/navigation';
import {
  boxOfPicture,
  boxOfWorld,
  fineGridOver,
  followLines,
  followPin,
  followScale,
  guessedScale,
  middleOf,
  refine,
  wholeOf,
} from '../../world';
import { checked, command } from '../command';

export function mapOf({ world }: Pick<Campaign, 'world'>): WorldMap {
  return world.map ?? refuse('The world has no map yet.');
}

/** A picture takes the width and corner of the one that it replaces, or else lies under all that there is. */
function laidOn(world: World, picture: Picture): LaidPicture {
  const old = world.map?.picture;
  if (old) return { ...picture, at: old.at, pixel: (old.pixel * old.width) / picture.width };
  const box = boxOfWorld(world);
  if (!world.map || !box) return { ...picture, at: { x: 0, y: 0 }, pixel: 1 };
  const [{ width, height }, { spacing }, middle] = [picture, world.map.grid, middleOf(box)];
  const pixel = Math.max(
    (box.right - box.left + 2 * spacing.x) / width,
    (box.bottom - box.top + 2 * spacing.y) / height,
  );
  const at = { x: middle.x - (width * pixel) / 2, y: middle.y - (height * pixel) / 2 };
  return { ...picture, at, pixel };
}

/** Forgets where everything was pinned, what was seen of the map, and the lines that were walked on it. */
export function leaveMap(play: Play): void {
  setAllRight(play);
  const { world, groups } = wholeOf(play.campaign);
  world.mapsLeft = (world.mapsLeft ?? 0) + 1;
  delete world.reshapes;
  for (const place of world.places) place.onMap = null;
  for (const way of world.ways) Object.assign(way, { bends: [], isMeasured: false });
  for (const { known, journey } of groups) {
    known.hexes = {};
    delete known.sketched;
    for (const leg of journey.behind) delete leg.line;
  }
}

export const mapCommands = {
  /** Begins a map, puts a picture under one, or replaces its picture. Null takes the picture away. */
  setPicture: command(
    { picture: pictureSchema.nullable() },
    ({ picture }, { world }) =>
      `${picture ? (world.map?.picture ? 'Replace' : 'Add') : 'Remove'} the picture`,
    ({ campaign }, { picture }) => {
      const { world } = campaign;
      const laid = checked(mapSchema.shape.picture, picture && laidOn(peek(world), picture));
      if (laid && !world.map) {
        const milesPerUnit = guessedScale(laid);
        world.map = { milesPerUnit, picture: laid, grid: fineGridOver(boxOfPicture(laid)), hexes: null };
        return;
      }
      mapOf(campaign).picture = laid;
      if (laid) refine(wholeOf(campaign), mapOf(campaign));
    },
  ),

  /** Moves and sizes the picture under a world that stays where it is. */
  fitPicture: command(
    mapSchema.shape.picture.unwrap().pick({ at: true, pixel: true }).shape,
    'Fit the picture',
    ({ campaign }, fit) => {
      const map = mapOf(campaign);
      Object.assign(map.picture ?? refuse('The map has no picture.'), fit);
      refine(wholeOf(campaign), map);
    },
  ),

  /** Nothing moves. Measured ways follow, and typed miles stay. */
  setScale: command(
    { milesPerUnit: mapSchema.shape.milesPerUnit },
    'Set the scale',
    ({ campaign }, scale) => {
      Object.assign(mapOf(campaign), scale);
      followScale(wholeOf(campaign));
    },
  ),

  /** Pins a place or moves its pin. Null takes it off the map. */
  pinPlace: command(
    { id, at: pointSchema.nullable() },
    ({ id, at }, { world }) => {
      const { name, onMap } = mustFind(world.places, id, 'place');
      return `${at ? (onMap ? 'Move' : 'Pin') : 'Unpin'} ${name}`;
    },
    ({ campaign }, { id, at }) => {
      mapOf(campaign);
      mustFind(campaign.world.places, id, 'place').onMap = at;
      followPin(wholeOf(campaign), id);
    },
  ),

  /** The bends run from its `fromId` end. */
  bendWay: command(
    { id, bends: waySchema.shape.bends },
    ({ id }, { world }) => `Redraw ${mustFind(world.ways, id, 'way').name}`,
    ({ campaign }, { id, bends }) => {
      mapOf(campaign);
      mustFind(campaign.world.ways, id, 'way').bends = bends;
      followLines(wholeOf(campaign), (way) => way.id === id);
    },
  ),

  /** Places and ways stay, with the miles that they have. */
  removeMap: command({}, 'Remove the map', (play) => {
    mapOf(play.campaign);
    leaveMap(play);
    play.campaign.world.map = null;
  }),
};
