import { create } from 'zustand';
import type { Campaign } from '#shared/model';
import type { Goal } from '#shared/views/routes';
import { currentCampaign, useCampaign } from '../../store';

/** What the GM has clicked on the map and not yet acted on. */
export interface Picking {
  /** The waypoints, and then where the route ends. */
  goals: Goal[];
  /** Which of the routes through them. */
  route: number;
  /** The next click goes on from the last goal. */
  isGoingOn: boolean;
  /** It was picked from a list, so the map has yet to show it. */
  isFromList?: true;
  /** In place of goals. */
  pinId?: string;
}

const NOTHING: Picking = { goals: [], route: 0, isGoingOn: false };

const useStore = create(() => ({ moment: '', picking: NOTHING }));

/** A pick lapses when time passes, or the GM turns to another group. */
function momentOf({ id, groupId, clock }: Campaign): string {
  return `${id} ${groupId} ${clock}`;
}

export function usePicking(): Picking {
  const now = useCampaign(momentOf);
  return useStore(({ moment, picking }) => (moment === now ? picking : NOTHING));
}

export function pick(picking: Partial<Picking>): void {
  useStore.setState({ moment: momentOf(currentCampaign()), picking: { ...NOTHING, ...picking } });
}

export function letGo(): void {
  useStore.setState({ picking: NOTHING });
}
