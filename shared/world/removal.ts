import { waysAt } from './ways';
import { mustFind } from '../core';
import {
  campaignSchema,
  type Group,
  type Way,
  type WholeCampaign,
  type WorldList,
  type WorldReference,
  worldReferencesIn,
} from '../model';
import { positionOf } from './position';

/** All that follows from taking a place or a way out of the world. */
export interface Removal {
  /** A group that stands there, and so forbids it. */
  inTheWay: Group | undefined;
  /** The way itself, or those that meet at the place. */
  ways: Way[];
  /** What is declared to go with any of them, besides ways. Each path leads, once, to an item of a list or to a weak reference. */
  belongings: Pick<WorldReference, 'path' | 'noun'>[];
  /** The groups whose routes use any of the ways, and how many of their stretches are left. */
  cuts: { group: Group; kept: number }[];
}

export function belongingsOf(references: readonly WorldReference[]): Removal['belongings'] {
  const items = references.map(({ path, noun, weak }) => ({
    noun,
    path: weak ? path : path.slice(0, path.findLastIndex((key) => typeof key === 'number') + 1),
  }));
  return [...new Map(items.map((item) => [item.path.join('.'), item])).values()];
}

export function removalOf(whole: WholeCampaign, list: WorldList, id: string): Removal {
  const { world, groups } = whole;

  const ways = list === 'ways' ? [mustFind(world.ways, id, 'way')] : waysAt(world.ways, id);
  const wayIds = new Set(ways.map((way) => way.id));
  const goes = (on: WorldList, other: string): boolean =>
    on === 'ways' ? wayIds.has(other) : list === 'places' && other === id;
  return {
    inTheWay: groups.find(({ journey }) => {
      const at = positionOf({ journey, world });
      return 'placeId' in at ? goes('places', at.placeId) : 'wayId' in at && goes('ways', at.wayId);
    }),
    ways,
    belongings: belongingsOf(worldReferencesIn(campaignSchema, whole, goes, { world: { ways: world.ways } })),
    cuts: groups
      .map((group) => ({
        group,
        kept: group.journey.ahead.findIndex(({ wayId }) => wayIds.has(wayId ?? '')),
      }))
      .filter(({ kept }) => kept >= 0),
  };
}
