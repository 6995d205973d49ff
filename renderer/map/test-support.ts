import { largeWorld } from '#shared/testing';
import type { MapScene } from './scene';

/** A made-up world without its ways. A unit is a mile, and its hexes are six across. */
export function sceneOf(size: Parameters<typeof largeWorld>[0]): MapScene {
  const { world, library } = largeWorld(size);
  const places = world.places.map(({ id, name, kind, onMap }) => ({ id, name, kind, at: onMap! }));
  return { map: world.map!, countries: library.countries, pictures: [], places, ways: [] };
}
