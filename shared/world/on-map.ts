import { byId, peek } from '../core';
import type { Campaign, Hex, Point, Position, World } from '../model';
import { hexAt } from './grid';
import { currentLeg, endOfHop, legIndexAt, milesBefore, positionOf, stepsAlong, stepsOf } from './position';
import { lineOfWay, milesAlong, partOfLine, pointOnLine } from './scale';

type Mapped = Pick<World, 'places' | 'ways' | 'map'>;

/** Undefined for a place that is not pinned, or a way to one. */
export function pointOf(world: Mapped, position: Position): Point | undefined {
  if (!world.map) return undefined;
  if ('x' in position) return position;
  const places = peek(world.places);
  if ('placeId' in position) return byId(places, position.placeId)?.onMap ?? undefined;
  const way = byId(peek(world.ways), position.wayId);
  const line = way && lineOfWay(places, way);
  return line && pointOnLine(world.map, line, position.steps / stepsOf(way));
}

/** The hex in which the group stands. */
export function hexOf(campaign: Pick<Campaign, 'journey' | 'world'>): Hex | undefined {
  const { world } = campaign;
  const point = world.map && pointOf(world, positionOf(campaign));
  return world.map && point ? hexAt(world.map.grid, point) : undefined;
}

/** Where a leg runs on the map, in the direction of travel. `index` counts all the journey's legs. */
export function lineOfLeg(campaign: Pick<Campaign, 'journey' | 'world'>, index: number): Point[] | undefined {
  const { world } = campaign;
  const { origin, behind, ahead } = peek(campaign.journey);
  const endOf = (at: number): Position => {
    const stretch = ahead[at - behind.length];
    return stretch ? endOfHop(stretch) : (behind[at] ?? origin).end;
  };
  const leg = behind[index] ?? ahead[index - behind.length];
  if (!leg || !world.map) return undefined;
  if ('line' in leg && leg.line) return leg.line;
  const ends = [endOf(index - 1), endOf(index)] as const;
  const way = byId(peek(world.ways), leg.wayId);
  const line = way && lineOfWay(peek(world.places), way);
  const isOnWay = (at: Position): boolean =>
    'placeId' in at
      ? at.placeId === way?.fromId || at.placeId === way?.toId
      : 'wayId' in at && at.wayId === way?.id;
  if (line && ends.every(isOnWay)) {
    const [from = 0, to = 1] = ends.map((at) => stepsAlong(way, at) / stepsOf(way));
    return partOfLine(world.map, line, from, to);
  }
  // It crossed a map that has since been left.
  if (ends.some((at) => 'x' in at)) return undefined;
  // The way has since been removed or cut in two.
  const [from, to] = ends.map((at) => pointOf(world, at));
  return from && to && [from, to];
}

/** The point that is so many miles into the journey. */
export function pointAtMiles(campaign: Campaign, miles: number): Point | undefined {
  const { world, legs, journey } = campaign;
  const index = legIndexAt(campaign, miles);
  const [leg, line] = [legs[index], lineOfLeg(campaign, index)];
  if (!leg) return pointOf(world, journey.origin.end);
  const share = leg.miles > 0 ? (miles - milesBefore(campaign, index)) / leg.miles : 1;
  return world.map && line ? pointOnLine(world.map, line, Math.max(0, Math.min(1, share))) : undefined;
}

/** The miles of the map that a mile of the current leg covers. It is not 1 on a way whose miles were overruled. */
export function mapMilesPerMile(campaign: Campaign): number {
  const [{ map }, leg] = [campaign.world, currentLeg(campaign)];
  const line = leg?.wayId && lineOfLeg(campaign, campaign.journey.behind.length);
  return map && line ? milesAlong(map, line) / leg.miles : 1;
}
