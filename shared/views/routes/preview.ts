import type { Campaign, Point, Position } from '../../model';
import { apply, type Command } from '../../play';
import type { RouteChoice } from '../../rules/routes';
import { campaignOf, wholeOf } from '../../world';
import { planOf, warningsOf } from '../forecast';
import { courseOf, type Milestones, milestonesOf } from './course';

/** A place, or the hex that a point lies in. */
export type Goal = Exclude<Position, { wayId: string }>;

/** A goal as commands take it. */
export function aimedAt(goal: Goal): { placeId: string } | { point: Point } {
  return 'placeId' in goal ? goal : { point: goal };
}

/** The command that goes to the last of the goals by way of the others. */
export function goingThrough(goals: readonly Goal[], choice: RouteChoice | undefined): Command {
  const goal = goals.at(-1);
  return { type: 'goTo', ...(goal && aimedAt(goal)), through: goals.slice(0, -1), by: choice?.hops };
}

/** What the GM would get by a command that sets a route. */
export interface Preview extends Milestones {
  lines: Point[][];
  arrivesAt: number | null;
  warnings: string[];
}

export function triedOut(campaign: Campaign, command: Command): Campaign | { refusal: string } {
  const result = apply(wholeOf(campaign), { ...command, groupId: campaign.groupId });
  return 'refusal' in result
    ? { refusal: result.refusal.message }
    : campaignOf(result.campaign, campaign.groupId);
}

/** The route alone, without the cost of planning it. */
export function linesOf(campaign: Campaign, command: Command): Point[][] {
  const after = triedOut(campaign, command);
  return 'refusal' in after ? [] : courseOf(after).ahead;
}

/** Carries the command out on a copy and reads the plan there, so the preview and play cannot disagree. */
export function previewOf(campaign: Campaign, command: Command): Preview | { refusal: string } {
  const after = triedOut(campaign, command);
  if ('refusal' in after) return after;
  return {
    ...milestonesOf(after),
    lines: courseOf(after).ahead,
    arrivesAt: planOf(after).arrivesAt,
    warnings: warningsOf(after),
  };
}
