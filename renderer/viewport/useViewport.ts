import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { type RefObject, useLayoutEffect, useMemo, useState } from 'react';
import type { Point } from '#shared/model';
import { type Box, middleOf } from '#shared/world';
import { nearestIn } from './geometry';

/** The part of the world that is on screen: a point of it is drawn at `point * k + (x, y)`. */
export interface View {
  k: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Camera {
  fit: (box: Box) => void;
  zoomBy: (factor: number) => void;
  /** Puts a point in the middle, at the scale `k` or the present one. */
  centre: (point: Point, k?: number) => void;
  /** Keeps the scale between two, and the middle of the view within a box. */
  limit: (scales: [number, number], box: Box) => void;
  /** Pans to a point, across or down or both, unless it is in view and so many pixels `clear` of the edges. */
  reveal: (point: Point, clear?: Point) => void;
  /** Where on the screen's part of the world a pointer is, in pixels. */
  pixelOf: (event: { clientX: number; clientY: number }) => Point;
}

/** Fires `move` whenever a hand pans or zooms any view. */
export const gestures = new EventTarget();

/** Pixels kept clear at the edges, for names. */
const MARGIN = { x: 64, y: 52 };
const GLIDE_MS = 180;

export function toScreen({ k, x, y }: Omit<View, 'width' | 'height'>, point: Point): Point {
  return { x: point.x * k + x, y: point.y * k + y };
}

export function toWorld({ k, x, y }: View, pixel: Point): Point {
  return { x: (pixel.x - x) / k, y: (pixel.y - y) / k };
}

/** What is in view, with so many pixels more on each side. */
export function boxInView(view: View, margin = 0): Box {
  const { x: left, y: top } = toWorld(view, { x: -margin, y: -margin });
  const { x: right, y: bottom } = toWorld(view, { x: view.width + margin, y: view.height + margin });
  return { left, top, right, bottom };
}

/** Makes a move a share at a time, slowing to its end. Two moves at once add up. */
function glide(move: (share: number) => void): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return move(1);
  const start = performance.now();
  let done = 0;
  function step(): void {
    const reached = 1 - (1 - Math.min(1, (performance.now() - start) / GLIDE_MS)) ** 3;
    move(reached - done);
    done = reached;
    if (done < 1) requestAnimationFrame(step);
  }
  requestAnimationFrame(step);
}

/** Pans and zooms an element. It knows nothing of what is drawn, but leaves presses on `[data-draggable]` alone. */
export function useViewport(frame: RefObject<HTMLElement | null>): [View, Camera] {
  const [view, setView] = useState<View>({ k: 1, x: 0, y: 0, width: 0, height: 0 });
  const [behaviour] = useState(() =>
    zoom<HTMLElement, unknown>()
      .scaleExtent([1e-4, 1e4])
      .clickDistance(4)
      .filter(({ type, button, target }: MouseEvent) => {
        const isOnHandle = target instanceof Element && target.closest('[data-draggable]') !== null;
        return type === 'wheel' || (type !== 'dblclick' && (button > 0 || !isOnHandle));
      })
      .on('zoom', ({ transform: { k, x, y }, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (sourceEvent) gestures.dispatchEvent(new Event('move'));
        setView((now) => ({ ...now, k, x, y }));
      }),
  );

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return undefined;
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = element;
      setView((now) => (now.width === width && now.height === height ? now : { ...now, width, height }));
    };
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    select(element).call(behaviour);
    return () => observer.disconnect();
  }, [frame, behaviour]);

  const camera = useMemo((): Camera => {
    function withFrame<Rest extends unknown[]>(move: (element: HTMLElement, ...rest: Rest) => void) {
      return (...rest: Rest): void => {
        if (frame.current) move(frame.current, ...rest);
      };
    }
    function centre(element: HTMLElement, { x, y }: Point, k: number = zoomTransform(element).k): void {
      const [least, most] = behaviour.scaleExtent();
      behaviour.transform(
        select(element),
        zoomIdentity
          .translate(element.clientWidth / 2, element.clientHeight / 2)
          .scale(Math.max(least, Math.min(most, k)))
          .translate(-x, -y),
      );
    }
    return {
      fit: withFrame((element, box: Box) => {
        const { clientWidth: width, clientHeight: height } = element;
        const k = Math.min(
          Math.max(MARGIN.x, width - 2 * MARGIN.x) / (box.right - box.left),
          Math.max(MARGIN.y, height - 2 * MARGIN.y) / (box.bottom - box.top),
        );
        centre(element, middleOf(box), k);
      }),
      centre: withFrame(centre),
      limit(scales, box) {
        behaviour.scaleExtent(scales).constrain((transform, [, [width, height]]) => {
          const [x, y] = transform.invert([width / 2, height / 2]);
          const within = nearestIn(box, { x, y });
          return transform.translate(x - within.x, y - within.y);
        });
      },
      zoomBy: withFrame((element, factor: number) =>
        glide((share) => behaviour.scaleBy(select(element), factor ** share)),
      ),
      reveal: withFrame((element, point: Point, clear: Point = { x: 20, y: 20 }) => {
        const transform = zoomTransform(element);
        const { x, y } = toScreen(transform, point);
        const shift = (at: number, size: number, margin: number): number =>
          at < margin || at > size - margin ? (size / 2 - at) / transform.k : 0;
        const by = { x: shift(x, element.clientWidth, clear.x), y: shift(y, element.clientHeight, clear.y) };
        if (by.x !== 0 || by.y !== 0) behaviour.translateBy(select(element), by.x, by.y);
      }),
      pixelOf({ clientX, clientY }) {
        const { left = 0, top = 0 } = frame.current?.getBoundingClientRect() ?? {};
        return { x: clientX - left, y: clientY - top };
      },
    };
  }, [frame, behaviour]);

  return [view, camera];
}
