import isEqual from 'fast-deep-equal/es6';
import { use, useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import { useStoreWithEqualityFn } from 'zustand/traditional';
import type { Campaign } from '#shared/model';
import { inView, state, theContext } from './instance';
import { firstLoaded, loadOlder, RECENT_ENTRIES, unloadOlder } from './journal';
import { Sources } from './later';
import type { LastStep, State, StoredEntry } from './state';
import { type HistoryLabels, historyLabels } from './steps';

const NO_ENTRIES: StoredEntry[] = [];
/** A rescue needs every entry that is not yet in the file, and this is more than a command adds. */
const ENTRIES_KEPT_LOADED = 3000;

export function useStorage<T>(select: (state: State) => T): T {
  return useStore(state, select);
}

/** `useStorage` for what `Later` holds back. */
function useShown<T>(select: (state: State) => T): T {
  return useStore(use(Sources).state, select);
}

export function useOpenCampaign(): Campaign | null {
  return useShown(({ sitting }) => sitting && inView(sitting.campaign));
}

/**
 * What a component draws from the open campaign. It is redrawn only when that has changed in value, so `select`
 * may build an object or call a rule.
 */
export function useCampaign<Drawn>(select: (campaign: Campaign) => Drawn): Drawn {
  return useStoreWithEqualityFn(use(Sources).campaign, select, isEqual);
}

export function useHistory(): HistoryLabels {
  return useStorage(useShallow(({ sitting }) => historyLabels(sitting)));
}

/** The last command with all its entries. Null after an undo, a redo or a restart. */
export function useLastStep(): LastStep | null {
  return useStorage(({ sitting }) => sitting?.lastStep ?? null);
}

function useLoadedEntries(): StoredEntry[] {
  return useShown(({ sitting }) => sitting?.entries ?? NO_ENTRIES);
}

/** The end of the journal, oldest first. */
export function useRecentEntries(): StoredEntry[] {
  const entries = useLoadedEntries();
  return useMemo(() => entries.slice(-RECENT_ENTRIES), [entries]);
}

let journalReaders = 0;

/** More of the journal's end than is loaded at first, and no more than stays loaded. Oldest first. */
export function useLatestEntries(): StoredEntry[] {
  const entries = useLoadedEntries();
  useEffect(() => {
    loadOlder(theContext(), () => ENTRIES_KEPT_LOADED).catch(reportError);
  }, []);
  return useMemo(() => entries.slice(-ENTRIES_KEPT_LOADED), [entries]);
}

/** Whether what is loaded lacks entries from `since` on. A note is no guide, as it may be dated back. */
function lacksEntries({ sitting }: State, since: number): boolean {
  if (!sitting || firstLoaded(sitting) === 0) return false;
  return (sitting.entries.find(({ kind }) => kind !== 'note')?.at ?? since) >= since;
}

/**
 * The whole journal, or at least what it has from `since` on, oldest first. While `loading`, it is the newest part of
 * `total` and grows backwards.
 */
export function useJournal(since = 0): { entries: StoredEntry[]; loading: boolean; total: number } {
  const entries = useLoadedEntries();
  const total = useStorage(({ sitting }) => sitting?.entryCount ?? 0);
  const loading = useStorage((now) => lacksEntries(now, since));
  useEffect(() => {
    journalReaders++;
    return () => {
      if (--journalReaders === 0) unloadOlder(theContext(), ENTRIES_KEPT_LOADED);
    };
  }, []);
  useEffect(() => {
    const wanted = (): number => (journalReaders > 0 && lacksEntries(state.getState(), since) ? Infinity : 0);
    if (loading) loadOlder(theContext(), wanted).catch(reportError);
  }, [loading, since]);
  return { entries, loading, total };
}
