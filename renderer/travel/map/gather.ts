import type { Point } from '#shared/model';
import { distance } from '#shared/world';

/** Sorts things into heaps, each of which is drawn where its first is. No two heaps are then closer than `apart`. */
export function gathered<Thing extends { at: Point }>(
  things: readonly Thing[],
  apart: number,
): [Thing, ...Thing[]][] {
  const heaps: [Thing, ...Thing[]][] = [];
  for (const thing of things) {
    const near = heaps.find(([first]) => distance(first.at, thing.at) < apart);
    if (near) near.push(thing);
    else heaps.push([thing]);
  }
  return heaps;
}
