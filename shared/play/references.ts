import type { z } from 'zod';
import { peek, refuse } from '../core';
import {
  campaignSchema,
  type Library,
  librarySchema,
  recordNoun,
  type Reference,
  referencesIn,
  type ReferenceTest,
  repoint,
  type Shelf,
  SHELVES,
  type WholeCampaign,
} from '../model';

const OWNERS: Record<PropertyKey, string> = { dueRolls: 'A waiting roll', prompts: 'The waiting encounter' };

/** What the GM calls the holder of a reference: the outermost thing with a name on the way to it. */
function ownerOf(value: unknown, { path }: Reference): string {
  if (path[0] === 'reminders') return 'A reminder or plot';
  const isInGroup = path[0] === 'groups';
  const fixed = isInGroup && OWNERS[path[2] ?? ''];
  if (fixed) return fixed;
  let part = value as Record<PropertyKey, unknown>;
  for (const [depth, key] of path.entries()) {
    part = part[key] as typeof part;
    if (typeof part.name !== 'string' || (isInGroup && depth === 1)) continue;
    return path[depth + 1] === 'rows' ? `Row ${Number(path[depth + 2]) + 1} of ${part.name}` : part.name;
  }
  return 'That';
}

/** Tells the ids that a library lacks. Only the shelves that are asked about are read. */
export function missingFrom(library: Library): ReferenceTest {
  const held: Partial<Record<Shelf, Set<string>>> = {};
  return (shelf, id) => !(held[shelf] ??= new Set(library[shelf].map((record) => record.id))).has(id);
}

export function describeMissing(value: unknown, reference: Reference): string {
  return `${ownerOf(value, reference)} needs a ${recordNoun(reference.shelf)} that is missing from the library.`;
}

/** Refuses what would bring a reference to nothing into the campaign. */
export function requireRecords(schema: z.ZodType, input: unknown, library: Library): void {
  const [missing] = referencesIn(schema, input, missingFrom(library));
  if (missing) refuse(describeMissing(input, missing));
}

const mentions = new WeakMap<object, Set<string>>();

/** The ids that a library record refers to. A record is replaced and never changed, so they are worked out once. */
function mentionsOf(shelf: Shelf, record: object): Set<string> {
  if (!mentions.has(record))
    mentions.set(
      record,
      new Set(referencesIn(librarySchema.shape[shelf].element, record).map(({ id }) => id)),
    );
  return mentions.get(record) ?? new Set();
}

/** Every reference to one record. Only the parts of the library that mention its id are looked through. */
export function referencesTo(campaign: WholeCampaign, shelf: Shelf, id: string): Reference[] {
  const unrelated = SHELVES.map(
    (on) => [on, campaign.library[on].filter((record) => !mentionsOf(on, record).has(id))] as const,
  );
  const wanted: ReferenceTest = (on, other) => other === id && on === shelf;
  return referencesIn(campaignSchema, campaign, wanted, { library: Object.fromEntries(unrelated) });
}

export function dropWeakReferences(draft: WholeCampaign, shelf: Shelf, id: string): void {
  for (const use of referencesTo(peek(draft), shelf, id).toReversed())
    if (use.weak) repoint(draft, use, null);
}

export function requireUnused(campaign: WholeCampaign, shelf: Shelf, id: string): void {
  const [use] = referencesTo(campaign, shelf, id);
  if (use) refuse(`${ownerOf(campaign, use)} still needs it. Change that first.`);
}
