import { useMemo } from 'react';
import type { Campaign, Point } from '#shared/model';
import type { Command } from '#shared/play';
import { type RouteChoice, routesThrough } from '#shared/rules/routes';
import { aimedAt, goingThrough, linesOf, type Preview, previewOf } from '#shared/views/routes';
import { pointOf, positionOf } from '#shared/world';
import type { Picking } from './picking';

/** The routes to what the GM has picked, and how the chosen one would go. */
export interface Proposal {
  routes: RouteChoice[];
  chosen: RouteChoice | undefined;
  command: Command;
  /** The group is not on the map and cannot walk there, so the command puts it there. */
  isPlacing: boolean;
  /** The lines of the routes that are not chosen. */
  others: Point[][];
  preview: Preview | undefined;
  /** Why there is no preview. */
  refusal: string | undefined;
}

export function useProposal(campaign: Campaign, { goals, route }: Picking): Proposal | undefined {
  const routes = useMemo(() => (goals.length > 0 ? routesThrough(campaign, goals) : []), [campaign, goals]);
  return useMemo(() => {
    const goal = goals.at(-1);
    if (!goal) return undefined;
    const chosen = routes[route] ?? routes[0];
    const command = goingThrough(goals, chosen);
    const result = previewOf(campaign, command);
    const [preview, refusal] = 'refusal' in result ? [undefined, result.refusal] : [result, undefined];
    const others = routes.flatMap((other) =>
      other === chosen ? [] : linesOf(campaign, goingThrough(goals, other)),
    );
    const isPlacing = !chosen && !pointOf(campaign.world, positionOf(campaign));
    return {
      routes,
      chosen,
      command: isPlacing ? { type: 'moveTo', ...aimedAt(goal) } : command,
      isPlacing,
      others,
      preview,
      refusal,
    };
  }, [campaign, goals, routes, route]);
}
