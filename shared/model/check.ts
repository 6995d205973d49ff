import { z } from 'zod';
import { attackSchema } from './being';
import { count, id, listOf, name, whole } from './fields';
import { statisticSchema } from './sheet';

const MODES = ['plain', 'advantage', 'disadvantage'] as const;
export const modeSchema = z.enum(MODES);
export type Mode = z.infer<typeof modeSchema>;

/** `full`, `half` and `failed` are Willpower d20's save without a DC; `rolled` is any other roll without one. */
export const outcomeSchema = z.enum([
  'criticalFailure',
  'failure',
  'success',
  'critical',
  'epic',
  'failed',
  'half',
  'full',
  'rolled',
]);
export type Outcome = z.infer<typeof outcomeSchema>;

export const modifierSchema = z.strictObject({ name: z.string(), value: z.int() });
export type Modifier = z.infer<typeof modifierSchema>;

/** What is being rolled. */
const subjectSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('skill'), id }),
  z.strictObject({ kind: z.literal('toolset'), id, statistic: statisticSchema }),
  z.strictObject({ kind: z.literal('statistic'), id: statisticSchema }),
  /** `fortitude`, `reflex` or `will` under either ruleset; under Willpower d20 also any skill. */
  z.strictObject({ kind: z.literal('save'), id }),
  // A copy of the attack as it was rolled, whose poison may since have left the library.
  z.strictObject({ kind: z.literal('attack'), attack: attackSchema.extend({ poisonId: id.nullable() }) }),
  z.strictObject({ kind: z.literal('initiative') }),
]);
export type Subject = z.infer<typeof subjectSchema>;

/** One being's d20 roll, as the GM sets it up. */
export const testSchema = z.strictObject({
  who: id,
  subject: subjectSchema,
  dc: whole(0, 100).nullable(),
  /** Left out, Perception, Investigation and tracking need sight, and all else needs nothing. */
  needs: z.enum(['sight', 'hearing', 'nothing']).optional(),
  /** It follows a creature's trail, which scent helps with. */
  tracking: z.boolean().optional(),
  /** Whom an attack or a social check is aimed at. */
  targetId: id.optional(),
  helperIds: z.array(id).optional(),
  extra: listOf(z.strictObject({ name, value: whole(-100, 100) }), 20).optional(),
  /** The GM's word over every advantage, disadvantage and failure that the circumstances give. */
  mode: modeSchema.optional(),
});
export type Test = z.infer<typeof testSchema>;

export const resultSchema = z.strictObject({
  /** Every d20 thrown, in order. */
  faces: z.array(whole(1, 20)),
  natural: whole(0, 20),
  typed: z.boolean(),
  mode: modeSchema,
  /** Where advantage, disadvantage or a failure without a roll came from. */
  reasons: z.array(z.string()),
  modifiers: z.array(modifierSchema),
  total: z.int(),
  dc: whole(0, 1000).nullable(),
  outcome: outcomeSchema,
  spentWillpower: z.boolean(),
});
export type Result = z.infer<typeof resultSchema>;

/** What a check at the table is for, where the app has something to do with its result. */
export const purposeSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['check', 'teamwork', 'sneak', 'attack']) }),
  z.strictObject({ kind: z.enum(['spot', 'disarm']), trapId: id }),
  z.strictObject({ kind: z.literal('forage') }),
]);
export type Purpose = z.infer<typeof purposeSchema>;

/** The latest check, kept so that Willpower can be spent on it or the GM can overrule it. */
export const lastCheckSchema = z.strictObject({
  purpose: purposeSchema,
  secret: z.boolean(),
  attempts: z.array(
    z.strictObject({
      test: testSchema,
      /** Null for someone who may not roll. */
      result: resultSchema.nullable(),
      /** Rations that this attempt has brought in. */
      found: count,
      foundWater: count.optional(),
    }),
  ),
});
export type LastCheck = z.infer<typeof lastCheckSchema>;
export type Attempt = LastCheck['attempts'][number];
