import type { Point } from '#shared/model';
import { acrossOf, boxAround, middleOf } from '#shared/world';
import { type Theme, useTheme } from '../ui/theme/theme';
import { Features } from './features';
import { jobFor } from './ground/job';
import { paintInWorker } from './ground/painter';
import { coloursIn } from './palette';
import type { MapLayer } from './pen';
import { drawScale } from './scale';
import { boundsOf, type MapScene } from './scene';
import { loadLettering } from './sprites';
import { lettersOf } from './useDrawing';

interface PngOptions {
  layers?: readonly MapLayer[];
  /** What must be in it. Without these, all that can be seen. */
  points?: readonly Point[];
  /** In pixels. */
  longestSide?: number;
  theme?: Theme;
  /** Draws names and marks so many times larger, for an image that will be shown small. */
  magnify?: number;
}

/** It is drawn as a map this wide would be on screen, with finer pixels. */
const WIDTH_ON_SCREEN = 1200;
const MARGIN = 70;

export async function drawMapPng(scene: MapScene, options: PngOptions = {}): Promise<Blob> {
  const { layers = [], points = [], longestSide = 2400, theme = useTheme.getState() } = options;
  const across = acrossOf(scene.map.grid);
  const box = points.length > 0 ? boxAround(points, across) : boundsOf(scene);
  const [wide, high] = [box.right - box.left, box.bottom - box.top];
  const longest = Math.min(longestSide, WIDTH_ON_SCREEN / (options.magnify ?? 1));
  const k = (longest - 2 * MARGIN) / Math.max(wide, high);
  const [width, height] = [wide, high].map((side) =>
    Math.round(Math.max(longest / 2, side * k + 2 * MARGIN)),
  ) as [number, number];
  const middle = middleOf(box);
  const view = { k, x: width / 2 - middle.x * k, y: height / 2 - middle.y * k, width, height };
  const look = { scene, colour: coloursIn(theme), ratio: longestSide / longest };

  const [ground] = await Promise.all([
    paintInWorker(jobFor(scene, view, look.ratio, look.colour)),
    loadLettering(lettersOf(scene.places)),
  ]);
  const canvas = Object.assign(document.createElement('canvas'), {
    width: ground.width,
    height: ground.height,
  });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.drawImage(ground, 0, 0);
  ground.close();
  context.scale(look.ratio, look.ratio);
  new Features().draw(context, view, look, { layers, marked: [] });
  drawScale(context, view, look);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The map could not be drawn.')))),
  );
}
