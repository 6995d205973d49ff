import { entriesOf, PAGE_SIZE } from '#shared/io/file';
import type { Context } from './context';
import type { PageRow } from './database';
import type { Sitting, StoredEntry } from './state';

export const RECENT_ENTRIES = 300;
const PAGES_PER_SLICE = 40;

export function storedEntries(pages: PageRow[]): StoredEntry[] {
  return pages.flatMap(({ index, text }) =>
    entriesOf(text).map((entry, at) => Object.assign(entry, { seq: index * PAGE_SIZE + at })),
  );
}

export function firstLoaded(sitting: Sitting): number {
  return sitting.entries[0]?.seq ?? sitting.entryCount;
}

/** Loads the next slice of older entries, if fewer than `wanted` are loaded. Resolves with whether to go on. */
function loadSlice(context: Context, wanted: number): Promise<boolean> {
  const { state } = context;
  return context.commits.run(async () => {
    const { sitting, pending } = state.getState();
    if (!sitting || firstLoaded(sitting) === 0 || sitting.entries.length >= wanted) return false;
    // The store is behind the screen. The commits that it lacks are next in the queue.
    if (pending > 0) return true;
    const first = firstLoaded(sitting);
    const end = Math.ceil(first / PAGE_SIZE);
    // The screen goes through all that is loaded after each slice, so slices grow to keep the whole in proportion.
    const slice = Math.max(PAGES_PER_SLICE, Math.floor(sitting.entries.length / PAGE_SIZE / 2));
    const size = Math.min(slice, Math.ceil((wanted - sitting.entries.length) / PAGE_SIZE));
    const pages = await context.vault.pages(sitting.campaign.id, end - size, end);
    if (state.getState().sitting !== sitting) return true;
    const older = storedEntries(pages).filter(({ seq }) => seq < first);
    if (older.at(-1)?.seq !== first - 1) return false;
    state.setState({ sitting: { ...sitting, entries: older.concat(sitting.entries) } });
    return true;
  });
}

/** Loads older entries a slice at a time, so that commands and painting go on in between. */
export async function loadOlder(context: Context, wanted: () => number): Promise<void> {
  while (await loadSlice(context, wanted()));
}

/** Lets go of all but the recent entries. Those not yet in the campaign's file must stay, for a rescue. */
export function unloadOlder({ state }: Context, keep: number): void {
  const { sitting, pending } = state.getState();
  if (!sitting || pending > 0 || sitting.entries.length <= keep) return;
  state.setState({ sitting: { ...sitting, entries: sitting.entries.slice(-keep) } });
}
