import { type RefObject, use, useEffect, useEffectEvent } from 'react';
import type { Point } from '#shared/model';
import { type MapHandle, ViewContext } from '../../map';

type Handle = RefObject<MapHandle | null>;

/** By then a map that has just appeared has chosen its view, and a dialog that has closed has given back the focus. */
function afterSettling(run: () => void): () => void {
  let frame = requestAnimationFrame(() => (frame = requestAnimationFrame(run)));
  return () => cancelAnimationFrame(frame);
}

/** In pixels. The map's buttons and its scale stand along the top and the bottom. */
const CLEAR = { x: 20, y: 56 };

/**
 * Pans to a point when it moves out of sight, or a prompt shrinks the map from over it. Otherwise the view stays where
 * the GM put it. It goes inside the map.
 */
export function KeptInView({ handle, point }: { handle: Handle; point: Point }): null {
  const [{ x, y }, height] = [point, use(ViewContext)?.height];
  useEffect(
    () => (height ? afterSettling(() => handle.current?.reveal({ x, y }, CLEAR)) : undefined),
    [handle, x, y, height],
  );
  return null;
}

/** Frames some points once for each `subject`, and gives the map the keys. */
export function useShown(handle: Handle, subject: object | true | undefined, pointsOf: () => Point[]): void {
  const show = useEffectEvent(() => {
    handle.current?.fit(pointsOf());
    handle.current?.focus();
  });
  useEffect(() => subject && afterSettling(() => show()), [subject]);
}
