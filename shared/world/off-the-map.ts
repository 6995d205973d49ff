import type { Region } from '../model';

/** Pins and lines mean nothing on another map, or on none. The miles stay. */
export function offTheMap({ places, ways }: Region): Region {
  return {
    places: places.map((place) => ({ ...place, onMap: null })),
    ways: ways.map((way) => ({ ...way, bends: [], isMeasured: false })),
  };
}
