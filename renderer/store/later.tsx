import { createContext, type ReactNode } from 'react';
import { createStore, type StoreApi, useStore } from 'zustand';
import type { Campaign } from '#shared/model';
import { campaignIn, state } from './instance';
import type { State } from './state';

type Source<Value> = Pick<StoreApi<Value>, 'getState' | 'getInitialState' | 'subscribe'>;

/** In milliseconds. A slow save, or a hidden window, holds nothing back for longer. */
const LONGEST_LAG = 100;

/** While time that has just passed is being painted and saved, the store as it was before. */
const held = createStore<State | null>(() => null);
let isPainted = false;
let timer: ReturnType<typeof setTimeout> | undefined;

function release(): void {
  clearTimeout(timer);
  held.setState(null, true);
}

function releaseIfDue(): void {
  if (!held.getState() || !isPainted || state.getState().pending > 0) return;
  clearTimeout(timer);
  timer = setTimeout(release);
}

function hold(before: State): void {
  held.setState(before, true);
  isPainted = false;
  timer = setTimeout(release, LONGEST_LAG);
  requestAnimationFrame(() =>
    setTimeout(() => {
      isPainted = true;
      releaseIfDue();
    }),
  );
}

function hasTimePassed(before: State, after: State): boolean {
  if (!before.sitting || !after.sitting || before.viewed !== after.viewed) return false;
  const [was, is] = [campaignIn(before), campaignIn(after)];
  return is.id === was.id && is.groupId === was.groupId && is.clock > was.clock;
}

state.subscribe((after, before) => {
  if (!hasTimePassed(held.getState() ?? before, after)) release();
  else if (held.getState()) releaseIfDue();
  else hold(before);
});

/** Tells when `Later` falls behind, which is before anything is drawn, and when it catches up. */
export function onLag(listener: (isLagging: boolean) => void): () => void {
  return held.subscribe((before) => listener(before !== null));
}

/** Whether `Later` is behind. Work for other threads can wait as well, and leave the processor to the drawing. */
export function useIsLagging(): boolean {
  return useStore(held, (before) => before !== null);
}

/** `campaign` stands alone, so that saving and progress do not make every component select again. */
function sourcesOf(
  getState: () => State,
  stores: Source<unknown>[],
): { state: Source<State>; campaign: Source<Campaign> } {
  function subscribe(listener: unknown): () => void {
    const ends = stores.map((store) => store.subscribe(listener as () => void));
    return () => ends.forEach((end) => end());
  }
  const getCampaign = (): Campaign => campaignIn(getState());
  return {
    state: { getState, getInitialState: getState, subscribe },
    campaign: { getState: getCampaign, getInitialState: getCampaign, subscribe },
  };
}

const later = sourcesOf(() => held.getState() ?? state.getState(), [held, state]);

/** Where the hooks read the campaign and its journal from. */
export const Sources = createContext(sourcesOf(state.getState, [state]));

/**
 * When time passes, what is inside is drawn once the step has been painted and saved, which is a frame or two after the
 * clock, the journal and any question. Any other change reaches it at once.
 */
export function Later({ children }: { children: ReactNode }): ReactNode {
  return <Sources value={later}>{children}</Sources>;
}
