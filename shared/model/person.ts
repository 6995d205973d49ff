import { z } from 'zod';
import { newcomerSchema } from './character';
import { id, name, prose, seconds } from './fields';
import { weakReference, weakWorldReference } from './references';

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
  /** Whose figures they take on first joining the party. */
  creatureId: weakReference('creatures'),
});
export type Card = z.infer<typeof cardSchema>;

export const personSchema = z.strictObject({
  ...cardSchema.shape,
  /** The first meeting. `where` is in words, for one that was at no place or at a place since removed. */
  met: z.strictObject({ at: seconds, placeId: weakWorldReference('places'), where: z.string() }).optional(),
  /** The character that they are, while they are with the party. */
  characterId: id.optional(),
  /** Their sheet as it was when they left the party. */
  sheet: newcomerSchema.optional(),
});
export type Person = z.infer<typeof personSchema>;
