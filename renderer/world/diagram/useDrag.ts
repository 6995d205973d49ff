import { type PointerEvent as ReactPointerEvent, useRef, useState } from 'react';
import type { Point } from '#shared/model';
import { distance } from '#shared/world';
import { moved } from '../../viewport/geometry';

export interface Dragged {
  id: string;
  point: Point;
}

interface Drag {
  dragged: Dragged | undefined;
  /** Call when a pointer goes down on something at `from`, drawn at `scale` pixels to the mile. */
  begin: (event: ReactPointerEvent, from: Dragged, scale: number) => void;
  /** Whether the latest press was a drag, and so the click that ends it is none. */
  wasDrag: () => boolean;
}

/** A press that moves by fewer pixels is a click. */
const SLACK = 4;

/** Follows a drag, and reports it once, when it is let go. Escape gives it up. */
export function useDrag(onDrop: (dragged: Dragged) => void): Drag {
  const [dragged, setDragged] = useState<Dragged>();
  const hasMoved = useRef(false);

  function begin(press: ReactPointerEvent, from: Dragged, scale: number): void {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    let latest: Dragged | undefined;
    function follow({ clientX, clientY }: PointerEvent): void {
      const by = { x: clientX - press.clientX, y: clientY - press.clientY };
      if (!latest && distance(by, { x: 0, y: 0 }) < SLACK) return;
      hasMoved.current = true;
      setDragged((latest = { id: from.id, point: moved(from.point, by, 1 / scale) }));
    }
    function end(isDropped: boolean): void {
      listening.abort();
      if (isDropped && latest) onDrop(latest);
      setDragged(undefined);
    }
    addEventListener('pointermove', follow, options);
    addEventListener('pointerup', () => end(true), options);
    addEventListener('pointercancel', () => end(false), options);
    addEventListener('keydown', ({ key }) => key === 'Escape' && end(false), options);
    addEventListener('pointerdown', () => (hasMoved.current = false), { capture: true, once: true });
  }

  return { dragged, begin, wasDrag: () => hasMoved.current };
}
