import { z } from 'zod';
import { dc, id, modifier, name, optionalDiceText, prose, seconds, whole } from './fields';
import { outbreakFiguresSchema } from './outbreak';
import { reference } from './references';

const IMMUNITIES = ['advantage', 'full', 'none'] as const;

export const diseaseSchema = z.strictObject({
  id,
  name,
  description: prose,
  dc,
  /** Whether exposure allows a save to resist. */
  resistible: z.boolean(),
  /** What a survivor gains. */
  immunity: z.enum(IMMUNITIES),
  /** Dice of days. */
  incubation: optionalDiceText,
  contagious: z.boolean(),
  medicineBonus: modifier,
  /** Left out for the usual figures. */
  outbreak: outbreakFiguresSchema.optional(),
});
export type Disease = z.infer<typeof diseaseSchema>;

export const poisonSchema = z.strictObject({
  id,
  name,
  description: prose,
  dc,
  damage: optionalDiceText,
  /** Dealt on a failed save. */
  extraDamage: optionalDiceText,
  /** The effect of a failed save. */
  conditionId: reference('conditions'),
  delay: seconds,
  /** Seconds until the effect is overcome; null for "until treated". */
  duration: whole(1, 1e9).nullable(),
});
export type Poison = z.infer<typeof poisonSchema>;

export const CONDITION_EFFECTS = [
  'checkDisadvantage',
  'saveDisadvantage',
  'attackDisadvantage',
  'attackedWithAdvantage',
  'struckWithAdvantage',
  'cannotSee',
  'cannotHear',
  'cannotAct',
  'endsWithScene',
] as const;
export type ConditionEffect = (typeof CONDITION_EFFECTS)[number];

export const conditionSchema = z.strictObject({
  id,
  name,
  description: prose,
  effects: z.array(z.enum(CONDITION_EFFECTS)),
});
export type Condition = z.infer<typeof conditionSchema>;
