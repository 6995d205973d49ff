import { byId } from '#shared/core';
import type { Being, Campaign } from '#shared/model';
import { combatants, pendingHit, targetsOf, usualTarget } from '#shared/rules/fights';

export interface Aim {
  /** Whose aim it is. */
  id: string;
  targetId: string;
  /** An aim at a friend, a charmer or one who is down holds for this moment. Any other holds until its target falls. */
  onlyAt?: number;
}

export function takeAim(campaign: Campaign, actor: Being, targetId: string): Aim {
  const isOpponent = byId(targetsOf(campaign, actor), targetId) !== undefined;
  return { id: actor.id, targetId, ...(!isOpponent && { onlyAt: campaign.clock }) };
}

export function targetOf(campaign: Campaign, actor: Being, aim: Aim | undefined): Being {
  const among = aim?.onlyAt === campaign.clock ? combatants(campaign) : targetsOf(campaign, actor);
  const aimed = byId(among, aim?.targetId ?? null);
  return pendingHit(campaign)?.target ?? aimed ?? usualTarget(campaign, actor) ?? actor;
}
