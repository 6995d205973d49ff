import type { Activity, Campaign, Passage } from '../../model';

// A passage of time is ordered for one group. The others go about their own business meanwhile.

/**
 * What a group does in a passage ordered for another: it follows its route, unless it is resting or in a scene.
 * One that is inside a place stays there: it explores while the other waits, and camps while the other travels or rests.
 */
function ownBusiness({ scene, clock, restsUntil, inside }: Campaign, passage: Passage): Activity {
  if (scene.fight || (passage.activity === 'wait' && scene.foes.length > 0)) return 'wait';
  if (clock < restsUntil) return 'rest';
  if (!inside) return 'travel';
  return passage.activity === 'wait' ? 'wait' : 'rest';
}

/** Sets what one of several groups is doing now, and gives the time at which that changes. */
export function followOrders(campaign: Campaign, passage: Passage): number {
  const { until, activity, groupId } = passage;
  if (groupId !== campaign.groupId) {
    campaign.activity = ownBusiness(campaign, passage);
    return campaign.clock < campaign.restsUntil && campaign.activity === 'rest'
      ? Math.min(until, campaign.restsUntil)
      : until;
  }
  campaign.activity = activity;
  if (activity === 'rest') campaign.restsUntil = until;
  if (activity === 'travel') campaign.restsUntil = 0;
  return until;
}
