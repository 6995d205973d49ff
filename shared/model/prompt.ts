import { z } from 'zod';
import { charmerSchema } from './being';
import { killerSchema } from './character';
import { resultSchema } from './check';
import { temperSchema } from './creature';
import { count, id } from './fields';
import { gainsSchema } from './gains';
import { LOSS_CAUSES } from './hazards';
import { reference } from './references';
import { reminderSchema } from './reminder';
import { provisionSchema } from './supplies';
import { exposureSchema } from './table';
import { trapDesignSchema } from './trap';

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

/** One link in an encounter's chain of rolls. */
const tableRollSchema = z.strictObject({
  table: z.string(),
  die: z.string(),
  /** Null for a row that the GM picked. */
  total: z.int().nullable(),
  /** 0 for the first table, 1 for a table that it led to, and so on. */
  depth: count,
  /** The row as written, and with its dice rolled. */
  row: z.string(),
  text: z.string(),
  dice: z.array(z.strictObject({ dice: z.string(), faces: z.array(z.int()), total: z.int() })),
});
export type TableRoll = z.infer<typeof tableRollSchema>;

const encounterSchema = z.strictObject({
  tableId: reference('tables'),
  quiet: z.boolean(),
  text: z.string(),
  chain: z.array(tableRollSchema),
  creatures: z.array(
    z.strictObject({ creatureId: reference('creatures'), count, temper: temperSchema.optional() }),
  ),
  exposures: z.array(exposureSchema),
  traps: z.array(trapDesignSchema),
  /** What it gives and takes, until the GM has applied or waived that. */
  gains: gainsSchema.optional(),
});
export type Encounter = z.infer<typeof encounterSchema>;

/** A question that has stopped the clock. */
export const promptSchema = z.discriminatedUnion('kind', [
  z.strictObject({ id, kind: z.literal('encounter'), encounter: encounterSchema }),
  z.strictObject({ id, kind: z.literal('shortage'), of: provisionSchema }),
  z.strictObject({ id, kind: z.literal('fare') }),
  /** An outbreak has shown where the group stands. It may go in, or keep apart. */
  z.strictObject({ id, kind: z.literal('outbreak') }),
  /** It has come upon another group, which it may join. */
  z.strictObject({ id, kind: z.literal('meeting'), otherId: id }),
  /** Someone at six levels of exhaustion, or at Endurance 0, awaits the GM's ruling. */
  z.strictObject({ id, kind: z.literal('death'), who: id, ...killerSchema.shape }),
  /** The route has ended where several ways lead on. */
  z.strictObject({ id, kind: z.literal('fork') }),
  /** `effects` are what it has done to the world, in words. */
  z.strictObject({
    id,
    kind: z.literal('reminder'),
    text: z.string(),
    effects: z.array(z.string()).optional(),
    /** What comes again if it is put off. */
    again: reminderSchema.pick({ text: true, isDeadline: true, shortName: true, plot: true }).optional(),
  }),
  /** The group has come to where armed traps were set. */
  z.strictObject({ id, kind: z.literal('trap') }),
  z.strictObject({
    id,
    kind: z.literal('trapDamage'),
    trapId: id,
    victimIds: z.array(id),
    damage: count,
  }),
]);
export type Prompt = z.infer<typeof promptSchema>;
export type PromptOf<Kind extends Prompt['kind']> = Extract<Prompt, { kind: Kind }>;
