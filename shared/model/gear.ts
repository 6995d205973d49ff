import { z } from 'zod';
import { amount, coins, id, MOST_COUNTED, name, whole } from './fields';

/** What the rules can take a thing for. */
export const GEAR_USES = [
  'tents',
  'fuel',
  'boat',
  'coldGear',
  'heatGear',
  'torch',
  'lantern',
  'oil',
] as const;
export const gearUseSchema = z.enum(GEAR_USES);
export type GearUse = z.infer<typeof gearUseSchema>;

/** One kind of thing, whoever has it and however many there are. Its load and value are those of one. */
export const gearKindSchema = z.strictObject({
  name,
  load: amount(0, 100_000),
  value: coins,
  use: gearUseSchema.optional(),
  /** How many people a tent holds, if not `USUAL_SLEEPERS`. */
  sleeps: whole(1, 100).optional(),
});
export type GearKind = z.infer<typeof gearKindSchema>;
export const USUAL_SLEEPERS = 2;

/** Gear that is yet to be put on a list. */
export const newGearSchema = gearKindSchema.extend({
  count: whole(1, MOST_COUNTED),
  /** A character of the group that carries it. Without one it is the group's. */
  ownerId: id.optional(),
});
export type NewGear = z.infer<typeof newGearSchema>;

export const gearSchema = z.strictObject({ id, ...newGearSchema.shape });
export type Gear = z.infer<typeof gearSchema>;
