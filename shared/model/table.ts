import { z } from 'zod';
import { LARGEST_FACE } from '../core/text';
import { temperSchema } from './creature';
import { diceText, id, listOf, name, prose, whole } from './fields';
import { givenGearSchema, givesSchema, takesSchema } from './gains';
import { reference } from './references';
import { trapDesignSchema } from './trap';

const face = whole(-LARGEST_FACE, LARGEST_FACE);

export const exposureSchema = z.strictObject({
  to: z.enum(['disease', 'poison']),
  id: reference(({ to }) => (to === 'disease' ? 'diseases' : 'poisons')),
  /** The whole party, or one traveller chosen by the dice. */
  who: z.enum(['all', 'one']),
});

export const rowSchema = z
  .strictObject({
    min: face,
    max: face,
    /** Plain text. Dice within it are rolled. */
    text: prose,
    /** "No encounter": the clock does not stop. */
    quiet: z.boolean(),
    /** Other tables to roll on as well. */
    tableIds: listOf(reference('tables'), 20),
    /** A count written as dice that the text also holds shares that roll. */
    creatures: listOf(z.strictObject({ creatureId: reference('creatures'), count: diceText }), 20),
    /** Overrules that of its creatures. */
    temper: temperSchema.optional(),
    /** As with counts, dice that the text also holds share that roll. */
    gives: givesSchema.optional(),
    takes: takesSchema.optional(),
    /** The things that it gives. */
    gear: givenGearSchema.optional(),
    exposure: exposureSchema.nullable(),
    trap: trapDesignSchema.nullable(),
  })
  .refine((row) => row.min <= row.max, { message: 'A range runs from low to high.', path: ['max'] });
export type Row = z.infer<typeof rowSchema>;

/** Rows that share a number all come up together. */
export const tableSchema = z.strictObject({ id, name, die: diceText, rows: listOf(rowSchema, 10_000) });
export type Table = z.infer<typeof tableSchema>;
