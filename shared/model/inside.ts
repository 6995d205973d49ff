import { z } from 'zod';
import { seconds } from './fields';
import { worldReference } from './references';

/** A group is inside the place where it stands. Its turns are counted from `since`. */
export const insideSchema = z.strictObject({ placeId: worldReference('places'), since: seconds });

/** The uses of gear that give light: a torch, and a flask of oil in a lantern. */
export const LAMPS = ['oil', 'torch'] as const;
export const lampSchema = z.enum(LAMPS);
export type Lamp = z.infer<typeof lampSchema>;

/** The light that a group carries. The clock replaces it, and never changes it in place. */
export const flameSchema = z.strictObject({
  /** What it explores by. Null while that is out. */
  lamp: lampSchema.nullable(),
  /** What is left of the torch and the flask that were last lit. */
  left: z.strictObject({ torch: seconds, oil: seconds }),
  /** It has lit a torch or a flask from its gear, so from now on it has light only while the gear lasts. */
  isCounted: z.boolean(),
});
export type Flame = z.infer<typeof flameSchema>;

export function noFlame(isCounted = false): Flame {
  return { lamp: null, left: { torch: 0, oil: 0 }, isCounted };
}
