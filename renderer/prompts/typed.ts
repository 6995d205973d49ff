import type { Campaign } from '#shared/model';
import { previewSave, secondDice, type WaitingRoll, type WaitingSave } from '#shared/play';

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
  const isHurt = roll.save && suffers(roll.save, previewSave(campaign, roll.save, dice));
  return { index: roll.index, dice, amount: isHurt ? (amount ?? undefined) : undefined };
}

/** Whether the save has failed, or by the dice typed would do so in whole or in half. */
export function suffers(save: WaitingSave, preview?: ReturnType<typeof previewSave>): boolean {
  return save.failed !== null || preview?.passed === false || preview?.isHalf === true;
}
