import {
  type DOMAttributes,
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  useRef,
  useState,
} from 'react';
import type { Hex, Point } from '#shared/model';
import { acrossOf, centreOf, distance, hexAt, isSameHex } from '#shared/world';
import { ARROWS, boxAt, holds, least, moved } from '../viewport/geometry';
import { boxInView, type Camera, toWorld, type View } from '../viewport/useViewport';
import type { Features } from './features';
import type { MapScene } from './scene';
import { placesWithin, wayNear } from './search';

/** Where the pointer or the keyboard's cursor is, and what is there. */
export interface MapSpot {
  point: Point;
  hex: Hex;
  placeId?: string;
  wayId?: string;
  unitsPerPixel: number;
  shiftKey: boolean;
  altKey: boolean;
}

interface MapDrag {
  move: (spot: MapSpot) => void;
  end: (spot: MapSpot) => void;
  cancel?: () => void;
}

export interface MapTool {
  /** As CSS names it. */
  cursor?: string;
  /** Takes both clicks of a double click. */
  repeats?: boolean;
  hover?: (spot: MapSpot | undefined) => void;
  click?: (spot: MapSpot) => void;
  /** Asked at each press. If it takes the drag, the map does not pan and there is no click. */
  drag?: (start: MapSpot) => MapDrag | undefined;
  /** True if it took the key. */
  key?: (event: KeyboardEvent, spot: MapSpot | undefined) => boolean;
}

type Keys = Partial<Pick<MapSpot, 'shiftKey' | 'altKey'>>;
export type Pointing = Keys & { clientX: number; clientY: number };

/** How far an arrow moves the cursor on a map without hexes, and with Shift. */
const [STEP_PIXELS, FINE_PIXELS] = [20, 2];

interface Setting {
  scene: MapScene;
  view: View;
  camera: Camera;
  features: Features;
  /** The keys that the map itself answers. */
  keys: Partial<Record<string, () => void>>;
}

interface Handling {
  handlers: DOMAttributes<HTMLElement>;
  /** The keyboard's, until the pointer takes over. */
  cursor: MapSpot | undefined;
  spotAt: (event: Pointing) => MapSpot;
}

function takeFocus({ currentTarget }: MouseEvent<HTMLElement>): void {
  currentTarget.focus({ preventScroll: true });
}

/** Turns the pointer and the keys into what a tool understands. */
export function useTool(tool: MapTool, { scene, view, camera, features, keys }: Setting): Handling {
  const { grid, hexes } = scene.map;
  const [cursorAt, setCursorAt] = useState<Point>();
  const drag = useRef<MapDrag>(undefined);
  const wasDrag = useRef(false);

  function spotOf(point: Point, { shiftKey = false, altKey = false }: Keys): MapSpot {
    const placeId = features.placeAt(scene.places, point, view.k)?.id;
    const wayId = placeId === undefined ? wayNear(scene.ways, point, view.k)?.id : undefined;
    return { point, hex: hexAt(grid, point), placeId, wayId, unitsPerPixel: 1 / view.k, shiftKey, altKey };
  }

  /** On hexes, the cursor takes in a place anywhere in its hex. */
  function cursorOn(point: Point, held: Keys): MapSpot {
    const spot = spotOf(point, held);
    if (!hexes) return spot;
    const inHex = placesWithin(scene.places, boxAt(point, 2 * acrossOf(grid))).filter(({ at }) =>
      isSameHex(hexAt(grid, at), spot.hex),
    );
    return { ...spot, placeId: least(inHex, ({ at }) => distance(at, point))?.id };
  }

  const spotAt = (event: Pointing): MapSpot => spotOf(toWorld(view, camera.pixelOf(event)), event);

  function letGo(frame: HTMLElement): MapDrag | undefined {
    const held = drag.current;
    drag.current = undefined;
    delete frame.dataset.draggable;
    return held;
  }

  function onPointerDown(event: PointerEvent<HTMLElement>): void {
    setCursorAt(undefined);
    if (event.button !== 0 || drag.current) return;
    // A field commits before a drag starts. Any other press takes the focus as a mouse press, unless it is a second click.
    if (tool.drag) takeFocus(event);
    drag.current = tool.drag?.(spotAt(event));
    wasDrag.current = drag.current !== undefined;
    if (!drag.current) return;
    event.currentTarget.dataset.draggable = '';
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: PointerEvent<HTMLElement>): void {
    if (!drag.current && event.buttons !== 0) return;
    const spot = spotAt(event);
    event.currentTarget.toggleAttribute('data-on-place', spot.placeId !== undefined);
    drag.current?.move(spot);
    tool.hover?.(spot);
  }

  function step(direction: Point, event: KeyboardEvent): void {
    const isShown = cursorAt !== undefined && holds(boxInView(view), cursorAt);
    const from = isShown ? cursorAt : toWorld(view, { x: view.width / 2, y: view.height / 2 });
    const [{ col, row }, times] = [hexAt(grid, from), Number(isShown)];
    const to = hexes
      ? centreOf(grid, { col: col + direction.x * times, row: row + direction.y * times })
      : moved(from, direction, (times * (event.shiftKey ? FINE_PIXELS : STEP_PIXELS)) / view.k);
    setCursorAt(to);
    camera.reveal(to);
    tool.hover?.(cursorOn(to, event));
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const spot = cursorAt && cursorOn(cursorAt, event);
    const direction = ARROWS[event.key];
    const actions: Setting['keys'] = {
      ...keys,
      Enter: spot && (() => (tool.click ? tool.click(spot) : tool.drag?.(spot)?.end(spot))),
    };
    if (event.ctrlKey || event.metaKey) return;
    if (event.key === 'Escape' && drag.current) letGo(event.currentTarget)?.cancel?.();
    else if (!tool.key?.(event, spot)) {
      const action = direction ? () => step(direction, event) : actions[event.key];
      if (!action || event.altKey) return;
      action();
    }
    event.preventDefault();
    event.stopPropagation();
  }

  const handlers: Handling['handlers'] = {
    onPointerDown,
    onMouseDownCapture: takeFocus,
    onPointerMove,
    onKeyDown,
    onPointerUp: (event) => letGo(event.currentTarget)?.end(spotAt(event)),
    onPointerCancel: (event) => letGo(event.currentTarget)?.cancel?.(),
    onPointerLeave: () => tool.hover?.(undefined),
    onClick: (event: MouseEvent) => wasDrag.current || tool.click?.(spotAt(event)),
    // The right button pans.
    onContextMenu: (event) => event.preventDefault(),
  };
  return { handlers, spotAt, cursor: cursorAt && cursorOn(cursorAt, {}) };
}
