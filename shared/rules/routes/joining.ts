import isEqual from 'fast-deep-equal/es6/index.js';
import { peek, refuse } from '../../core';
import type { Campaign, Hop, Position, Stretch } from '../../model';
import {
  atlasOf,
  canFollow,
  currentLeg,
  endOfHop,
  isInWorld,
  isToEndOfWay,
  pointOf,
  positionOf,
  startOfHop,
  startOfLeg,
  stepsOf,
  stretchOf,
  toKeep,
} from '../../world';
import { newId, type Play } from '../engine';
import { quickestHops } from './choices';
import { dropRoute } from './course';

/** The route in runs, each ending where the GM means it to pass: at a place, a waypoint or its end. */
export function runsOf<Part extends Hop>(hops: readonly Part[]): Part[][] {
  const runs: Part[][] = [];
  let isOpen = false;
  for (const hop of hops) {
    if (isOpen) runs.at(-1)?.push(hop);
    else runs.push([hop]);
    isOpen = !hop.isWaypoint && !('placeId' in endOfHop(hop));
  }
  return runs;
}

/** Stretches for hops that lead to a stop, the last of which keeps its plans. */
export function leadingTo(play: Play, hops: readonly Hop[], stop: Stretch): Stretch[] {
  const { id, nights, rationsToBuy, isWaypoint } = stop;
  return hops.map((hop, at) =>
    at < hops.length - 1
      ? stretchOf(newId(play), hop)
      : { id, ...hop, nights, rationsToBuy, ...(isWaypoint && { isWaypoint }) },
  );
}

/** Where a stretch is to end. If a place or way there has gone from the map, the point remains. */
function endToReach({ world }: Campaign, stretch: Stretch): Position {
  const end = endOfHop(stretch);
  if (stretch.wayId !== null || (isInWorld(world, end) && pointOf(world, end))) return end;
  return stretch.line.at(-1) ?? end;
}

/** The stretches of a route from `start`. A run that does not follow on is found anew, and the route ends if it cannot be. */
export function joinUp(
  play: Play,
  start: Position,
  stretches: readonly Stretch[],
  relink?: (from: Position, run: Stretch[]) => Stretch[] | undefined,
): Stretch[] {
  const { campaign } = play;
  const joined: Stretch[] = [];
  for (const run of runsOf(stretches)) {
    const stop = run.at(-1) as Stretch;
    const [from, goal] = [startOfHop(start, joined, joined.length), endToReach(campaign, stop)];
    if (isEqual(from, goal)) continue;
    const kept = canFollow(atlasOf(campaign), from, run) ? run : relink?.(from, run);
    const hops = kept ?? quickestHops(campaign, from, [goal]);
    if (!hops) break;
    joined.push(...(kept ?? leadingTo(play, hops, stop)));
  }
  return joined;
}

/** Ends the current leg where the group stands, and joins the rest of the route to that spot, after `meanwhile`. */
export function findRouteAnew(play: Play, meanwhile?: () => void): void {
  const { journey } = play.campaign;
  const ahead = [...toKeep(play.campaign, journey.ahead)];
  if (ahead[0] && journey.progress > 0) ahead[0] = { ...ahead[0], id: newId(play) };
  dropRoute(play.campaign);
  meanwhile?.();
  journey.ahead = joinUp(play, toKeep(play.campaign, startOfLeg(journey)), ahead);
}

/** After a change to the world. Ways carry their routes with them, but a line across the map may no longer hold. */
export function mendRoute(play: Play): void {
  const { campaign } = play;
  const journey = peek(campaign.journey);
  if (!campaign.world.map?.hexes && 'x' in positionOf(campaign))
    refuse(`${campaign.groupName} is out in open country, and needs the hexes. Put it at a place first.`);
  if (journey.ahead.every(isToEndOfWay)) return;
  const [start, [first]] = [startOfLeg(journey), journey.ahead];
  // What has become of the spot where a crossing began does not matter once it is under way.
  const from = (first?.wayId === null && journey.progress > 0 && first.line[0]) || start;
  const holds = canFollow(atlasOf(campaign), from, journey.ahead);
  if (!holds || journey.progress >= Math.max(1, stepsOf(currentLeg(campaign) ?? { miles: 0 })))
    findRouteAnew(play);
}
