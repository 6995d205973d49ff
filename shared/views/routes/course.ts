import { dayOf } from '../../core';
import { type Campaign, type Point, type Provision } from '../../model';
import {
  distance,
  lineOfLeg,
  partOfLine,
  pointAtMiles,
  pointOf,
  positionOf,
  stepsOf,
  truePositionOf,
  trueTrail,
} from '../../world';
import { planOf } from '../forecast';

/** A group's journey on the map. Legs between places that are not pinned are left out. */
export interface Course {
  groupId: string;
  name: string;
  at: Point | undefined;
  trail: Point[][];
  ahead: Point[][];
  /** While it is lost, `trail` and `ahead` are what it believes. */
  lost: { thinksAt: Point | undefined; walked: Point[] } | null;
}

export function courseOf(campaign: Campaign): Course {
  const { world, journey, legs } = campaign;
  const [trail, ahead]: [Point[][], Point[][]] = [[], []];
  for (const [index, leg] of legs.entries()) {
    const line = lineOfLeg(campaign, index);
    if (!line || !world.map) continue;
    if (index === journey.behind.length && journey.progress > 0) {
      const gone = journey.progress / stepsOf(leg);
      trail.push(partOfLine(world.map, line, 0, gone));
      ahead.push(partOfLine(world.map, line, gone, 1));
    } else (index < journey.behind.length ? trail : ahead).push(line);
  }
  return {
    groupId: campaign.groupId,
    name: campaign.groupName,
    at: pointOf(world, truePositionOf(campaign)),
    trail: joined(trail),
    ahead: joined(ahead),
    lost: campaign.lost && { thinksAt: pointOf(world, positionOf(campaign)), walked: trueTrail(campaign) },
  };
}

/** Lines that meet become one, so that dashes run on across a border. */
export function joined(lines: readonly Point[][]): Point[][] {
  const all: Point[][] = [];
  for (const line of lines) {
    const [last, start] = [all.at(-1), line[0]];
    const end = last?.at(-1);
    if (last && end && start && distance(end, start) < 1e-6) last.push(...line.slice(1));
    else all.push([...line]);
  }
  return all;
}

/** Where the plan puts things on the map. */
export interface Milestones {
  /** Nights in one spot share a camp, which has the day of the first. */
  camps: { at: Point; day: number }[];
  shortfalls: { at: Point; day: number; of: Provision[] }[];
  stuck: Point | undefined;
}

export function milestonesOf(campaign: Campaign): Milestones {
  const { camps, runsOut, stuck } = planOf(campaign);
  const isShared = runsOut.food?.miles === runsOut.water?.miles;
  const lacks: Provision[][] = isShared ? [['food', 'water']] : [['food'], ['water']];
  function placed({ at, miles }: { at: number; miles: number }): Milestones['camps'] {
    const point = pointAtMiles(campaign, miles);
    return point ? [{ at: point, day: dayOf(at) }] : [];
  }
  return {
    camps: camps.filter(({ miles }, index) => miles !== camps[index - 1]?.miles).flatMap(placed),
    shortfalls: lacks.flatMap((of) => {
      const shortfall = runsOut[of[0] ?? 'food'];
      return shortfall ? placed(shortfall).map((spot) => ({ ...spot, of })) : [];
    }),
    stuck: stuck ? pointAtMiles(campaign, stuck.miles) : undefined,
  };
}
