import type { Campaign } from '../../model';
import { campaignsOf } from '../../world';

/** The group that the players' window shows: the first, until the GM chooses. */
export function followedGroup(campaign: Campaign): Campaign {
  const all = campaignsOf(campaign);
  return all.find(({ isFollowed }) => isFollowed) ?? all[0] ?? campaign;
}
