import type { Dice } from './dice';
import { asDice } from './parse';

export const USUAL_SIDES = [4, 6, 8, 10, 12, 20, 100];

/** The plainest dice that roll from `min` to `max`. */
export function diceFor({ min, max }: { min: number; max: number }): Dice | undefined {
  if (min >= 2 && min <= 4 && USUAL_SIDES.includes(max / min) && max / min <= 20)
    return asDice(`${min}d${max / min}`);
  return asDice(`1d${max - min + 1}${min === 1 ? '' : min > 1 ? `+${min - 1}` : min - 1}`);
}
