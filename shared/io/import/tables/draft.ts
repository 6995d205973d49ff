import type { Dice } from '../../../core/dice';
import { type Mention, quote, type WrittenRange } from '../../../core/text';
import type { Account } from '../account';
import { IMPORT_LIMITS } from '../limits';
import type { GridPreview, Problem } from '../types';

/** A table whose ranges are settled, but whose text still holds its markup and unresolved links. */
export interface Draft {
  name: string;
  /** The die that the file states. */
  die?: Dice;
  /** Dice named in the text nearby, which count only if they fit the rows. */
  hints?: Dice[];
  rows: DraftRow[];
  /** Other names that links know it by. */
  aliases: string[];
  problems: Problem[];
  grid?: number;
}

/** All that one format's reader finds in a file. */
export interface Found {
  drafts: Draft[];
  account: Account;
  grids?: GridPreview[];
  /** Those that belong to no table. */
  problems?: Problem[];
}

export interface DraftRow extends WrittenRange {
  source: string;
  /** The line of the file that it opens on. */
  line?: number;
  /** The alias of the table set in below it. */
  subTable?: string;
  /** Given where the file says so outright. Otherwise both are read from the text. */
  quiet?: boolean;
  links?: Mention[];
  /** As an export writes it: "gives 2d4 rations; takes 1 hour". */
  giving?: string;
}

export const linkTo = (name: string): Mention => ({ targets: [name], label: name, certain: true });

/** Lays weights end to end from 1, scaling fractions up to whole numbers. */
export function rangesByWeight(weights: readonly number[]): WrittenRange[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const isWhole = (scale: number): boolean =>
    weights.every((weight) => Math.abs(weight * scale - Math.round(weight * scale)) < 1e-6);
  const scales = Math.abs(total - 1) < 0.02 && !isWhole(1) ? [100, 1000] : [1, 10, 100];
  const scale = Math.min(
    scales.find(isWhole) ?? scales.at(-1) ?? 1,
    (IMPORT_LIMITS.face - weights.length) / total,
  );
  let top = 0;
  return weights.map((weight) => ({ min: top + 1, max: (top += Math.max(1, Math.round(weight * scale))) }));
}

/** Says that part of a file did not come in, quoting the start of it. */
export function leftOut(place: string, text: string, why: string): Problem {
  return { kind: 'row', message: `${place}, ${quote(text)}, was left out${why}.` };
}
