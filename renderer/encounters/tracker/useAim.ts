import { byId } from '#shared/core';
import type { Being } from '#shared/model';
import { combatants, pendingHit, targetsOf, usualTarget } from '#shared/rules/fights';
import { findBeing } from '#shared/rules/party';
import { currentCampaign, useCampaign, useKept } from '../../store';

interface Aim {
  /** Whose aim it is. */
  id: string;
  targetId: string;
  /** When it was taken. Later, an aim holds only on an opponent who is still standing, and has not charmed them. */
  clock: number;
}

/** The target of the one acting, which is kept from turn to turn until it falls. */
export function useAim(actor: Being | undefined): [Being | undefined, (targetId: string) => void] {
  const [aims, setAims] = useKept<Aim[]>('aims', []);
  const target = useCampaign((campaign) => {
    if (!actor) return undefined;
    const aim = byId(aims, actor.id);
    const aimed =
      aim &&
      byId(aim.clock === campaign.clock ? combatants(campaign) : targetsOf(campaign, actor), aim.targetId);
    return pendingHit(campaign)?.target ?? aimed ?? usualTarget(campaign, actor) ?? actor;
  });

  function aimAt(targetId: string): void {
    const campaign = currentCampaign();
    const others = aims.filter(({ id }) => id !== actor?.id && findBeing(campaign, id));
    if (actor) setAims([...others, { id: actor.id, targetId, clock: campaign.clock }]);
  }
  return [target, aimAt];
}
