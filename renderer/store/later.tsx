import { createContext, type ReactNode } from 'react';
import { createStore, type StoreApi } from 'zustand';
import type { Campaign } from '#shared/model';
import { currentCampaign, inView, state } from './instance';

type Source = Pick<StoreApi<Campaign>, 'getState' | 'getInitialState' | 'subscribe'>;

/** In milliseconds. A slow save holds nothing back for longer. */
const LONGEST_LAG = 100;

/** The open campaign alone, so that saving and progress do not make every component select again. */
const now: Source = {
  getState: currentCampaign,
  getInitialState: currentCampaign,
  subscribe: (listener) => state.subscribe(listener as () => void),
};

/** While time that has just passed is being saved, the campaign as it was before. */
const held = createStore<Campaign | null>(() => null);
let timer: ReturnType<typeof setTimeout> | undefined;

function release(): void {
  clearTimeout(timer);
  held.setState(null, true);
}

state.subscribe(({ sitting, viewed, pending }, before) => {
  const [was, is] = [
    held.getState() ?? (before.sitting && inView(before.sitting.campaign)),
    sitting && currentCampaign(),
  ];
  const hasTimePassed =
    was &&
    is?.id === was.id &&
    viewed === before.viewed &&
    is.groupId === was.groupId &&
    is.clock > was.clock;
  if (!hasTimePassed) return release();
  if (held.getState() && pending > 0) return;
  clearTimeout(timer);
  held.setState(was, true);
  timer = setTimeout(release, pending > 0 ? LONGEST_LAG : 0);
});

const heldOrNow = (): Campaign => held.getState() ?? currentCampaign();

const later: Source = {
  getState: heldOrNow,
  getInitialState: heldOrNow,
  subscribe(listener) {
    const ends = [held, state].map((store) => store.subscribe(listener as () => void));
    return () => ends.forEach((end) => end());
  },
};

/** Where `useCampaign` reads from. */
export const CampaignSource = createContext(now);

/**
 * When time passes, what is inside is drawn once the step has been saved, which is a frame or two after the clock, the
 * journal and any question. Any other change reaches it at once.
 */
export function Later({ children }: { children: ReactNode }): ReactNode {
  return <CampaignSource value={later}>{children}</CampaignSource>;
}
