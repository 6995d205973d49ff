import { z } from 'zod';
import { diceProblem } from '../core/dice';

export const MOST_COUNTED = 1_000_000;
export const MOST_COINS = 1e9;
/** Of legs, traps or gear. */
export const LONGEST_LIST = 1000;

export function whole(min: number, max: number): z.ZodInt {
  return z
    .int('Give a whole number.')
    .min(min, `The least allowed is ${min}.`)
    .max(max, `The most allowed is ${max}.`);
}

export function amount(min: number, max: number): z.ZodNumber {
  return z
    .number('Give a number.')
    .min(min, `The least allowed is ${min}.`)
    .max(max, `The most allowed is ${max}.`);
}

export function listOf<Item extends z.ZodType>(item: Item, most: number): z.ZodArray<Item> {
  return z.array(item).max(most, `There is room for ${most} at most.`);
}

export const id = z.string().min(1).max(100);
export const name = z.string().trim().min(1, 'Give it a name.').max(200, 'Keep it to 200 characters.');
export const prose = z.string().max(50_000, 'Keep it to 50,000 characters.');
export const modifier = whole(-100, 100);
export const dc = whole(1, 100);
export const minutes = whole(1, 14_400);
export const count = whole(0, MOST_COUNTED);
export const coins = amount(0, MOST_COINS);

/** Ten thousand years, in seconds. */
export const LAST_SECOND = 315_360_000_000;
/** A moment on the campaign's clock, or a span of it. Second 0 is the midnight that begins day 1. */
export const seconds = whole(0, LAST_SECOND);

function checkDice(text: string, context: z.RefinementCtx): void {
  const problem = diceProblem(text);
  if (problem) context.addIssue({ code: 'custom', message: problem.message });
}

export const diceText = z.string().superRefine(checkDice);

/** Dice, or the empty string for none. */
export const optionalDiceText = z.string().superRefine((text, context) => {
  if (text !== '') checkDice(text, context);
});
