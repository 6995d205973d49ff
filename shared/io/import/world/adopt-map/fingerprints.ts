import { addToChecksum, EMPTY_CHECKSUM } from '../../../../core';
import { asNote } from '../found';

// An import remembers a hash of each thing that its file said. What the file says again is left as the GM now has it.

const hash = (text: string, seed = EMPTY_CHECKSUM): string => addToChecksum(seed, text).toString(36);

/** The same at each reading of a file, and long enough to be unique in a world. */
export function idFor(text: string): string {
  return `map-${hash(text)}-${hash(text, 0x9e3779b9)}`;
}

export const fingerprint = (field: string, value: unknown): string =>
  hash(`${field} ${JSON.stringify(value)}`);

/** Compares what a file says of one record with what it said before. */
export class Telling {
  private readonly before: ReadonlySet<string>;
  private readonly now = new Set<string>();

  constructor(before = '') {
    this.before = new Set(before.split(' '));
  }

  /** To be remembered for the next time. */
  get said(): string {
    return [...this.now].join(' ');
  }

  isNews(field: string, value: unknown): boolean {
    const print = fingerprint(field, value);
    this.now.add(print);
    return !this.before.has(print);
  }

  /** A note whose lines from the file are brought up to date. Lines that the GM wrote or changed stay. */
  note(held: string, text = ''): string {
    const lines = held.split('\n');
    const present = new Set(lines);
    const added = asNote(text)
      .split('\n\n')
      .filter((line) => line && this.isNews('note', line) && !present.has(line));
    const isStale = (line: string): boolean => {
      const print = fingerprint('note', line);
      return this.before.has(print) && !this.now.has(print);
    };
    const stale = lines.findIndex(isStale);
    if (stale < 0) return [held, ...added].filter(Boolean).join('\n\n');
    const kept = lines.flatMap((line, at) => (at === stale ? added.join('\n\n') : isStale(line) ? [] : line));
    return kept
      .join('\n')
      .replace(/\n{3,}/g, '\n\n')
      .trim();
  }
}
