import { z } from 'zod';
import { modeSchema, modifierSchema, outcomeSchema } from './check';
import { count, id, name, prose, seconds } from './fields';
import { pointSchema } from './map';

export const ENTRY_KINDS = [
  'travel',
  'weather',
  'supplies',
  'encounter',
  'fight',
  'check',
  'save',
  'ailment',
  'death',
  'trap',
  'dice',
  'session',
  'reminder',
  'note',
  'ruling',
] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

export const noteTextSchema = prose.trim().min(1, 'Write something first.');

/** A roll's working. */
const workingSchema = z.strictObject({
  dice: z.string(),
  /** Every die thrown. Empty where only a total was typed in. */
  faces: z.array(z.int()),
  /** The d20 that was kept. */
  natural: z.int().optional(),
  typed: z.boolean(),
  modifiers: z.array(modifierSchema),
  total: z.int(),
  dc: z.int().optional(),
  outcome: outcomeSchema.optional(),
  mode: modeSchema.optional(),
  reasons: z.array(z.string()).optional(),
});
export type Working = z.infer<typeof workingSchema>;

/**
 * A line of the journal. Unless it is secret, its text and consequences are fit for players to read:
 * a DC appears only in the working or the aside.
 */
export const entrySchema = z.strictObject({
  at: seconds,
  /** The game session and the journey that it belongs to. */
  session: count,
  journey: count,
  /** How far that journey had come. A note has none, nor has an entry of the first release. */
  miles: z.number().min(0).optional(),
  /** Where the group really was, for the GM's pins. `mapsLeft` is the world's at the time. */
  onMap: pointSchema.extend({ mapsLeft: count.optional() }).optional(),
  /** Whose it is, and what they were called then. Left out while the party is one group. */
  group: z.strictObject({ id, name }).optional(),
  kind: z.enum(ENTRY_KINDS),
  /** Plain text; Markdown in a note. */
  text: z.string(),
  /** Words for the GM alone, even when the entry is revealed. */
  aside: z.string().optional(),
  /** The characters that it concerns. */
  who: z.array(id),
  roll: workingSchema.optional(),
  consequences: z.array(z.string()),
  /** What the text and the consequences say, as data. `eventOf` and `resultsOf` check these as they read them. */
  event: z.unknown().optional(),
  results: z.unknown().optional(),
  secret: z.boolean(),
  /** For a secret that the GM has revealed: how many entries the journal held by then. */
  revealedAfter: z.int().min(0).optional(),
  /** Routine: it folds away and stays out of a recap. */
  quiet: z.boolean(),
});
export type Entry = z.infer<typeof entrySchema>;
