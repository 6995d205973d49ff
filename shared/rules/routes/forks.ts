import { mustFind, peek } from '../../core';
import type { Campaign, WayHop } from '../../model';
import { hopsFrom, placeIdOf, positionOf } from '../../world';
import { choiceOf, type RouteChoice } from './choices';
import { isFound } from './costs';

/** Each way out of the place where the group stands, or each end of the way that it is on. The way back comes last. */
export function waysOutOf(campaign: Campaign): RouteChoice[] {
  const from = positionOf(campaign);
  const isBack = ({ wayId }: WayHop): number =>
    +('placeId' in from && wayId === campaign.journey.behind.at(-1)?.wayId);
  return hopsFrom(peek(campaign.world.ways), from)
    .toSorted((a, b) => isBack(a) - isBack(b))
    .map((hop) => choiceOf(campaign, from, [hop]));
}

/** A way out of the group's place, and those that follow it for as long as there is only one known way on. */
export function hopsToFork(campaign: Campaign, first: WayHop): WayHop[] {
  const { ways, places } = campaign.world;
  const [hops, passed] = [[first], new Set([placeIdOf(positionOf(campaign))])];
  for (const { wayId, toId } of hops) {
    passed.add(toId);
    const [next, ...others] = hopsFrom(peek(ways), { placeId: toId }).filter(
      (hop) => hop.wayId !== wayId && isFound(campaign, mustFind(places, hop.toId, 'place')),
    );
    if (next && others.length === 0 && !passed.has(next.toId)) hops.push(next);
  }
  return hops;
}
