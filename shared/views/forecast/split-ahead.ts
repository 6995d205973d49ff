import { dayOf } from '../../core';
import type { Campaign } from '../../model';
import { apply, type SingleCommand } from '../../play';
import { shareByHead } from '../../rules/groups';
import { inCoins } from '../../rules/supplies';
import { campaignOf, wholeOf } from '../../world';
import { planOf } from './plan';
import { warningsOf } from './warnings';

export type SplitCommand = Extract<SingleCommand, { type: 'split' }>;

export interface Outlook {
  groupId: string;
  /** Where it would be going, and when it would get there. */
  course: string;
  warnings: string[];
}

/** Those who would split off, and then the rest. None if the split would be refused. */
function groupsAfter(campaign: Campaign, split: SplitCommand): Campaign[] {
  const { groupId } = campaign;
  const after = apply(wholeOf(campaign), { ...split, groupId });
  if ('refusal' in after) return [];
  return [after.campaign.groups.at(-1)?.id, groupId].map((id) => campaignOf(after.campaign, id));
}

/** The coins to propose: a share by head, moved as little as lets both groups pay the fares ahead, if any share does. */
export function purseFor(campaign: Campaign, split: SplitCommand): number {
  const byHead = shareByHead(campaign, split.who).stores.purse;
  // Each is asked as if it had the whole purse, since a route avoids the fares that it cannot meet.
  const [least = 0, kept = 0] = [campaign.supplies.purse, 0].map((purse, index) => {
    const group = groupsAfter(campaign, { ...split, stores: { ...split.stores, purse } })[index];
    return group ? planOf(group).fares : 0;
  });
  const most = inCoins(campaign.supplies.purse - kept);
  return least > most ? byHead : Math.max(least, Math.min(most, byHead));
}

/** What the plan would say to each group that has somewhere to go. */
export function outlooksOf(campaign: Campaign, split: SplitCommand): Outlook[] {
  return groupsAfter(campaign, split)
    .filter(({ journey }) => journey.ahead.length > 0)
    .map((group) => {
      const { groupId, groupName, legs } = group;
      const [goal, { arrivesAt }] = [legs.at(-1)?.to.name, planOf(group)];
      const course =
        arrivesAt === null
          ? `${groupName} would not reach ${goal}.`
          : `${groupName} would reach ${goal} on day ${dayOf(arrivesAt)}.`;
      return { groupId, course, warnings: warningsOf(group) };
    });
}
