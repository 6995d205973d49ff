import { byId } from '#shared/core';
import type { Group, WholeCampaign } from '#shared/model';
import { hasQuestions } from '#shared/rules/engine';

/** Which group the GM is looking at. It is no part of the campaign, and no step to undo. */
export interface Viewed {
  groupId?: string;
  /** The group that the GM had chosen, while another's question has the screen. */
  returnTo?: string;
}

/** That group, or the one that it has joined, or else the first. */
export function groupNow({ groups }: WholeCampaign, id: string | undefined): Group | undefined {
  return byId(groups, id ?? null) ?? groups.find(({ formerly }) => id && formerly.includes(id)) ?? groups[0];
}

function needsGm(group: Group | undefined): boolean {
  return group !== undefined && (hasQuestions(group) || group.scene.fight !== null);
}

/**
 * The view goes to a group that has stopped the clock, and comes back once that is dealt with. It stays put if the
 * GM has looked away from a question on purpose.
 */
export function nextViewed(viewed: Viewed, before: WholeCampaign | undefined, after: WholeCampaign): Viewed {
  if (before?.id !== after.id) return { groupId: after.groups.find(needsGm)?.id };
  const group = groupNow(after, viewed.groupId);
  if (needsGm(group)) return viewed;
  const caller = after.groups.find(hasQuestions);
  if (caller) {
    const isKnown = before.groups.some(hasQuestions) && !needsGm(groupNow(before, viewed.groupId));
    return isKnown && before.clock === after.clock
      ? viewed
      : { groupId: caller.id, returnTo: viewed.returnTo ?? group?.id };
  }
  const isPlayingScene = after.passage?.held === true || (group?.scene.foes.length ?? 0) > 0;
  // A scene that the GM goes on to play keeps the view until the clock runs again.
  const isDone = !isPlayingScene && viewed.returnTo !== undefined;
  return isDone ? { groupId: viewed.returnTo } : viewed;
}
