import { z } from 'zod';
import { id, listOf, modifier, name, optionalDiceText, prose, whole } from './fields';
import { reference, weakReference } from './references';

/** What the GM decides about a trap. */
export const trapDesignSchema = z.strictObject({
  name,
  kind: name,
  magical: z.boolean(),
  maker: name,
  /** The character who made it, if one did. */
  makerId: id.nullish(),
  /** What the maker adds to 10 for the stealth score, as it was on the day of making. */
  craft: listOf(z.strictObject({ name, value: modifier }), 10),
  raisedBy: whole(0, 50),
  damage: optionalDiceText,
  poisonId: reference('poisons').nullable(),
  notes: prose,
});
export type TrapDesign = z.infer<typeof trapDesignSchema>;

export const trapSchema = z.strictObject({
  id,
  ...trapDesignSchema.shape,
  poisonId: weakReference('poisons'),
  state: z.enum(['armed', 'disarmed', 'sprung']),
  /** Who has passed the secret check. The players learn nothing until the GM reveals it. */
  spottedBy: z.array(id),
  revealed: z.boolean(),
});
export type Trap = z.infer<typeof trapSchema>;
