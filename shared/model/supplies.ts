import { z } from 'zod';
import { coins, count, id, listOf, LONGEST_LIST, name } from './fields';
import { gearSchema } from './gear';

export const MOST_ANIMALS = 500;
export const ANIMAL_KINDS = ['mule', 'horse', 'exceptional'] as const;
export type AnimalKind = (typeof ANIMAL_KINDS)[number];

const animalSchema = z.strictObject({
  id,
  name,
  kind: z.enum(ANIMAL_KINDS),
  /** The load that it carries besides any rider. */
  carries: count,
  daysWithout: z.strictObject({ food: count, water: count }),
});
export type Animal = z.infer<typeof animalSchema>;

export const suppliesSchema = z.strictObject({
  rations: count,
  water: count,
  /** Units of water that the party fills up to. */
  waterskins: count,
  /** Doses. */
  medicine: count,
  purse: coins,
  gear: listOf(gearSchema, LONGEST_LIST),
  animals: listOf(animalSchema, MOST_ANIMALS),
});
export type Supplies = z.infer<typeof suppliesSchema>;

export const PROVISIONS = ['food', 'water'] as const;
export const provisionSchema = z.enum(PROVISIONS);
export type Provision = z.infer<typeof provisionSchema>;

/** The supplies that are counted, and can be gained or lost. */
export const STOCKS = ['rations', 'water', 'medicine', 'purse'] as const;
