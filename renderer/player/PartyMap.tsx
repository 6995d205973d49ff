import { type ReactNode, useEffect, useRef, useSyncExternalStore } from 'react';
import type { Point } from '#shared/model';
import { acrossOf, between } from '#shared/world';
import { type MapHandle, MapView } from '../map';
import { useDrawnMap } from './drawn-map';
import type { SentMap } from './map-channel';

const GLIDE_MS = 900;
/** How far the first view reaches on each side of the party: in hexes, or in the finer cells of a map without them. */
const [HEXES_ABOUT, CELLS_ABOUT] = [3, 14];

function onResize(notify: () => void): () => void {
  addEventListener('resize', notify);
  return () => removeEventListener('resize', notify);
}

/** Names grow with the window, as its other type does. Quarters keep the map's tiles on whole pixels. */
function magnification(): number {
  return Math.max(1, Math.round(4 * Math.min(innerWidth / 1100, innerHeight / 620)) / 4);
}

function glide(map: MapHandle, from: Point, to: Point): () => void {
  const start = performance.now();
  const span = matchMedia('(prefers-reduced-motion: reduce)').matches ? 1 : GLIDE_MS;
  let frame = requestAnimationFrame(function step() {
    const share = Math.min(1, (performance.now() - start) / span);
    map.centre(between(from, to, (1 - Math.cos(share * Math.PI)) / 2));
    if (share < 1) frame = requestAnimationFrame(step);
  });
  return () => cancelAnimationFrame(frame);
}

function landAbout({ party, grid, hasHexes }: SentMap): Point[] | undefined {
  const reach = acrossOf(grid) * (hasHexes ? HEXES_ABOUT : CELLS_ABOUT);
  return party ? [-reach, reach].map((by) => ({ x: party.x + by, y: party.y + by })) : undefined;
}

/** The players' map, which keeps the party in the middle as it moves. */
export function PartyMap({ sent }: { sent: SentMap }): ReactNode {
  const map = useRef<MapHandle>(null);
  const last = useRef(sent.party);
  const magnify = useSyncExternalStore(onResize, magnification);
  const { party } = sent;
  useEffect(() => {
    const from = last.current;
    last.current = party;
    return map.current && party && party !== from ? glide(map.current, from ?? party, party) : undefined;
  }, [party]);
  return (
    <MapView
      ref={map}
      label="The players’ map"
      opensOn={landAbout(sent)}
      magnify={magnify}
      {...useDrawnMap(sent)}
    />
  );
}
