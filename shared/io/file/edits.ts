import { z } from 'zod';

/**
 * How many changes each sitting has made to a campaign (a version vector). Clocks and file dates
 * lie across machines; this tells for certain whether one copy holds everything that another does.
 */
export const editsSchema = z.record(z.string().regex(/^[a-z0-9]{1,32}$/), z.int().min(1).max(1e12));
export type Edits = z.infer<typeof editsSchema>;

export type Descent = 'same' | 'ahead' | 'behind' | 'diverged';

function hasMore(edits: Edits, other: Edits): boolean {
  const counts = new Map(Object.entries(other));
  return Object.entries(edits).some(([writer, count]) => count > (counts.get(writer) ?? 0));
}

/** Where `ours` stands against `theirs`. */
export function compareEdits(ours: Edits, theirs: Edits): Descent {
  const behind = hasMore(theirs, ours);
  if (hasMore(ours, theirs)) return behind ? 'diverged' : 'ahead';
  return behind ? 'behind' : 'same';
}

export function addEdit(edits: Edits, writer: string): Edits {
  return { ...edits, [writer]: (edits[writer] ?? 0) + 1 };
}

/** Rises with every change along one line of descent. */
export function revisionOf(edits: Edits): number {
  return Object.values(edits).reduce((sum, count) => sum + count, 0);
}

export function holdsAll(ours: Edits, theirs: Edits): boolean {
  return !hasMore(theirs, ours);
}

/** Starts the name of a change that another program made to a file. A sitting's name is hexadecimal. */
export const OUTSIDE_EDIT = 'edit';

function playIn(edits: Edits): Edits {
  return Object.fromEntries(Object.entries(edits).filter(([writer]) => !writer.startsWith(OUTSIDE_EDIT)));
}

/**
 * Whether a copy that was just found may take the place of the one held. A text editor knows nothing of its
 * own earlier save, so two saves look like rivals; with no play between them, the later has both.
 */
export function supersedes(found: Edits, held: Edits): boolean {
  const descent = compareEdits(found, held);
  return descent === 'diverged' ? compareEdits(playIn(found), playIn(held)) === 'same' : descent === 'ahead';
}
