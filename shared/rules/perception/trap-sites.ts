import { byId, fewNames, peek } from '../../core';
import type { Campaign, Position, Trap } from '../../model';
import {
  endOfHop,
  isWithinReach,
  mapMilesPerMile,
  stepsAlong,
  stepsOnMap,
  truePositionOf,
  WITHIN_REACH,
} from '../../world';
import { ask, type Play } from '../engine';

/** The traps in the group's scene. They are to be read and not changed. */
export function trapsHere(campaign: Campaign): Trap[] {
  const here = truePositionOf(campaign);
  return peek(campaign.world.traps).filter(({ at }) => isWithinReach(campaign.world, at, here));
}

export function armedTrapsHere(campaign: Campaign): Trap[] {
  return trapsHere(campaign).filter(({ state }) => state === 'armed');
}

/** The traps that the group may yet come within reach of. Off the ways it may stray, so that is any of them. */
export function trapsOnRoute(campaign: Campaign): Trap[] {
  const { world, journey, lost } = campaign;
  const traps = peek(world.traps);
  if (traps.length === 0 || lost || journey.ahead.some(({ wayId }) => wayId === null)) return traps;
  const stops = [truePositionOf(campaign), ...journey.ahead.map(endOfHop)];
  return traps.filter(
    ({ at }) =>
      'x' in at ||
      ('wayId' in at && journey.ahead.some(({ wayId }) => wayId === at.wayId)) ||
      stops.some((stop) => isWithinReach(world, at, stop)),
  );
}

/** How far a marching group can go, at the least, before an armed trap comes within reach. */
export function stepsToTrap(campaign: Campaign): number {
  const { world, journey } = campaign;
  if (world.traps.length === 0) return Infinity;
  const [here, stretch] = [truePositionOf(campaign), journey.ahead[0]];
  const way = stretch && byId(world.ways, stretch.wayId);
  let nearest = Infinity;
  for (const { at, state } of peek(world.traps)) {
    if (state !== 'armed' || 'placeId' in at || !stretch) continue;
    if (stretch.wayId === null || 'x' in at) {
      const gap = stepsOnMap(world, here, at) - WITHIN_REACH;
      if (gap > 0) nearest = Math.min(nearest, gap / mapMilesPerMile(campaign));
    }
    if (!way || stretch.wayId === null || 'x' in at || at.wayId !== way.id) continue;
    const ahead = (at.steps - stepsAlong(way, here)) * (stretch.toId === way.toId ? 1 : -1);
    if (ahead > WITHIN_REACH) nearest = Math.min(nearest, ahead - WITHIN_REACH);
  }
  return nearest;
}

/** Stops the clock if the group, which stood at `from`, has come within reach of an armed trap. */
export function comeUponTraps(play: Play, from: Position): void {
  const met = armedTrapsHere(play.campaign).filter(({ at }) => !isWithinReach(play.campaign.world, at, from));
  if (met.length === 0) return;
  play.journal?.add('trapNear', { traps: fewNames(met) });
  ask(play, { kind: 'trap' });
}
