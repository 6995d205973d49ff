import { z } from 'zod';
import { beingProfileFields, beingStateFields } from './being';
import { modifier, prose, whole } from './fields';
import { weakReference } from './references';
import { SAVES } from './sheet';

/** The mildest first. */
export const TEMPERS = ['peaceful', 'wary', 'hostile'] as const;
export const temperSchema = z.enum(TEMPERS);
export type Temper = z.infer<typeof temperSchema>;
export const USUAL_TEMPER: Temper = 'wary';

export const lootFields = {
  /** What each one has on it, as a list in words. Dice within it are rolled. */
  carries: z.string().trim().max(500, 'Keep it to 500 characters.').optional(),
  lootTableId: weakReference('tables').optional(),
};

/** A library entry. Its modifiers are flat, so that it serves under either ruleset. */
export const creatureSchema = z.strictObject({
  ...beingProfileFields,
  initiative: modifier,
  stealth: modifier,
  alertness: whole(0, 100),
  saves: z.record(z.enum(SAVES), modifier),
  /** Wary, until the GM says otherwise. */
  temper: temperSchema.optional(),
  /** It fights on when half of its side is down. */
  fearless: z.boolean().optional(),
  ...lootFields,
  notes: prose,
});
export type Creature = z.infer<typeof creatureSchema>;

/** A creature in the scene. It is a copy, so a change to the library leaves it alone. */
export const foeSchema = z.strictObject({
  ...creatureSchema.shape,
  ...beingStateFields,
  /** Kept from the players altogether. */
  hidden: z.boolean(),
  /** The creature's name, from which its own is numbered. */
  kind: beingProfileFields.name,
  /** The players have yet to see it, so it has a letter in place of a number. */
  unmet: z.literal(true).optional(),
});
export type Foe = z.infer<typeof foeSchema>;
