import { someNames } from '../../core';
import type { Campaign } from '../../model';
import { hasQuestions } from '../../rules/engine';
import { followedGroup } from '../../rules/groups';
import { countTravellers, hasTravellers } from '../../rules/party';
import { placeJustReached } from '../../rules/places';
import { campaignsOf, currentPlace, describePosition, goalOf, groundOf, truePositionOf } from '../../world';

/** A group as the GM sees it from another. */
export interface Glance {
  id: string;
  name: string;
  where: string;
  members: string;
  isEmpty: boolean;
  isInView: boolean;
  /** It is with the group in view. */
  isBeside: boolean;
  isFollowed: boolean;
  isAsking: boolean;
  isFighting: boolean;
  /** The place that it has reached this very moment. */
  reached: string | undefined;
}

function whereabouts(campaign: Campaign): string {
  const [place, goal] = [currentPlace(campaign), goalOf(campaign)];
  if (place) return `${campaign.inside ? 'Inside' : 'At'} ${place.name}`;
  if (goal) return `Bound for ${goal.name}`;
  const position = truePositionOf(campaign);
  return `Camped ${'x' in position ? describePosition(campaign, position) : `on ${groundOf(campaign).name}`}`;
}

export function groupsAtAGlance(viewed: Campaign): Glance[] {
  const followedId = followedGroup(viewed).groupId;
  return campaignsOf(viewed).map((group) => ({
    id: group.groupId,
    name: group.groupName,
    where: whereabouts(group),
    members: someNames(group.party) || 'Nobody is left with its stores',
    isEmpty: group.party.length === 0,
    isInView: group.groupId === viewed.groupId,
    isBeside: viewed.beside.includes(group.groupId),
    isFollowed: group.groupId === followedId,
    isAsking: hasQuestions(group),
    reached: placeJustReached(group)?.name,
    isFighting: group.scene.fight !== null,
  }));
}

interface WayToJoin {
  /** The one whose route is kept, and the one that it takes in. */
  groupId: string;
  otherId: string;
  /** Null where there is no choice. */
  goal: string | null;
}

/** A choice is offered only between two routes to different places. Otherwise a route leads, or else the larger group. */
export function waysToJoin(viewed: Campaign, otherId: string): WayToJoin[] {
  const other = campaignsOf(viewed).find(({ groupId }) => groupId === otherId);
  if (!other) return [];
  const ways = [
    [viewed, other],
    [other, viewed],
  ] as const;
  const led = ways
    .filter(([leader]) => hasTravellers(leader))
    .sort(([a], [b]) => countTravellers(b) - countTravellers(a));
  const bound = led.filter(([leader]) => goalOf(leader));
  const isChoice = new Set(bound.map(([leader]) => goalOf(leader)?.id)).size > 1;
  return (isChoice ? bound : [bound[0] ?? led[0] ?? ways[0]]).map(([leader, taken]) => ({
    groupId: leader.groupId,
    otherId: taken.groupId,
    goal: (isChoice && goalOf(leader)?.name) || null,
  }));
}
