import { z } from 'zod';
import { charmerSchema } from './being';
import { resultSchema } from './check';
import { count, id } from './fields';
import { LOSS_CAUSES } from './hazards';
import { reference } from './references';

const dueSaveFields = {
  kind: z.literal('save'),
  who: id,
  /** A failed roll or a half save, while its roller decides whether to spend Willpower. */
  failed: resultSchema.nullable(),
};

/** A Fortitude save that has fallen due. A hazard names its own, unless the save needs a record from the library. */
const dueSaveSchema = z.union([
  z.strictObject({
    ...dueSaveFields,
    against: z.literal('disease'),
    diseaseId: reference('diseases'),
    bedRest: z.boolean(),
  }),
  z.strictObject({
    ...dueSaveFields,
    against: z.literal('infection'),
    diseaseId: reference('diseases'),
    /** The players do not know of the outbreak that calls for it. */
    isSecret: z.boolean().optional(),
  }),
  z.strictObject({
    ...dueSaveFields,
    against: z.literal('poison'),
    poisonId: reference('poisons'),
    /** Who gave a poison that charms. */
    charmer: charmerSchema.optional(),
  }),
  z.strictObject({
    ...dueSaveFields,
    against: z.enum(['treatment', 'lingering']),
    poisonId: reference('poisons'),
    patientId: id,
    afflictionId: id,
  }),
  z.strictObject({
    ...dueSaveFields,
    against: id.regex(/^(?!(disease|infection|poison|treatment|lingering)$)/),
  }),
]);
export type DueSave = z.infer<typeof dueSaveSchema>;

/** A roll that the clock has called for. It waits here only while it needs a person. */
export const dueRollSchema = z.union([
  dueSaveSchema,
  z.strictObject({ kind: z.literal('loss'), who: id, cause: z.enum(LOSS_CAUSES) }),
  z.strictObject({ kind: z.literal('forage'), who: id }),
  z.strictObject({ kind: z.literal('encounterCheck'), tableId: reference('tables'), quietShare: count }),
  z.strictObject({ kind: z.enum(['navigation', 'search']) }),
  z.strictObject({ kind: z.literal('weather'), climateId: reference('climates') }),
]);
export type DueRoll = z.infer<typeof dueRollSchema>;
