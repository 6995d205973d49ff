import type { Campaign } from '#shared/model';
import { previewSave, secondDice, type WaitingRoll } from '#shared/play';

/** What stands in one row's boxes. */
export interface Typed {
  first: number | null;
  second: number | null;
  amount: number | null;
}

export const NOTHING_TYPED: Typed = { first: null, second: null, amount: null };

/** The boxes that are showing and filled, as the engine takes them. */
export function answerOf(
  campaign: Campaign,
  roll: WaitingRoll,
  { first, second, amount }: Typed,
): { index: number; dice: number[]; amount?: number } {
  const dice = [first, secondDice(campaign, roll, first) === null ? null : second].filter(
    (face) => face !== null,
  );
  const fails =
    roll.save && (roll.save.failed !== null || previewSave(campaign, roll.save, dice)?.passed === false);
  return { index: roll.index, dice, amount: fails ? (amount ?? undefined) : undefined };
}
