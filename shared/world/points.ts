import { mustFind, peek, refuse } from '../core';
import {
  campaignSchema,
  holderOf,
  type Journey,
  type Position,
  type Way,
  type WholeCampaign,
  worldReferencesIn,
} from '../model';
import { milesTravelled, positionOf, startOfLeg, STEPS_PER_MILE, stepsAlong, stepsOf } from './position';
import { formatDistance } from './units';

type PointOnWay = Extract<Position, { steps: number }>;

/** Each stored end of a leg, behind the group and then ahead. */
export function endsOf({ origin, behind, ahead }: Journey): Position[] {
  return [origin, ...behind, ...ahead].flatMap(({ end }) => end ?? []);
}

/** Every stored point along a way, ready to be changed: what was left on it, and where groups changed course. */
function pointsOn(whole: WholeCampaign, ids: Pick<Set<string>, 'has'>): PointOnWay[] {
  const now = peek(whole);
  // The long lists hold no points, and are passed over.
  const { places, ways } = now.world;
  const declared = worldReferencesIn(
    campaignSchema,
    now,
    (list, other) => list === 'ways' && ids.has(other),
    {
      world: { places, ways },
    },
  );
  const all = [
    ...declared.map((reference) => holderOf(whole, reference)),
    ...whole.groups.flatMap(({ journey }) => endsOf(journey)),
  ];
  return [...new Set(all)].filter(
    (point): point is PointOnWay => 'steps' in point && ids.has(point.wayId as string),
  );
}

export function reverse(whole: WholeCampaign, way: Way): void {
  for (const point of pointsOn(whole, new Set([way.id])))
    point.steps = Math.max(0, stepsOf(way) - Math.max(1, point.steps));
  [way.fromId, way.toId] = [way.toId, way.fromId];
  way.bends.reverse();
}

/** Readies all that is on some ways for their new miles. Each thing keeps its share of the way, and so its spot on the map. */
export function stretchWays(whole: WholeCampaign, lengths: ReadonlyMap<string, number>): void {
  if (lengths.size === 0) return;
  const world = peek(whole.world);
  function stretched({ wayId, steps }: PointOnWay): number {
    const way = mustFind(world.ways, wayId, 'way');
    const length = stepsOf({ miles: lengths.get(wayId) ?? way.miles });
    return Math.max(1, Math.min(length - 1, Math.round((steps / stepsOf(way)) * length)));
  }
  for (const { journey } of whole.groups) {
    const [at, start] = [positionOf({ journey, world }), startOfLeg(journey)];
    if (journey.progress === 0 || !('steps' in at) || !lengths.has(at.wayId)) continue;
    const way = { ...mustFind(world.ways, at.wayId, 'way'), miles: lengths.get(at.wayId) ?? 0 };
    const progress = Math.abs(stretched(at) - ('steps' in start ? stretched(start) : stepsAlong(way, start)));
    const behind = milesTravelled({ journey }) - journey.progress / STEPS_PER_MILE;
    for (const passed of [...journey.camps, ...journey.marks])
      if (passed.miles > behind)
        passed.miles = behind + ((passed.miles - behind) * progress) / journey.progress;
    journey.progress = progress;
  }
  for (const point of pointsOn(whole, lengths)) point.steps = stretched(point);
}

/**
 * Readies all that is on a way for a change of its length. The miles are added or taken at the end that the party has
 * not come from, so it has still travelled as far, and stands by the same things. If it has come too far for that,
 * the change is refused, unless the way may stretch.
 */
export function remeasure(whole: WholeCampaign, way: Way, miles: number, { mayStretch = false } = {}): void {
  const { world, groups, rules } = whole;
  const [old, length] = [stepsOf(way), stepsOf({ miles })];
  const onIt = groups.flatMap(({ name, journey }) => {
    const at = positionOf({ journey, world });
    if (!('steps' in at) || at.wayId !== way.id) return [];
    const entry = endsOf({ ...journey, ahead: [] }).findLast((end) => 'placeId' in end)?.placeId;
    return { name, at, start: startOfLeg(journey), entry };
  });
  const keptEnd = onIt.find(({ entry }) => entry === way.fromId || entry === way.toId)?.entry ?? way.fromId;
  for (const { name, at, start } of onIt) {
    const end = 'placeId' in start ? start.placeId : keptEnd;
    const from = (steps: number): number => (end === way.fromId ? steps : old - steps);
    const along = Math.max(from(at.steps), 'steps' in start ? from(start.steps) : 0);
    if (length <= along && mayStretch) return stretchWays(whole, new Map([[way.id, miles]]));
    if (length <= along)
      refuse(`${name} is already ${formatDistance(along / STEPS_PER_MILE, rules.units)} along ${way.name}.`);
  }
  const shift = keptEnd === way.toId ? length - old : 0;
  for (const point of pointsOn(whole, new Set([way.id])))
    point.steps = Math.max(1, Math.min(length - 1, point.steps + shift));
}
