import { z } from 'zod';
import { amount, coins, count, id, listOf, LONGEST_LIST, name } from './fields';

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

/** Gear that the rules ask after. One item of a kind serves the whole group, and is never used up. */
export const CAMP_GEAR = ['tents', 'fuel', 'boat'] as const;
export type CampGear = (typeof CAMP_GEAR)[number];

const gearSchema = z.strictObject({ id, name, load: amount(0, 100_000), use: z.enum(CAMP_GEAR).optional() });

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
