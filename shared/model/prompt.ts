import { z } from 'zod';
import { killerSchema } from './character';
import { encounterSchema } from './encounter';
import { count, id } from './fields';
import { reminderSchema } from './reminder';
import { provisionSchema } from './supplies';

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
