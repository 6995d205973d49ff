import { create } from 'zustand';
import { useCampaign, useStorage } from './hooks';
import { inView } from './instance';

interface Kept {
  about: string;
  value: unknown;
}

/** Null for a draft that is known to be absent, so that storage is asked once. */
const useDrafts = create<Record<string, Kept | null | undefined>>(() => ({}));

function read(key: string): Kept | null {
  const drafts = useDrafts.getState();
  if (drafts[key] === undefined) drafts[key] = JSON.parse(localStorage.getItem(key) ?? 'null') as Kept | null;
  return drafts[key];
}

function write(key: string, kept: Kept | null): void {
  useDrafts.setState({ [key]: kept });
  localStorage.removeItem(key);
  try {
    if (kept) localStorage.setItem(key, JSON.stringify(kept));
  } catch {
    // A paste of several megabytes does not fit, and lasts only as long as the window.
  }
}

/** Drops what this browser remembers of a campaign beside the store: its drafts and the group last viewed. */
export function forgetDrafts(campaignId: string): void {
  const isOwn = (key: string): boolean =>
    key.startsWith(`waybook draft ${campaignId} `) || key === `waybook group ${campaignId}`;
  for (const key of [localStorage, useDrafts.getState()].flatMap(Object.keys).filter(isOwn)) write(key, null);
}

/**
 * Like `useState`, for what the GM has typed and not yet played: it outlives the screen, the dialog and a
 * reload, and each group has its own. The value must be plain JSON, and setting `undefined` drops it. A draft is offered only while it is
 * `about` the same thing, such as one fight or one waiting roll.
 */
export function useKept<Value>(
  name: string,
  blank: Value,
  about = '',
): [Value, (value: Value | undefined) => void] {
  const owner = useStorage(({ sitting }) =>
    sitting ? `${sitting.campaign.id} ${inView(sitting.campaign).groupId}` : '',
  );
  const key = `waybook draft ${owner} ${name}`;
  const kept = useDrafts(() => read(key));
  return [
    kept?.about === about ? (kept.value as Value) : blank,
    (value) => write(key, value === undefined ? null : { about, value }),
  ];
}

/** A draft that lasts until the game's clock moves. */
export function useKeptForNow<Value>(
  name: string,
  blank: Value,
  about = '',
): ReturnType<typeof useKept<Value>> {
  return useKept(name, blank, `${useCampaign(({ clock }) => clock)} ${about}`);
}
