import type { PlayerView } from '#shared/views/player';

/** A players' window asks once as it opens. The view is null while no campaign is open. */
type Message = { type: 'ask' } | { type: 'view'; tab: string; view: PlayerView | null };

const CHANNEL = 'waybook-players';
/** Names the GM's tab. It outlives a reload, and a browser copies it to the window that the tab opens. */
const TAB = 'waybook.tab';

export function thisTab(): string {
  const tab = sessionStorage.getItem(TAB) ?? crypto.randomUUID();
  sessionStorage.setItem(TAB, tab);
  return tab;
}

export interface Broadcast {
  show: (view: PlayerView) => void;
  end: () => void;
}

/** The GM's end. A view like the last is not sent, as even an empty message would tell that a secret changed. */
export function startBroadcast(): Broadcast {
  const channel = new BroadcastChannel(CHANNEL);
  const tab = thisTab();
  let shown: PlayerView | null = null;
  const send = (view: PlayerView | null): void =>
    channel.postMessage({ type: 'view', tab, view } satisfies Message);
  const clear = (): void => send(null);
  channel.onmessage = ({ data }: MessageEvent<Message>) => {
    if (data.type === 'ask' && shown) send(shown);
  };
  addEventListener('pagehide', clear);
  return {
    show(view) {
      if (JSON.stringify(view) !== JSON.stringify(shown)) send((shown = view));
    },
    end() {
      removeEventListener('pagehide', clear);
      clear();
      channel.close();
    },
  };
}

export interface Shown {
  tab: string;
  view: PlayerView;
}

/** The players' end, which shows the tab that opened it, or another while that has nothing to show. Gives the way to stop. */
export function watchBroadcast(onView: (shown: Shown | null) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  const views = new Map<string | null, Shown | null>();
  channel.onmessage = ({ data }: MessageEvent<Message>) => {
    if (data.type !== 'view') return;
    views.set(data.tab, data.view && { tab: data.tab, view: data.view });
    onView(views.get(sessionStorage.getItem(TAB)) ?? [...views.values()].find(Boolean) ?? null);
  };
  channel.postMessage({ type: 'ask' } satisfies Message);
  return () => channel.close();
}
