import { MousePointer2 } from 'lucide-react';
import { byId } from '#shared/core';
import type { Place, Point, Way } from '#shared/model';
import { distance, hasHex, hexKey, lineOfWay, waysAt } from '#shared/world';
import type { MapSpot } from '../../map';
import { currentCampaign } from '../../store';
import { currentFocus } from '../../ui';
import { ARROWS } from '../../viewport/geometry';
import { act } from '../../widgets';
import { featureIn, showOnMap } from '../showing';
import { currentMap, isOn, setWork, type Tool } from './hand';
import { drawHandles, drawPin, drawSketch } from './marks';

type Drag = ReturnType<NonNullable<Tool['drag']>>;

/** How far Shift and an arrow move a pin, in pixels. */
const NUDGE = 4;

function selected(): { place?: Place; way?: Way } {
  const [{ list, id = '' } = {}, { places, ways }] = [featureIn(currentFocus()), currentCampaign().world];
  return list === 'places' ? { place: byId(places, id) } : { way: list && byId(ways, id) };
}

function select({ placeId, wayId, hex }: MapSpot): void {
  const { hexes } = currentMap();
  if (placeId) showOnMap({ list: 'places', id: placeId });
  else if (wayId) showOnMap({ list: 'ways', id: wayId });
  else showOnMap(hexes && hasHex(hexes, hex) ? { list: 'hexes', id: hexKey(hex) } : undefined);
}

/** A press that hardly moves is a click, and moves nothing. */
function dragging(start: MapSpot, show: (to: Point) => void, drop: (to: Point) => void): Drag {
  let hasMoved = false;
  return {
    move(spot) {
      hasMoved ||= !isOn(spot, start.point);
      if (hasMoved) show(spot.point);
    },
    end(spot) {
      setWork();
      if (hasMoved) drop(spot.point);
      else select(start);
    },
    cancel: () => setWork(),
  };
}

function dragPin(start: MapSpot, id: string): Drag {
  return dragging(
    start,
    (to) => setWork({ placeId: id, points: [to] }),
    (at) => act({ type: 'pinPlace', id, at }) && select(start),
  );
}

/** The stretch of a line that a point lies on, or is nearest to doing. */
function stretchNearest(line: readonly Point[], point: Point): number {
  const detours = line.slice(1).map((to, at) => {
    const from = line[at] ?? to;
    return distance(from, point) + distance(point, to) - distance(from, to);
  });
  return detours.indexOf(Math.min(...detours));
}

function dragBend(start: MapSpot, way: Way): Drag {
  const line = lineOfWay(currentCampaign().world.places, way);
  const held = way.bends.findIndex((bend) => isOn(start, bend));
  if (!line || (held < 0 && start.wayId !== way.id)) return undefined;
  const bent = (to: Point): Point[] =>
    held < 0 ? way.bends.toSpliced(stretchNearest(line, start.point), 0, to) : way.bends.with(held, to);
  return dragging(
    { ...start, wayId: way.id },
    (to) => setWork({ wayId: way.id, points: bent(to) }),
    (to) => act({ type: 'bendWay', id: way.id, bends: bent(to) }),
  );
}

export const selectTool: Tool = {
  label: 'Select',
  icon: MousePointer2,
  key: 'V',
  hint: () =>
    selected().way ? 'Drag the way to bend it. Point at a bend and press Delete to take it out.' : '',
  click: select,

  drag(start) {
    const { way } = selected();
    return start.placeId ? dragPin(start, start.placeId) : way && dragBend(start, way);
  },

  press({ key, shiftKey }, spot) {
    const [{ place, way }, arrow] = [selected(), ARROWS[key]];
    if (place?.onMap && arrow && shiftKey) {
      const step = NUDGE * (spot?.unitsPerPixel ?? currentMap().grid.spacing.x / 20);
      const at = { x: place.onMap.x + arrow.x * step, y: place.onMap.y + arrow.y * step };
      act({ type: 'pinPlace', id: place.id, at });
      return true;
    }
    const held = spot && way ? way.bends.findIndex((bend) => isOn(spot, bend)) : -1;
    if (!way || held < 0 || (key !== 'Delete' && key !== 'Backspace')) return false;
    return act({ type: 'bendWay', id: way.id, bends: way.bends.toSpliced(held, 1) });
  },

  draw(pen, { work: { placeId, wayId, points } }, { world: { places, ways } }) {
    const [{ way }, [to], moved] = [selected(), points, placeId && byId(places, placeId)];
    if (way && wayId) drawSketch(pen, lineOfWay(places, { ...way, bends: points }) ?? []);
    if (way) drawHandles(pen, wayId ? points : way.bends, 4);
    if (!moved || !to) return;
    for (const joined of waysAt(ways, moved.id)) {
      const line = lineOfWay(places, joined);
      if (line) drawSketch(pen, line.with(joined.fromId === moved.id ? 0 : -1, to));
    }
    drawPin(pen, to);
  },
};
