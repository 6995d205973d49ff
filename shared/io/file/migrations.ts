import { z } from 'zod';
import { jsonFault } from '../../core';
import { type Document, fromVersion1 } from './from-version-1';
import { describeProblems, type Problem } from './problems';

export type Migration = (document: Document) => Document;

/**
 * The first turns version 1 into version 2, and so on. Each works on plain JSON and imports no schema,
 * since schemas move on. Packs hold the same records as campaigns, so they pass through here too.
 */
export const MIGRATIONS: readonly Migration[] = [fromVersion1];

export interface Unreadable {
  /** Only a damaged file may be set aside; the others must stay as they are. */
  fault: 'damaged' | 'newer' | 'large';
  message: string;
}

const FORMATS = { waybook: 'a Waybook campaign', 'waybook-pack': 'a Waybook pack' };

const labelSchema = z.looseObject({
  format: z.enum(['waybook', 'waybook-pack']),
  version: z.int().min(1),
});

export const NOT_UTF8 = 'It is not UTF-8 text. If it was saved from an editor, save it again as UTF-8.';

function damaged(message: string): Unreadable {
  return { fault: 'damaged', message };
}

export function unexpected(problems: Problem[]): Unreadable {
  return damaged(`Part of it is not as Waybook expects.\n${describeProblems(problems)}`);
}

/** Parses a file's text and brings it up to the current version, leaving its content unchecked. */
export function openDocument(
  text: string,
  format: keyof typeof FORMATS,
  migrations = MIGRATIONS,
): { document: Document; version: number } | Unreadable {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    // UTF-16 without a byte-order mark passes for UTF-8 that is full of NULs.
    if (text.slice(0, 2).includes('\0')) return damaged(NOT_UTF8);
    if (!/^\s*\{\s*"format"\s*:\s*"waybook/.test(text)) return damaged(`It is not ${FORMATS[format]}.`);
    return damaged(`It is ${jsonFault(text)}.`);
  }
  const label = labelSchema.safeParse(json).data;
  if (!label) return damaged(`It is not ${FORMATS[format]}.`);
  if (label.format !== format) return damaged(`It is ${FORMATS[label.format]}, not ${FORMATS[format]}.`);
  const current = migrations.length + 1;
  if (label.version > current) {
    return { fault: 'newer', message: 'It was saved by a newer Waybook. Update Waybook to open it.' };
  }
  try {
    const document = migrations.slice(label.version - 1).reduce<Document>((old, step) => step(old), label);
    return { document: { ...document, version: current }, version: label.version };
  } catch {
    return damaged(`It is damaged, and could not be brought up from version ${label.version}.`);
  }
}
