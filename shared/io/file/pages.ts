import type { Entry } from '../../model';

/**
 * The journal is stored and sent in pages of JSON lines. A string costs almost nothing to pass between
 * threads and stores, and a change touches one page however long the journal is.
 */
export const PAGE_SIZE = 100;

export function pageCount(entryCount: number): number {
  return Math.ceil(entryCount / PAGE_SIZE);
}

export function linesOf(page: string | undefined): string[] {
  return page ? page.split('\n') : [];
}

export function toPages(lines: string[]): string[] {
  return Array.from({ length: pageCount(lines.length) }, (_, index) =>
    lines.slice(index * PAGE_SIZE, (index + 1) * PAGE_SIZE).join('\n'),
  );
}

/** For pages that Waybook has already checked. */
export function entriesOf(page: string): Entry[] {
  return linesOf(page).map((line) => JSON.parse(line) as Entry);
}
