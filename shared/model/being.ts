import { z } from 'zod';
import { count, id, listOf, modifier, name, optionalDiceText, seconds, whole } from './fields';
import { reference, weakReference } from './references';

const feet = whole(0, 10_000);

/** Each sense's range in feet; 0 for a sense that is lacking. */
const sensesSchema = z.strictObject({
  darksight: feet,
  infravision: feet,
  ultravision: feet,
  scent: feet,
});
export type Senses = z.infer<typeof sensesSchema>;

export const attackSchema = z.strictObject({
  name,
  missile: z.boolean(),
  /** A creature's whole attack modifier; for a character, what the weapon adds to the sheet's. */
  bonus: modifier,
  damage: optionalDiceText,
  poisonId: weakReference('poisons'),
});
export type Attack = z.infer<typeof attackSchema>;

/** The name is kept for when the charmer is not in the scene. The id is null for one who never was. */
export const charmerSchema = z.strictObject({ id: id.nullable(), name });
export type Charmer = z.infer<typeof charmerSchema>;

/** A condition that someone is under, or will be once a poison's delay has passed. */
const afflictionSchema = z.strictObject({
  id,
  conditionId: reference('conditions'),
  /** The poison that brought it. */
  poisonId: weakReference('poisons'),
  charmer: charmerSchema.nullable(),
  /** Null once it has taken effect. */
  startsAt: seconds.nullable(),
  /** Null for "until treated". */
  endsAt: seconds.nullable(),
  /** In a fight, the turn from which its rounds count, and whether its victim's turn in that round was over. */
  began: z.strictObject({ turnId: id, afterVictim: z.boolean() }).optional(),
});
export type Affliction = z.infer<typeof afflictionSchema>;

const hidingSchema = z.strictObject({
  /** 0 for a sneak who has failed outright, and so is hidden only if their team is. */
  natural: whole(0, 20),
  /** The same roll without the advantage of darkness, for observers who see or smell through it. */
  naturalInSight: whole(0, 20),
  modifier: z.int(),
  until: seconds,
  /** The GM has ruled the check a success, whoever is watching. */
  ruled: z.literal(true).optional(),
  /** The same for all who sneak together, by teamwork. */
  team: id.optional(),
});

/** What a character's sheet and a creature's entry have in common. */
export const beingProfileFields = {
  id,
  name,
  maxHealth: whole(1, 1_000_000),
  /** The number that an attack must reach. */
  defence: whole(0, 100),
  senses: sensesSchema,
  attacks: listOf(attackSchema, 50),
};

/** What play changes on both a character and a foe. */
export const beingStateFields = {
  health: count,
  afflictions: listOf(afflictionSchema, 1000),
  hiding: hidingSchema.nullable(),
  highAlertUntil: seconds.nullable(),
};
