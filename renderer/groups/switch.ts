import { wholeOf } from '#shared/world';
import { currentCampaign, viewGroup } from '../store';
import { commitTyping, toast } from '../ui';

/** What is being typed belongs to the group that the GM is leaving. */
export function switchTo(groupId: string): void {
  commitTyping();
  viewGroup(groupId);
}

export function switchToNext(): void {
  const campaign = currentCampaign();
  const { groups } = wholeOf(campaign);
  const next = groups[(groups.findIndex(({ id }) => id === campaign.groupId) + 1) % groups.length];
  if (next && groups.length > 1) switchTo(next.id);
  else toast('The party is all in one group.');
}
