import { useCallback, useState } from 'react';
import type { Point } from '#shared/model';
import { centreOf } from '#shared/world';
import type { MapLayer } from './pen';
import type { MapScene } from './scene';
import { placeOfId } from './search';
import type { MapSpot, MapTool } from './useTool';
import { describeLength } from './words';

interface Ruler {
  toggle: () => void;
  /** Undefined while it is put away. */
  inHand?: { tool: MapTool; layer: MapLayer; end: Point | undefined; length: string | undefined };
}

/** Measures from click to click. It snaps to places and the centres of hexes, unless Alt is held. */
export function useRuler(scene: MapScene): Ruler {
  const [points, setPoints] = useState<Point[]>();
  const [next, setNext] = useState<Point>();
  const toggle = useCallback(() => {
    setPoints((now) => (now ? undefined : []));
    setNext(undefined);
  }, []);
  if (!points) return { toggle };

  function snapped({ point, hex, placeId, altKey }: MapSpot): Point {
    if (altKey) return point;
    return (
      placeOfId(scene.places).get(placeId ?? '')?.at ??
      (scene.map.hexes ? centreOf(scene.map.grid, hex) : point)
    );
  }

  const line = next ? [...points, next] : points;
  const tool: MapTool = {
    cursor: 'crosshair',
    hover: (spot) => setNext(spot && snapped(spot)),
    click: (spot) => setPoints([...points, snapped(spot)]),
    key({ key }) {
      if (key === 'Escape') toggle();
      if (key === 'Backspace') setPoints(points.slice(0, -1));
      return key === 'Escape' || key === 'Backspace';
    },
  };
  const layer: MapLayer = (pen) => {
    pen.line(line, { colour: '--text', width: 2, dash: [7, 5], isCased: true });
    for (const point of line) pen.dot(point, { colour: '--text' });
  };
  const length = line.length > 1 ? describeLength(scene, line) : undefined;
  return { toggle, inHand: { tool, layer, end: line.at(-1), length } };
}
