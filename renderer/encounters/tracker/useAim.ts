import { byId } from '#shared/core';
import type { Being } from '#shared/model';
import { findBeing } from '#shared/rules/party';
import { currentCampaign, useCampaign, useKept } from '../../store';
import { type Aim, takeAim, targetOf } from './aim';

/** The target of the one acting, which is kept from turn to turn until it falls. */
export function useAim(actor: Being | undefined): [Being | undefined, (targetId: string) => void] {
  const [aims, setAims] = useKept<Aim[]>('aims', []);
  const target = useCampaign((campaign) => actor && targetOf(campaign, actor, byId(aims, actor.id)));

  function aimAt(targetId: string): void {
    const campaign = currentCampaign();
    const others = aims.filter(({ id }) => id !== actor?.id && findBeing(campaign, id));
    if (actor) setAims([...others, takeAim(campaign, actor, targetId)]);
  }
  return [target, aimAt];
}
