import { type RefObject, useEffect, useEffectEvent } from 'react';
import type { Point } from '#shared/model';
import type { MapHandle } from '../../map';

type Handle = RefObject<MapHandle | null>;

/** By then a map that has just appeared has chosen its view, and a dialog that has closed has given back the focus. */
function afterSettling(run: () => void): () => void {
  let frame = requestAnimationFrame(() => (frame = requestAnimationFrame(run)));
  return () => cancelAnimationFrame(frame);
}

/** Pans to a point when it moves out of sight, and otherwise leaves the view where the GM put it. */
export function useKeptInView(handle: Handle, point: Point | undefined): void {
  const [x, y] = [point?.x, point?.y];
  useEffect(() => {
    return x === undefined || y === undefined
      ? undefined
      : afterSettling(() => handle.current?.reveal({ x, y }));
  }, [handle, x, y]);
}

/** Frames some points once for each `subject`, and gives the map the keys. */
export function useShown(handle: Handle, subject: object | true | undefined, pointsOf: () => Point[]): void {
  const show = useEffectEvent(() => {
    handle.current?.fit(pointsOf());
    handle.current?.focus();
  });
  useEffect(() => subject && afterSettling(() => show()), [subject]);
}
