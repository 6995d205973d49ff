import { peek, refuse } from '../core';
import {
  campaignSchema,
  holderOf,
  type Journey,
  type Position,
  type Way,
  type WholeCampaign,
  worldReferencesIn,
} from '../model';
import { positionOf, startOfLeg, STEPS_PER_MILE, stepsOf } from './position';
import { formatDistance } from './units';

type PointOnWay = Extract<Position, { steps: number }>;

export function endsOf({ origin, behind }: Journey): Position[] {
  return [origin, ...behind].map(({ end }) => end);
}

/** Every stored point along a way, ready to be changed: what was left on it, and where groups changed course. */
function pointsOn(whole: WholeCampaign, { id }: Way): PointOnWay[] {
  const now = peek(whole);
  // The long lists hold no points, and are passed over.
  const { places, ways } = now.world;
  const declared = worldReferencesIn(campaignSchema, now, (list, other) => list === 'ways' && other === id, {
    world: { places, ways },
  });
  const all = [
    ...declared.map((reference) => holderOf(whole, reference)),
    ...whole.groups.flatMap(({ journey }) => endsOf(journey)),
  ];
  return [...new Set(all)].filter((point): point is PointOnWay => 'steps' in point && point.wayId === id);
}

export function reverse(whole: WholeCampaign, way: Way): void {
  for (const point of pointsOn(whole, way))
    point.steps = Math.max(0, stepsOf(way) - Math.max(1, point.steps));
  [way.fromId, way.toId] = [way.toId, way.fromId];
  way.bends.reverse();
}

/**
 * Readies all that is on a way for a change of its length. The miles are added or taken at the end that the party has
 * not come from, so it has still travelled as far, and stands by the same things.
 */
export function remeasure(whole: WholeCampaign, way: Way, miles: number): void {
  const { world, groups, rules } = whole;
  const [old, length] = [stepsOf(way), stepsOf({ miles })];
  const onIt = groups.flatMap(({ name, journey }) => {
    const at = positionOf({ journey, world });
    if (!('steps' in at) || at.wayId !== way.id) return [];
    const entry = endsOf(journey).findLast((end) => 'placeId' in end)?.placeId;
    return { name, at, start: startOfLeg(journey), entry };
  });
  const keptEnd = onIt.find(({ entry }) => entry === way.fromId || entry === way.toId)?.entry ?? way.fromId;
  for (const { name, at, start } of onIt) {
    const end = 'placeId' in start ? start.placeId : keptEnd;
    const from = (steps: number): number => (end === way.fromId ? steps : old - steps);
    const along = Math.max(from(at.steps), 'steps' in start ? from(start.steps) : 0);
    if (length <= along)
      refuse(`${name} is already ${formatDistance(along / STEPS_PER_MILE, rules.units)} along ${way.name}.`);
  }
  const shift = keptEnd === way.toId ? length - old : 0;
  for (const point of pointsOn(whole, way))
    point.steps = Math.max(1, Math.min(length - 1, point.steps + shift));
}
