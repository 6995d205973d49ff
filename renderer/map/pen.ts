import type { LucideIcon } from 'lucide-react';
import type { Point } from '#shared/model';
import type { Box } from '#shared/world';
import { boxAt, holds } from '../viewport/geometry';
import { boxInView, toScreen, type View } from '../viewport/useViewport';
import { linesOfIcon } from './marks/icons';
import { LIFT, type Mark, type Shape } from './marks/mark';
import type { Outline } from './outline';
import type { ColourOf } from './palette';

interface Stroke {
  colour: string;
  width?: number;
  dash?: number[];
}

/** Draws on a map. Points are the map's, sizes are pixels, and colours are tokens such as `--accent`. */
export interface Pen {
  /** What is in view, or may come into it before the layer is drawn again. */
  box: Box;
  pixelsPerUnit: number;
  /** A cased line has a pale edge, and shows on any ground. */
  line: (points: readonly Point[], style: Stroke & { alpha?: number; isCased?: boolean }) => void;
  /** Many lines at once. */
  lines: (lines: readonly Point[][], style: Stroke) => void;
  dot: (point: Point, style: { colour: string; radius?: number }) => void;
  badge: (point: Point, style: { icon: LucideIcon; colour?: string; ink?: string; radius?: number }) => void;
  /** Words beside something of that radius. They give way to names, and are left out where there is no room. */
  caption: (point: Point, text: string, style: { colour: string; radius: number }) => void;
  /** `fill` is the opacity of its tint. */
  area: (outline: Outline, style: Stroke & { fill?: number }) => void;
}

/** It is drawn above the ground and below the places, and drawn again when it is replaced or the view has moved far. */
export type MapLayer = (pen: Pen) => void;

function shapeOf(lines: readonly (readonly Point[])[], { k, x, y }: View, isClosed = false): Shape {
  const numbers: number[] = [];
  for (const line of lines) {
    if (!line[0]) continue;
    numbers.push(LIFT);
    for (const point of line) numbers.push(point.x * k + x, point.y * k + y);
    if (isClosed) numbers.push(line[0].x * k + x, line[0].y * k + y);
  }
  return new Float32Array(numbers);
}

/** Dots are lines of next to no length, with round ends. */
export function dotsAt(points: readonly Point[], { k, x, y }: View): Shape {
  const numbers: number[] = [];
  for (const point of points) {
    const [left, top] = [point.x * k + x, point.y * k + y];
    numbers.push(LIFT, left, top, left + 0.01, top);
  }
  return new Float32Array(numbers);
}

/** What a pen has drawn, in pixels. */
export interface Sheet {
  marks: Mark[];
  /** Names should keep out of these. */
  covered: Box[];
  /** They are placed after the names. */
  captions: { at: Point; radius: number; text: string; colour: string }[];
}

export function penFor(view: View, colourOf: ColourOf, { marks, covered, captions }: Sheet): Pen {
  const near = boxInView(view, 200);
  const casing = colourOf('--map-casing');
  function stroke(shape: Shape, colour: string, width: number, alpha = 1, dash?: number[]): void {
    marks.push({ is: 'stroke', shape, colour: colourOf(colour), width, alpha, dash });
  }
  return {
    box: boxInView(view),
    pixelsPerUnit: view.k,
    line(points, { colour, width = 3, dash, alpha = 1, isCased }) {
      const shape = shapeOf([points], view);
      if (isCased) stroke(shape, '--map-casing', width + 3, 0.85 * alpha);
      stroke(shape, colour, width, alpha, dash);
    },
    lines: (lines, { colour, width = 3, dash }) => stroke(shapeOf(lines, view), colour, width, 1, dash),
    dot(point, { colour, radius = 4 }) {
      if (!holds(near, point)) return;
      const shape = dotsAt([point], view);
      stroke(shape, '--map-casing', 2 * radius + 3);
      stroke(shape, colour, 2 * radius);
    },
    badge(point, { icon, colour = '--accent-fill', ink = '--on-accent', radius = 11 }) {
      if (!holds(near, point)) return;
      const at = toScreen(view, point);
      const inks = { colour: colourOf(colour), ink: colourOf(ink), edge: casing };
      marks.push({ is: 'badge', at, icon: linesOfIcon(icon), radius, ...inks });
      covered.push(boxAt(at, 2 * radius));
    },
    caption(point, text, { colour, radius }) {
      if (holds(near, point)) captions.push({ at: toScreen(view, point), radius, text, colour });
    },
    area(outline, { colour, fill: alpha = 0.15, width = 1.5, dash }) {
      const shape = shapeOf(outline, view, true);
      if (alpha > 0) marks.push({ is: 'fill', shape, colour: colourOf(colour), alpha });
      if (width > 0) stroke(shape, colour, width, 1, dash);
    },
  };
}
