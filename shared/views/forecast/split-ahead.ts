import { dayOf, toHundredths } from '../../core';
import type { Campaign } from '../../model';
import { apply, type SingleCommand } from '../../play';
import { shareByHead } from '../../rules/groups';
import { campaignOf, wholeOf } from '../../world';
import { planOf } from './plan';
import { warningsOf } from './warnings';

export type SplitCommand = Extract<SingleCommand, { type: 'split' }>;

export interface Outlook {
  groupId: string;
  text: string;
  isTroubled: boolean;
}

/** Those who would split off, and then the rest. None if the split would be refused. */
function groupsAfter(campaign: Campaign, split: SplitCommand): Campaign[] {
  const { groupId } = campaign;
  const after = apply(wholeOf(campaign), { ...split, groupId });
  if ('refusal' in after) return [];
  return [after.campaign.groups.at(-1)?.id, groupId].map((id) => campaignOf(after.campaign, id));
}

/**
 * The coins to propose: a share by head, moved as little as lets both groups pay for all that is planned, or failing that
 * for their fares.
 */
export function purseFor(campaign: Campaign, split: SplitCommand): number {
  const { purse } = campaign.supplies;
  const byHead = shareByHead(campaign, split.who).stores.purse;
  // Each is asked as if it had the whole purse, since a route avoids the fares that it cannot meet.
  const [parted, rest] = [purse, 0].map((share, index) => {
    const group = groupsAfter(campaign, { ...split, stores: { ...split.stores, purse: share } })[index];
    return group && planOf(group);
  });
  for (const bill of ['costs', 'fares'] as const) {
    const [least, most] = [parted?.[bill] ?? 0, toHundredths(purse - (rest?.[bill] ?? 0))];
    if (least <= most) return Math.max(least, Math.min(most, byHead));
  }
  return byHead;
}

/** When each group that has somewhere to go would get there, and the gravest of its plan's warnings. */
export function outlooksOf(campaign: Campaign, split: SplitCommand): Outlook[] {
  return groupsAfter(campaign, split)
    .filter(({ journey }) => journey.ahead.length > 0)
    .map((group) => {
      const { groupId, groupName, legs } = group;
      const [{ arrivesAt }, [warning]] = [planOf(group), warningsOf(group)];
      const arrival =
        arrivesAt !== null && `${groupName} would reach ${legs.at(-1)?.to.name} on day ${dayOf(arrivesAt)}.`;
      return {
        groupId,
        text: [arrival, warning].filter(Boolean).join(' '),
        isTroubled: warning !== undefined,
      };
    });
}
