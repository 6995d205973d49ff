import Flatbush from 'flatbush';
import { oncePer } from '#shared/core';
import type { PlaceKind, Point } from '#shared/model';
import { type Box, boxAround, distance } from '#shared/world';
import { boxAt, distanceToLine, least, medianOf } from '../viewport/geometry';
import type { MapScene, ScenePlace, SceneWay } from './scene';

/** Gives the items that touch a box, in the order of the list. */
function indexOf<Item>(items: readonly Item[], boxOf: (item: Item) => Box): (box: Box) => Item[] {
  if (items.length === 0) return () => [];
  const index = new Flatbush(items.length);
  for (const { left, top, right, bottom } of items.map(boxOf)) index.add(left, top, right, bottom);
  index.finish();
  return ({ left, top, right, bottom }) => {
    // Not `Array.from`, which is slow enough to tell in a frame.
    const found: Item[] = [];
    for (const at of new Uint32Array(index.search(left, top, right, bottom)).sort())
      found.push(items[at] as Item);
    return found;
  };
}

/** Where there is not room for all, a lower rank is shown first. */
export const RANKS: Record<PlaceKind, number> = {
  city: 0,
  town: 1,
  port: 1,
  castle: 2,
  place: 3,
  village: 3,
  temple: 3,
  dungeon: 3,
  ruin: 3,
  landmark: 4,
  inn: 4,
  camp: 4,
  crossroads: 5,
};

const placeIndex = oncePer((places: readonly ScenePlace[]) =>
  indexOf(
    places.toSorted((a, b) => RANKS[a.kind] - RANKS[b.kind]),
    ({ at }) => boxAt(at, 0),
  ),
);

const wayIndex = oncePer((ways: readonly SceneWay[]) => ({
  within: indexOf(ways, ({ line }) => boxAround(line)),
  usualLength: medianOf(ways.map(({ line }) => distance(line[0] as Point, line.at(-1) as Point))) ?? 0,
}));

export const placeOfId = oncePer(
  (places: readonly ScenePlace[]) => new Map(places.map((one) => [one.id, one])),
);

/** By rank. */
export function placesWithin(places: readonly ScenePlace[], box: Box): ScenePlace[] {
  return placeIndex(places)(box);
}

/** So few ways never crowd a map. */
const FEW_WAYS = 300;
/** The pixels that the usual way must span for each kind to be drawn. */
const SHOWN_FROM = { road: 9, water: 16, trail: 22, junction: 100 };

function wayPixels(ways: readonly SceneWay[], k: number): number {
  return ways.length <= FEW_WAYS ? Infinity : wayIndex(ways).usualLength * k;
}

/** From afar, a junction would be taken for a town. */
export function placesToDraw({ places, ways }: MapScene, box: Box, k: number): ScenePlace[] {
  const all = placesWithin(places, box);
  return wayPixels(ways, k) >= SHOWN_FROM.junction ? all : all.filter(({ isJunction }) => !isJunction);
}

export function waysToDraw(ways: readonly SceneWay[], box: Box, k: number): SceneWay[] {
  const [{ within }, pixels] = [wayIndex(ways), wayPixels(ways, k)];
  return pixels < SHOWN_FROM.road ? [] : within(box).filter(({ kind }) => pixels >= SHOWN_FROM[kind]);
}

export function wayNear(ways: readonly SceneWay[], point: Point, k: number): SceneWay | undefined {
  const reach = 7 / k;
  return least(
    waysToDraw(ways, boxAt(point, 2 * reach), k),
    ({ line }) => distanceToLine(line, point),
    reach,
  );
}
