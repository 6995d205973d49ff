import { oncePer } from '../../core';
import type { Campaign } from '../../model';
import { standsAtFork } from '../../rules/places';
import { type RouteChoice, routesThrough } from '../../rules/routes';
import { goalOf, isSameHop, milesTravelled } from '../../world';
import type { Goal } from './preview';

/** The routes between which a group may still choose before its first step. */
export interface FirstChoice {
  name: string;
  goals: Goal[];
  routes: RouteChoice[];
  /** The one that it is set on, unless the GM has laid another. */
  taken: RouteChoice | undefined;
}

function choiceFor(campaign: Campaign): FirstChoice | undefined {
  const [goal, { ahead }] = [goalOf(campaign), campaign.journey];
  if (!goal || ahead.some(({ isWaypoint }) => isWaypoint) || !standsAtFork(campaign)) return undefined;
  const goals = [{ placeId: goal.id }];
  const routes = routesThrough(campaign, goals);
  const taken = routes.find(
    ({ hops }) => hops.length === ahead.length && hops.every((hop, at) => isSameHop(hop, ahead[at])),
  );
  return routes.length > 1 ? { name: goal.name, goals, routes, taken } : undefined;
}

const keptChoiceFor = oncePer(choiceFor);

/** There is one while a group on a map stands at a fork, bound for a place that it could reach in several ways. */
export function firstChoiceOf(campaign: Campaign): FirstChoice | undefined {
  if (!campaign.world.map || campaign.prompts.length > 0 || milesTravelled(campaign) > 0) return undefined;
  return keptChoiceFor(campaign);
}
