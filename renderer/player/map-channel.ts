import { type Delta, diff, patch } from '#shared/core';
import type { PlayerMap } from '#shared/views/player';
import type { Box } from '#shared/world';

/** A square of the picture, clear wherever it is under the fog. Other pixels get another id. */
export interface Piece {
  id: string;
  box: Box;
  blob: Blob;
}

/** All of the map that the players' window is sent. */
export interface SentMap extends PlayerMap {
  pieces: Piece[];
}

/** A GM's tab calls as it starts. A window asks as it opens, and whenever it hears a call. */
type Message = { type: 'call' } | { type: 'ask' } | { type: 'map'; tab: string; delta: Delta };

const CHANNEL = 'waybook-players-map';

export interface MapBroadcast {
  show: (map: SentMap | null) => void;
  end: () => void;
}

/** The GM's end, which sends only what has changed. No map need be made until `onAsked` is called. */
export function startMapBroadcast(tab: string, onAsked: () => void): MapBroadcast {
  const channel = new BroadcastChannel(CHANNEL);
  let shown: SentMap | null = null;
  const send = (delta: Delta): void => channel.postMessage({ type: 'map', tab, delta } satisfies Message);
  channel.onmessage = ({ data }: MessageEvent<Message>) => {
    if (data.type !== 'ask') return;
    send({ to: shown });
    onAsked();
  };
  channel.postMessage({ type: 'call' } satisfies Message);
  return {
    show(map) {
      const delta = diff(shown, map);
      if (delta) send(delta);
      shown = map;
    },
    end() {
      send({ to: null });
      channel.close();
    },
  };
}

/** The players' end, which keeps the map of each of the GM's tabs. Gives the way to stop. */
export function watchMaps(onMaps: (maps: ReadonlyMap<string, SentMap | null>) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  const maps = new Map<string, SentMap | null>();
  const ask = (): void => channel.postMessage({ type: 'ask' } satisfies Message);
  channel.onmessage = ({ data }: MessageEvent<Message>) => {
    if (data.type === 'call') ask();
    // A change may have been on its way when this window asked for the whole.
    if (data.type !== 'map' || !('to' in data.delta || maps.has(data.tab))) return;
    onMaps(new Map(maps.set(data.tab, patch(maps.get(data.tab) ?? null, data.delta))));
  };
  ask();
  return () => channel.close();
}
