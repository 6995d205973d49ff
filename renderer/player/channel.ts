import type { PlayerView } from '#shared/views/player';

/** A players' window asks once as it opens. The view is null while no campaign is open. */
type Message = { type: 'ask' } | { type: 'view'; view: PlayerView | null };

const CHANNEL = 'waybook-players';

export interface Broadcast {
  show: (view: PlayerView) => void;
  end: () => void;
}

/** The GM's end. A view like the last is not sent, as even an empty message would tell that a secret changed. */
export function startBroadcast(): Broadcast {
  const channel = new BroadcastChannel(CHANNEL);
  let shown: PlayerView | null = null;
  const send = (view: PlayerView | null): void =>
    channel.postMessage({ type: 'view', view } satisfies Message);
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

/** The players' end. Gives the way to stop. */
export function watchBroadcast(onView: (view: PlayerView | null) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }: MessageEvent<Message>) => {
    if (data.type === 'view') onView(data.view);
  };
  channel.postMessage({ type: 'ask' } satisfies Message);
  return () => channel.close();
}
