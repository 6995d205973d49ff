import { middleOf } from '#shared/world';
import { Features } from './features';
import { jobFor } from './ground/job';
import { paintInWorker } from './ground/painter';
import { lettersOf, loadLettering } from './marks/lettering';
import { paintMarks } from './marks/overlay';
import { coloursIn } from './palette';
import type { MapLayer } from './pen';
import { scaleBarOf } from './scale';
import { boundsOf, type MapScene } from './scene';

interface PngOptions {
  layers: readonly MapLayer[];
  /** The ids of places that keep their names however crowded the map. */
  named: readonly string[];
  /** In pixels. */
  longestSide?: number;
  /** Draws names and marks so many times larger, for an image that will be shown small. */
  magnify?: number;
}

/** It is drawn as a map this wide would be on screen, with finer pixels. */
const WIDTH_ON_SCREEN = 1200;
const MARGIN = 70;

/** All that can be seen. It is for paper and for passing round, so it is light whatever the theme. */
export async function drawMapPng(scene: MapScene, options: PngOptions): Promise<Blob> {
  const { layers, named, longestSide = 2400 } = options;
  const box = boundsOf(scene);
  const [wide, high] = [box.right - box.left, box.bottom - box.top];
  const longest = Math.min(longestSide, WIDTH_ON_SCREEN / (options.magnify ?? 1));
  const k = (longest - 2 * MARGIN) / Math.max(wide, high);
  const [width, height] = [wide, high].map((side) =>
    Math.round(Math.max(longest / 2, side * k + 2 * MARGIN)),
  ) as [number, number];
  const middle = middleOf(box);
  const view = { k, x: width / 2 - middle.x * k, y: height / 2 - middle.y * k, width, height };
  const look = { scene, colour: coloursIn('light'), ratio: longestSide / longest };

  await loadLettering(lettersOf(scene.places));
  const whole = { frame: { left: 0, top: 0, right: width, bottom: height }, covered: [] };
  const [ground, features, scale] = await Promise.all([
    paintInWorker(jobFor(scene, view, look.ratio, look.colour)),
    paintMarks(new Features().jobFor(view, { look, layers, marked: [], named }, whole)),
    paintMarks(scaleBarOf(look, k)),
  ]);
  const canvas = Object.assign(document.createElement('canvas'), {
    width: ground.width,
    height: ground.height,
  });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.drawImage(ground, 0, 0);
  context.drawImage(features, 0, 0);
  context.drawImage(scale, 0, ground.height - scale.height);
  for (const image of [ground, features, scale]) image.close();
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The map could not be drawn.')))),
  );
}
