import { byId } from '#shared/core';
import type { Being } from '#shared/model';
import { combatants, pendingHit, usualTarget } from '#shared/rules/fights';
import { opponentsOf } from '#shared/rules/party';
import { useCampaign, useKept } from '../../store';

interface Aim {
  /** Whose aim it is. */
  id: string;
  targetId: string;
  /** When it was taken. Later, an aim holds only on an opponent who is still standing. */
  clock: number;
}

/** The target of the one acting, which is kept from turn to turn until it falls. */
export function useAim(actor: Being | undefined): [Being | undefined, (targetId: string) => void] {
  const campaign = useCampaign();
  const { clock } = campaign;
  const [aims, setAims] = useKept<Aim[]>('aims', []);
  if (!actor) return [undefined, () => undefined];
  const beings = combatants(campaign);
  const aim = byId(aims, actor.id);
  const aimed = aim && byId(aim.clock === clock ? beings : opponentsOf(campaign, actor), aim.targetId);
  const others = aims.filter(({ id }) => id !== actor.id && byId(beings, id));
  return [
    pendingHit(campaign)?.target ?? aimed ?? usualTarget(campaign, actor) ?? actor,
    (targetId) => setAims([...others, { id: actor.id, targetId, clock }]),
  ];
}
