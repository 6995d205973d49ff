import { type Box, toUnits, unitOf } from '#shared/world';
import type { Look } from './ground/tiles';
import { textMark } from './marks/lettering';
import type { MarksJob } from './marks/mark';
import type { MapScene } from './scene';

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

/** The bar that stands in a map's bottom left corner, with its margin. */
export function scaleBarOf({ scene, colour, ratio }: Look, k: number): MarksJob {
  const { pixels, words } = scaleOf(scene, k);
  const [ink, halo, length] = [colour('--text-soft'), colour('--map-casing'), Math.round(pixels)];
  // It stands on a plate, since a name may pass under it.
  const plate = `M16 3h${length}a8 8 0 0 1 8 8v13a8 8 0 0 1-8 8H16a8 8 0 0 1-8-8V11a8 8 0 0 1 8-8`;
  return {
    width: LONGEST_BAR + 26,
    height: 40,
    ratio,
    marks: [
      { is: 'fill', shape: plate, colour: halo, alpha: 0.92 },
      { is: 'stroke', shape: `M16 19v6h${length}v-6`, colour: ink, width: 2 },
      textMark({ x: 16 + length / 2, y: 14 }, words, { size: 12, weight: 600 }, ink, halo),
    ],
  };
}

/** What its plate covers in a frame. */
export function boxOfScaleBar({ scene }: Look, k: number, { left, bottom }: Box): Box {
  return {
    left: left + 8,
    top: bottom - 37,
    right: left + 24 + scaleOf(scene, k).pixels,
    bottom: bottom - 8,
  };
}
