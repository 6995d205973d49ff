import type { LucideIcon } from 'lucide-react';
import type { Point } from '#shared/model';
import type { Box } from '#shared/world';
import { holds, moved } from '../viewport/geometry';
import { boxInView, toScreen, type View } from '../viewport/useViewport';
import { fill, stroke } from './ground/canvas';
import { type Outline, pathOfLines } from './outline';
import type { ColourOf } from './palette';
import { badgeSprite, stamp, textSprite } from './sprites';

interface Stroke {
  colour: string;
  width?: number;
  dash?: number[];
}

/** Draws on a map. Points are the map's, sizes are pixels, and colours are tokens such as `--accent`. */
export interface Pen {
  context: CanvasRenderingContext2D;
  /** What is in view. */
  box: Box;
  pixelsPerUnit: number;
  toScreen: (point: Point) => Point;
  colour: ColourOf;
  /** A cased line has a pale edge, and shows on any ground. */
  line: (points: readonly Point[], style: Stroke & { alpha?: number; isCased?: boolean }) => void;
  dot: (point: Point, style: { colour: string; radius?: number }) => void;
  badge: (point: Point, style: { icon: LucideIcon; colour?: string; ink?: string; radius?: number }) => void;
  text: (point: Point, text: string, style?: { colour?: string; dx?: number; dy?: number }) => void;
  /** `fill` is the opacity of its tint. */
  area: (outline: Outline, style: Stroke & { fill?: number }) => void;
}

/** It is drawn at each frame, above the ground and below the places. */
export type MapLayer = (pen: Pen) => void;

export function penFor(
  context: CanvasRenderingContext2D,
  view: View,
  ratio: number,
  colourOf: ColourOf,
): Pen {
  const near = boxInView(view, 200);
  const casing = colourOf('--map-casing');
  return {
    context,
    box: boxInView(view),
    pixelsPerUnit: view.k,
    toScreen: (point) => toScreen(view, point),
    colour: colourOf,
    line(points, { colour, width = 3, dash, alpha = 1, isCased }) {
      const path = pathOfLines([points], view, false);
      if (isCased) stroke(context, path, casing, width + 3, 0.85 * alpha);
      stroke(context, path, colourOf(colour), width, alpha, dash);
    },
    dot(point, { colour, radius = 4 }) {
      if (!holds(near, point)) return;
      const [{ x, y }, disc] = [toScreen(view, point), new Path2D()];
      disc.arc(x, y, radius, 0, 2 * Math.PI);
      stroke(context, disc, casing, 3);
      fill(context, disc, colourOf(colour));
    },
    badge(point, { icon, colour = '--accent-fill', ink = '--on-accent', radius = 11 }) {
      if (!holds(near, point)) return;
      const sprite = badgeSprite({
        icon,
        radius,
        colour: colourOf(colour),
        ink: colourOf(ink),
        edge: casing,
      });
      stamp(context, ratio, toScreen(view, point), sprite);
    },
    text(point, text, { colour = '--text', dx = 0, dy = 0 } = {}) {
      if (!holds(near, point)) return;
      const sprite = textSprite(text, { size: 12, weight: 620 }, colourOf(colour), casing);
      stamp(context, ratio, moved(toScreen(view, point), { x: dx, y: dy }), sprite);
    },
    area(outline, { colour, fill: tint = 0.15, width = 1.5, dash }) {
      const path = pathOfLines(outline, view);
      if (tint > 0) fill(context, path, colourOf(colour), tint);
      if (width > 0) stroke(context, path, colourOf(colour), width, 1, dash);
    },
  };
}
