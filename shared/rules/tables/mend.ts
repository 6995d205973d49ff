import { z } from 'zod';
import type { Range } from '../../core/text';
import { count, diceText, rowSchema } from '../../model';

const { min, max, text, quiet } = rowSchema.shape;

/** A one-click cure for a gap, an overlap or a die that does not fit. */
export const mendSchema = z.object({
  label: z.string(),
  die: diceText.optional(),
  resize: z.object({ row: count, min, max }).optional(),
  add: z.object({ min, max, text, quiet }).optional(),
});
export type Mend = z.infer<typeof mendSchema>;

/** The table with the mend applied. `blank` gives an added row whatever else this kind of row must have. */
export function mendTable<Row extends Range, Table extends { die: string; rows: Row[] }>(
  table: Table & { rows: Row[] },
  { die = table.die, resize: resized, add }: Mend,
  blank: Omit<Row, 'min' | 'max' | 'text' | 'quiet'>,
): Table {
  const rows = table.rows.map((row, at) =>
    at === resized?.row ? { ...row, min: resized.min, max: resized.max } : row,
  );
  if (add)
    rows.splice(rows.findLastIndex(({ min }) => min < add.min) + 1, 0, {
      ...blank,
      ...add,
    } as Range as Row);
  return { ...table, die, rows };
}
