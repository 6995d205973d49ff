import { z } from 'zod';
import { diceProblem, knownDice } from '../core/dice';
import { amount, diceText, listOf, MOST_COINS } from './fields';
import { gearKindSchema, newGearSchema } from './gear';
import { STOCKS } from './supplies';

export const MOST_HOURS_LOST = 240;

/** A row can take hours of marching, as well as any stock. */
export const TAKEN = [...STOCKS, 'hours'] as const;
export type Taken = (typeof TAKEN)[number];

/** A row gives or takes by the field that holds the amount, so "-3" would quietly do nothing. */
export const amountDice = diceText.refine(
  (text) => diceProblem(text) !== undefined || knownDice(text).max > 0,
  'Give an amount above 0, with no minus sign.',
);

export const givesSchema = z.partialRecord(z.enum(STOCKS), amountDice);
export const takesSchema = z.partialRecord(z.enum(TAKEN), amountDice);

export const givenGearSchema = listOf(gearKindSchema.extend({ count: amountDice }), 10);

const change = z.int().optional();

/** Gains and losses with their dice rolled. A loss of stock is below zero; `hours` are always lost. */
export const gainsSchema = z.strictObject({
  rations: change,
  water: change,
  medicine: change,
  purse: amount(-MOST_COINS, MOST_COINS).optional(),
  hours: amount(0, MOST_HOURS_LOST).optional(),
  gear: listOf(newGearSchema, 2000).optional(),
});
export type Gains = z.infer<typeof gainsSchema>;
