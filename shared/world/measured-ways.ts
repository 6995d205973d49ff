import { mustFind, peek, toHundredths } from '../core';
import { milesSchema, type Point, type Way, type WholeCampaign, type World, type WorldMap } from '../model';
import { remeasure, stretchWays } from './points';
import { lineOfWay, milesAlong } from './scale';

/** The miles of a way with this line. */
function milesOfLine(map: WorldMap, line: readonly Point[]): number {
  const [least, most] = [milesSchema.minValue ?? 0, milesSchema.maxValue ?? Infinity];
  return Math.min(most, Math.max(least, toHundredths(milesAlong(map, line))));
}

/** What the map makes of a way's miles. Undefined unless both its places are pinned. */
export function measuredMiles({ map, places }: Pick<World, 'map' | 'places'>, way: Way): number | undefined {
  const line = lineOfWay(places, way);
  return map && line ? milesOfLine(map, line) : undefined;
}

/** The right miles of each measured way that has others. */
function outOfDate(world: World, isAffected: (way: Way) => boolean): Map<string, number> {
  const found = new Map<string, number>();
  for (const way of world.ways) {
    const miles = way.isMeasured && isAffected(way) ? measuredMiles(world, way) : undefined;
    if (miles !== undefined && miles !== way.miles) found.set(way.id, miles);
  }
  return found;
}

function setMiles({ ways }: World, lengths: ReadonlyMap<string, number>): void {
  for (const [id, miles] of lengths) mustFind(ways, id, 'way').miles = miles;
}

/** After a pin or a bend has moved. A group on one of the ways has still come as far, if the way is long enough. */
export function followLines(whole: WholeCampaign, isAffected: (way: Way) => boolean): void {
  const lengths = outOfDate(peek(whole.world), isAffected);
  for (const [id, miles] of lengths)
    remeasure(whole, mustFind(whole.world.ways, id, 'way'), miles, { mayStretch: true });
  setMiles(whole.world, lengths);
}

export function followPin(whole: WholeCampaign, placeId: string): void {
  followLines(whole, ({ fromId, toId }) => fromId === placeId || toId === placeId);
}

/** After the scale or the grid has changed. Whatever is on a way stays at its spot on the map. */
export function followScale(whole: WholeCampaign): void {
  const lengths = outOfDate(peek(whole.world), () => true);
  stretchWays(whole, lengths);
  setMiles(whole.world, lengths);
}
