const MB = 1024 * 1024;

// `npm run bench -- limits` plays files at these limits in a window with a heap of 1 GB.

/** The largest file that Waybook opens or writes: over ten times a journal of 50,000 entries. */
export const MAX_FILE_BYTES = 200 * MB;

/** The most that a campaign holds besides its journal, by `sizeOf`: seven times 3,000 creatures and 500 tables. */
export const MAX_CAMPAIGN_SIZE = 64 * MB;

export function inMegabytes(size: number): string {
  return `${Math.ceil(size / MB)} MB`;
}

export function tooLarge(fileName: string): string {
  return `${fileName} is larger than ${inMegabytes(MAX_FILE_BYTES)}, the most that Waybook opens.`;
}

const sizes = new WeakMap<object, number>();

function remembered(value: unknown, measure: (value: unknown) => number): number {
  if (typeof value !== 'object' || value === null) return measure(value);
  const size = sizes.get(value) ?? measure(value);
  sizes.set(value, size);
  return size;
}

function lengthOf(value: unknown): number {
  return JSON.stringify(value ?? null).length;
}

function sumOfParts(value: unknown): number {
  if (typeof value !== 'object' || value === null) return lengthOf(value);
  const parts = Array.isArray(value)
    ? value.map((item) => remembered(item, lengthOf))
    : Object.entries(value).map(([key, field]) => lengthOf(key) + 1 + sizeOf(field));
  return parts.reduce((sum, size) => sum + size + 1, parts.length > 0 ? 1 : 2);
}

/** The length of a value's JSON. Parts are measured once, so they must not be changed in place afterwards. */
export function sizeOf(value: unknown): number {
  return remembered(value, sumOfParts);
}

function* fragmentsOf(value: unknown): Generator<string> {
  if (Array.isArray(value)) {
    yield '[';
    for (const [at, item] of value.entries()) yield `${at ? ',' : ''}${JSON.stringify(item)}`;
    yield ']';
  } else if (typeof value === 'object' && value !== null) {
    yield '{';
    const fields = Object.entries(value).filter(([, field]) => field !== undefined);
    for (const [at, [key, field]] of fields.entries()) {
      yield `${at ? ',' : ''}${JSON.stringify(key)}:`;
      yield* fragmentsOf(field);
    }
    yield '}';
  } else yield JSON.stringify(value);
}

const PIECE_SIZE = 100_000;

/** A value's JSON in pieces, so that a large one never has to be held as one text, or made in one go. */
export function* jsonInPieces(value: unknown): Generator<string> {
  let piece = '';
  for (const fragment of fragmentsOf(value)) {
    piece += fragment;
    if (piece.length < PIECE_SIZE) continue;
    yield piece;
    piece = '';
  }
  yield piece;
}
