import { LARGEST_FACE } from '../../core/text';

export const IMPORT_LIMITS = {
  bytes: 10_000_000,
  unpacked: 50_000_000,
  characters: 10_000_000,
  yaml: 1_000_000,
  lines: 100_000,
  columns: 200,
  cells: 500_000,
  tables: 2000,
  rows: 10_000,
  text: 50_000,
  name: 200,
  links: 20,
  loops: 200,
  nesting: 10,
  face: LARGEST_FACE,
} as const;

/** A reason to turn down a whole file, in the GM's words. */
export class Unreadable extends Error {}

export function refusePast(limit: keyof typeof IMPORT_LIMITS, count: number, what: string): void {
  if (count <= IMPORT_LIMITS[limit]) return;
  const most = IMPORT_LIMITS[limit].toLocaleString('en-GB');
  throw new Unreadable(
    `This is too large to read: the limit is ${most} ${what}. Split it into smaller files.`,
  );
}

/** Hands `read` the text with plain line ends, and turns a refusal into an answer. */
export function readOrRefuse<Result>(
  text: string,
  read: (text: string) => Result,
  refused: (message: string) => Result,
): Result {
  try {
    refusePast('characters', text.length, 'characters');
    if (text.trim() === '') throw new Unreadable('There is nothing here to read.');
    if (text.includes('\0') || text.startsWith('%PDF-')) {
      throw new Unreadable(
        'This is not plain text. Copy the table and paste it, save it as CSV, or choose another encoding.',
      );
    }
    return read(unfenced(text.replace(/^\uFEFF+/, '').replace(/\r\n?|[\f\u2028\u2029]/g, '\n')));
  } catch (error) {
    if (error instanceof Unreadable) return refused(error.message);
    throw error;
  }
}

export function linesOf(text: string): string[] {
  const lines = text.split('\n', IMPORT_LIMITS.lines + 1);
  refusePast('lines', lines.length, 'lines');
  return lines;
}

/** Text copied from a chat or a forum often comes inside one code fence. A statblock's fence says what it is. */
function unfenced(text: string): string {
  const [before, inner, after, more] = text.split(/^```(?!statblock).*/m, 4);
  return inner && more === undefined && `${before}${after}`.trim() === '' ? inner : text;
}
