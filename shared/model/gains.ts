import { z } from 'zod';
import { amount, diceText, MOST_COINS } from './fields';
import { STOCKS } from './supplies';

export const MOST_HOURS_LOST = 240;

/** A row can take hours of marching, as well as any stock. */
export const TAKEN = [...STOCKS, 'hours'] as const;
export type Taken = (typeof TAKEN)[number];

export const givesSchema = z.partialRecord(z.enum(STOCKS), diceText);
export const takesSchema = z.partialRecord(z.enum(TAKEN), diceText);

const change = z.int().optional();

/** Gains and losses with their dice rolled. A loss of stock is below zero; `hours` are always lost. */
export const gainsSchema = z.strictObject({
  rations: change,
  water: change,
  medicine: change,
  purse: amount(-MOST_COINS, MOST_COINS).optional(),
  hours: amount(0, MOST_HOURS_LOST).optional(),
});
export type Gains = z.infer<typeof gainsSchema>;
