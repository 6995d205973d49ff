import { toUnits, unitOf } from '#shared/world';
import type { View } from '../viewport/useViewport';
import { fill, stroke } from './ground/canvas';
import type { Look } from './ground/tiles';
import type { MapScene } from './scene';
import { stamp, textSprite } from './sprites';

const LONGEST_BAR = 130;
const ROUND = new Intl.NumberFormat('en', { maximumSignificantDigits: 1 });

/** The longest round distance that fits the bar. */
export function scaleOf(
  { map, units = 'miles' }: Pick<MapScene, 'map' | 'units'>,
  k: number,
): { pixels: number; words: string } {
  const perPixel = toUnits(map.milesPerUnit / k, units);
  const power = 10 ** Math.floor(Math.log10(perPixel * LONGEST_BAR));
  const length = power * ([5, 2].find((times) => times * power <= perPixel * LONGEST_BAR) ?? 1);
  const number = ROUND.format(length);
  return { pixels: length / perPixel, words: `${number} ${unitOf(units)}` };
}

export function drawScale(
  context: CanvasRenderingContext2D,
  view: View,
  { scene, colour, ratio }: Look,
): void {
  const { pixels, words } = scaleOf(scene, view.k);
  const [left, foot] = [16, view.height - 15];
  const [ink, halo] = [colour('--text-soft'), colour('--map-casing')];
  const bar = new Path2D(`M${left} ${foot - 6}v6h${Math.round(pixels)}v-6`);
  // It stands on a plate, since a name may pass under it.
  const plate = new Path2D();
  plate.roundRect(left - 8, foot - 22, pixels + 16, 29, 8);
  fill(context, plate, halo, 0.92);
  stroke(context, bar, ink, 2);
  stamp(
    context,
    ratio,
    { x: left + pixels / 2, y: foot - 11 },
    textSprite(words, { size: 12, weight: 600 }, ink, halo),
  );
}
