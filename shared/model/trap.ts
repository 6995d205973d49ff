import { z } from 'zod';
import { id, listOf, modifier, name, optionalDiceText, prose, seconds, whole } from './fields';
import { reference, weakReference } from './references';

/** What springing a trap does besides its damage and poison: it raises the alarm, or brings that condition. */
export const TRAP_EFFECTS = ['alarm', 'held', 'prone'] as const;
const effect = z.enum(TRAP_EFFECTS).nullable();

/** A new trap of this kind starts with its effect. */
export const trapKindSchema = z.strictObject({ name, effect });
export type TrapKind = z.infer<typeof trapKindSchema>;

/** What the GM decides about a trap. */
export const trapDesignSchema = z.strictObject({
  name,
  kind: name,
  effect,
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

/** A trap that has been set, but for where. */
export const trapFields = {
  id,
  ...trapDesignSchema.shape,
  poisonId: weakReference('poisons'),
  state: z.enum(['armed', 'disarmed', 'sprung']),
  /** Who has passed the secret check. The players learn nothing until the GM reveals it. */
  spottedBy: z.array(id),
  revealed: z.boolean(),
  /** After it has raised the alarm against the party, foes who enter the scene before this time are on high alert. */
  alertsFoesUntil: seconds.optional(),
};
