import { z } from 'zod';
import type { EntryKind } from '../model';

export const text = z.string();
export const texts = z.array(text);
export const figure = z.number();
export const flag = z.boolean();
/** Makes an event a deed: what one being does or undergoes, worded with `they` so that it can be said of several. */
export const name = z.string();

type DataOf<Shape extends z.ZodRawShape> = z.infer<z.ZodObject<Shape>>;

/** The subject and the verb that agrees with it: `they('is', 'are')` gives "Ash is" or "Ash and Bo are". */
type They = (one: string, several?: string) => string;

interface Manner<Facts> {
  /** How its entries usually are. A rule may say otherwise of one. */
  quiet?: boolean;
  secret?: boolean;
  /** The GM decreed it, and its entry says so. */
  ruled?: boolean;
  /** Words for the GM alone. The facts that only these need are not stored, so no event can give them away. */
  aside?(facts: Facts): string | undefined;
}

export interface Phrase<Shape extends z.ZodRawShape = z.ZodRawShape> {
  /** What is stored. Players get the event with its entry, so it holds nothing that its words keep from them. */
  shape: Shape;
  /** `group` is what those concerned are called at the start of a sentence: "The party", or "Kesh’s group". */
  words(data: DataOf<Shape> & { group: string }, they: They): string;
}

export interface Wording<Shape extends z.ZodRawShape = z.ZodRawShape, Facts = unknown>
  extends Phrase<Shape>, Manner<Facts> {
  kind: EntryKind;
}

/** What a group is called while it is the only one. */
export const THE_PARTY = 'The party';

/** A group's name as it reads in the middle of a sentence. */
export function midSentence(group: string): string {
  return group.replace(/^The /, 'the ');
}

export const QUIET = { quiet: true };
export const SECRET = { secret: true };
/** The GM's housekeeping. */
export const OFFSTAGE = { quiet: true, secret: true };

export function phrase<Shape extends z.ZodRawShape>(
  shape: Shape,
  words: (data: DataOf<Shape>) => string,
): Phrase<Shape> {
  return { shape, words };
}

/** Gives the function that declares events of this kind and usual manner. */
export function eventsOf(kind: EntryKind, usual?: Manner<unknown>) {
  return <Shape extends z.ZodRawShape, Facts>(
    shape: Shape,
    words: Phrase<Shape>['words'],
    manner?: Manner<Facts>,
  ): Wording<Shape, Facts> => ({ kind, shape, words, ...usual, ...manner });
}
