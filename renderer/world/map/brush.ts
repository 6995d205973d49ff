import type { Hex } from '#shared/model';
import { hexesAlong, hexesAround, hexKey } from '#shared/world';
import { outlineOf, type MapSpot, type MapTool, type Pen } from '../../map';
import { act } from '../../widgets';
import { currentMap, type Hand, setWork, type Tool, useHand } from './hand';

/** In rings about the middle hex. */
export const BRUSH_RINGS = [0, 1, 2, 4, 8];

/** A stroke gathers every hex that the brush passes over, however fast it moves, and is played as one command. */
export function dragBrush(
  { stroke, preview }: Tool,
  start: MapSpot,
): ReturnType<NonNullable<MapTool['drag']>> {
  const [map, { rings }] = [currentMap(), useHand.getState()];
  const covered = new Map<string, Hex>();
  let [last, shown] = [start.point, map];

  function move(spot: MapSpot): void {
    const fresh: Hex[] = [];
    for (const middle of hexesAlong(map.grid, last, spot.point))
      for (const hex of hexesAround(map.grid, middle, rings)) {
        if (!covered.has(hexKey(hex))) fresh.push(hex);
        covered.set(hexKey(hex), hex);
      }
    last = spot.point;
    if (fresh.length === 0) return;
    useHand.setState({ spot });
    if (preview) setWork({ preview: (shown = preview(shown, fresh)) });
    else setWork({ stroke: [...covered.values()] });
  }

  move(start);
  return {
    move,
    end(spot) {
      move(spot);
      if (stroke) act(stroke([...covered.values()]));
      setWork();
    },
    cancel: () => setWork(),
  };
}

export function drawBrush(pen: Pen, { spot, rings, work }: Hand): void {
  const [{ grid }, colour] = [currentMap(), '--accent-mark'];
  if (work.stroke) pen.area(outlineOf(grid, work.stroke), { colour, fill: 0.3, width: 1 });
  if (spot) pen.area(outlineOf(grid, hexesAround(grid, spot.hex, rings)), { colour, fill: 0.12, width: 2 });
}

export function resizeBrush(by: number): void {
  useHand.setState(({ rings }) => ({ rings: BRUSH_RINGS[BRUSH_RINGS.indexOf(rings) + by] ?? rings }));
}
