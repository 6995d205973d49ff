import { z } from 'zod';
import { temperSchema } from './creature';
import { count } from './fields';
import { gainsSchema } from './gains';
import { reference } from './references';
import { exposureSchema } from './table';
import { trapDesignSchema } from './trap';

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

export const encounterSchema = z.strictObject({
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
