import { useCallback, useEffectEvent, useLayoutEffect, useMemo, useRef } from 'react';
import type { Point } from '#shared/model';
import { acrossOf, type Box, boxAround, middleOf, overlaps } from '#shared/world';
import { boxInView, type Camera, type View } from '../viewport/useViewport';
import { boundsOf, type MapScene } from './scene';

/** The most pixels across a hex: when zoomed in by hand, and when the map frames something by itself. */
const [CLOSEST, CLOSEST_FIT] = [320, 84];

/** Points that need a view this nearly as wide as the whole map's are given the whole map. */
const NEARLY_WHOLE = 1.2;

const kept = new Map<string, { middle: Point; k: number }>();

function scaleToFit(
  { left, top, right, bottom }: Box,
  width: number,
  height: number,
  margin: number,
): number {
  return Math.min(
    Math.max(margin, width - 2 * margin) / (right - left),
    Math.max(margin, height - 2 * margin) / (bottom - top),
  );
}

interface Framing {
  cameraKey: string | undefined;
  opensOn: readonly Point[] | undefined;
}

/** Chooses the first view, keeps the camera near the map, and holds it steady as the frame changes size. Gives `fit`. */
export function useFraming(
  scene: MapScene,
  view: View,
  camera: Camera,
  { cameraKey, opensOn }: Framing,
): (points?: readonly Point[]) => void {
  const { left, top, right, bottom } = useMemo(() => boundsOf(scene), [scene]);
  const bounds = useMemo(() => ({ left, top, right, bottom }), [left, top, right, bottom]);
  const { width, height } = view;
  const { grid, hexes, picture } = scene.map;
  const across = acrossOf(grid);
  // There is more room at the sides, for the names of places at the edge.
  const widest = scaleToFit(bounds, width - 70, height, 10);
  const closest = Math.max(
    2 * widest,
    hexes || !picture ? CLOSEST / across : 0,
    picture ? 4 / picture.pixel : 0,
  );
  const closestFit = hexes || !picture ? CLOSEST_FIT / across : Math.max(widest, 1 / picture.pixel);
  const last = useRef<View>(undefined);

  const fit = useCallback(
    (points: readonly Point[] = []): void => {
      const box = points.length > 0 ? boxAround(points) : bounds;
      const k = points.length > 0 ? scaleToFit(box, width, height, 70) : widest;
      const isWhole = k < widest * NEARLY_WHOLE;
      camera.centre(middleOf(isWhole ? bounds : box), Math.min(closestFit, isWhole ? widest : k));
    },
    [camera, bounds, width, height, widest, closestFit],
  );

  const frame = useEffectEvent(() => {
    if (width === 0) return;
    camera.limit([Math.min(widest, closestFit) / 2, closest], bounds);
    const before = last.current;
    const { middle, k } = before
      ? { middle: middleOf(boxInView(before)), k: before.k }
      : (kept.get(cameraKey ?? '') ?? {});
    // The map itself may have been swapped for another.
    const isOnMap =
      middle &&
      k &&
      overlaps(bounds, boxAround([middle], width / k / 2)) &&
      k >= widest / 8 &&
      k <= closest * 2;
    if (!isOnMap) fit(before ? [] : opensOn);
    else if (before?.width !== width || before.height !== height) camera.centre(middle, k);
  });
  // oxlint-disable-next-line react/exhaustive-deps -- These are the occasions, and are not read.
  useLayoutEffect(() => frame(), [width, height, bounds, closest]);
  useLayoutEffect(() => {
    if (view.width === 0 || (view.k === 1 && view.x === 0 && view.y === 0)) return;
    last.current = view;
    if (cameraKey) kept.set(cameraKey, { middle: middleOf(boxInView(view)), k: view.k });
  }, [view, cameraKey]);

  return fit;
}
