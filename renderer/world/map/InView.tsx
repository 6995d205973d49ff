import { type RefObject, use, useEffect, useEffectEvent } from 'react';
import { byId } from '#shared/core';
import type { Point, World } from '#shared/model';
import { acrossOf, boxAround, centreOf, hexOfKey, lineOfWay, overlaps } from '#shared/world';
import { type MapHandle, ViewContext } from '../../map';
import { currentCampaign } from '../../store';
import { boxInView } from '../../viewport/useViewport';
import type { MapFeature } from '../showing';
import styles from './Map.module.css';

/** In pixels. From further out, one hex cannot be picked out. */
const SMALLEST_HEX = 10;

function pointsOf({ map, places, ways }: World, { list, id }: MapFeature): Point[] {
  const [hex, way, pin] = [hexOfKey(id), byId(ways, id), byId(places, id)?.onMap];
  if (list === 'hexes') return map && hex ? [centreOf(map.grid, hex)] : [];
  return list === 'ways' ? ((way && lineOfWay(places, way)) ?? []) : pin ? [pin] : [];
}

/** Goes to what was chosen from a list. What was chosen on the map stays put under the pointer. */
export function InView({ feature, map }: { feature: MapFeature; map: RefObject<MapHandle | null> }): null {
  const view = use(ViewContext);
  const isLaidOut = view !== undefined && view.width > 0;
  const reveal = useEffectEvent(() => {
    const { world } = currentCampaign();
    const points = pointsOf(world, feature);
    if (!view || points.length === 0 || document.activeElement?.closest(`.${styles.map}`)) return;
    const isFarOut = world.map?.hexes && acrossOf(world.map.grid) * view.k < SMALLEST_HEX;
    if (isFarOut || !overlaps(boxInView(view), boxAround(points))) map.current?.fit(points);
  });
  useEffect(() => (isLaidOut ? reveal() : undefined), [isLaidOut]);
  return null;
}
