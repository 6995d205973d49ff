import { z } from 'zod';
import { coins, id, listOf, whole } from './fields';
import { gearKindSchema } from './gear';
import { ANIMAL_KINDS } from './supplies';

const MOST_WARES = 200;

/** What is priced in `rules.prices`, since the rules buy it too. Each is known to a market by this name. */
export const STAPLES = ['ration', 'medicine', ...ANIMAL_KINDS] as const;
export type Staple = (typeof STAPLES)[number];

/** Gear that is for sale. Its value is its usual price. */
const wareSchema = z.strictObject({ id, ...gearKindSchema.shape });
export type Ware = z.infer<typeof wareSchema>;
export const waresSchema = listOf(wareSchema, MOST_WARES);

/** How a place differs from the campaign's price list. */
export const marketSchema = z
  .strictObject({
    /** Left out, it follows from the kind of place. */
    isOpen: z.boolean(),
    /** Per cent of the usual prices. */
    rate: whole(1, 10_000),
    /** By staple, or by a ware's id. Null for what is not sold here. */
    prices: z.record(id, coins.nullable()),
    /** What is sold only here, at its value whatever the rate. */
    wares: waresSchema,
  })
  .partial();
export type Market = z.infer<typeof marketSchema>;
