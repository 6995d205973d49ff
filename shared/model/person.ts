import { z } from 'zod';
import { characterProfileSchema } from './character';
import { creatureSchema } from './creature';
import { id, listOf, LONGEST_LIST, name, prose, seconds } from './fields';
import { newGearSchema } from './gear';
import { weakWorldReference } from './references';

export const MOST_PEOPLE = 5000;

/** Toward the party, the worst first. */
export const ATTITUDES = ['hostile', 'wary', 'neutral', 'friendly', 'loyal'] as const;
export type Attitude = (typeof ATTITUDES)[number];

const line = z.string().trim().max(500, 'Keep it to 500 characters. The note has room for more.');

/** What the GM types about someone, and all that a pack carries. */
export const cardSchema = z.strictObject({
  id,
  name,
  /** Where they are. Null for nowhere in particular. */
  placeId: weakWorldReference('places'),
  faction: z.string().trim().max(200, 'Keep it to 200 characters.'),
  attitude: z.enum(ATTITUDES),
  /** With the name, all that the players are shown. */
  line,
  secret: line,
  /** Markdown, for the GM alone. */
  notes: prose,
  /** A copy of the creature that they were met as, for their first sheet if they join the party. */
  figures: creatureSchema.nullable(),
});
export type Card = z.infer<typeof cardSchema>;

export const personSchema = z.strictObject({
  ...cardSchema.shape,
  /** The first meeting. `where` is in words, for one that was at no place or at a place since removed. */
  met: z.strictObject({ at: seconds, placeId: weakWorldReference('places'), where: z.string() }).optional(),
  /** The character that they are, while they are with the party. */
  characterId: id.optional(),
  /** What they had when they left the party. */
  away: z
    .strictObject({ profile: characterProfileSchema, gear: listOf(newGearSchema, LONGEST_LIST) })
    .optional(),
  /** The foe in the tracker that they were. */
  foeId: id.optional(),
  isDead: z.boolean().optional(),
});
export type Person = z.infer<typeof personSchema>;
