import { z } from 'zod';
import { lootFields } from './creature';
import { listOf, name, seconds, whole } from './fields';
import { gainsSchema } from './gains';

/** A rolled result that may become things. `gains` is what its row gives in so many figures. */
const findSchema = z.strictObject({ text: z.string(), gains: gainsSchema.optional() });
export type Find = z.infer<typeof findSchema>;

/** Those who fell in one fight. Nothing is rolled for them until the GM has them searched. */
export const spoilsSchema = z.strictObject({
  at: seconds,
  fallen: listOf(z.strictObject({ kind: name, count: whole(1, 10_000), ...lootFields }), 200),
  finds: listOf(findSchema, 400).optional(),
});
export type Spoils = z.infer<typeof spoilsSchema>;

/** Only the latest fights can still be looted. */
export const MOST_SPOILS = 20;
