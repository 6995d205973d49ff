import { fold } from '../../../core/text';
import { RARITIES } from '../../../rules/tables';

const POINTS = new Map(RARITIES.map(({ name, points }) => [fold(name), points]));

export const RARITY_SCALE = [...POINTS].map(([name, points]) => `${name} ${points}`).join(', ');

/** The weight that the table editor gives to "Common" or "Very rare". */
export function readRarity(cell: string): number | undefined {
  return cell.length > 20 ? undefined : POINTS.get(fold(cell));
}

/** Reads `2 in 6`, `2-in-6` or `1/3`. */
export function readFraction(cell: string): { parts: number; whole: number } | undefined {
  const [, parts, whole] = /^(\d{1,3})(?:[- ]in[- ]| ?\/ ?)([1-9]\d{0,2})$/i.exec(cell) ?? [];
  return parts ? { parts: Number(parts), whole: Number(whole) } : undefined;
}

const LARGEST_DIE = 10_000;

/** The smallest die on which each of the fractions is a whole number of faces. */
export function commonWhole(wholes: readonly number[]): number {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  return wholes.reduce((all, whole) => Math.min(LARGEST_DIE, (all * whole) / divisor(all, whole)), 1);
}
