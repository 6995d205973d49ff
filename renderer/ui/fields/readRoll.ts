import type { Dice } from '#shared/core/dice';
import { readNumber } from './readNumber';

/** What real dice show. All zeros are the highest face of a d10 or a d100, which is how those are printed. */
export function readRoll(text: string, dice?: Dice): number | null {
  const read = readNumber(text, {});
  if (typeof read !== 'number') return null;
  const highest = 10 ** text.length;
  return read === 0 && highest === (dice?.max ?? 100) ? highest : read;
}
