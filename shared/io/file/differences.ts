/** One place where two values part ways. A side that has nothing there is undefined. */
export interface Difference {
  path: (string | number)[];
  mine: unknown;
  theirs: unknown;
}

const hasParts = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Where two pieces of JSON differ. Each is found only when it is asked for. */
export function* differences(
  mine: unknown,
  theirs: unknown,
  path: Difference['path'] = [],
): Generator<Difference> {
  if (mine === theirs) return;
  if (!hasParts(mine) || !hasParts(theirs)) return yield { path, mine, theirs };
  for (const key of Object.keys({ ...mine, ...theirs })) {
    if (mine[key] !== theirs[key])
      yield* differences(mine[key], theirs[key], [...path, Array.isArray(mine) ? Number(key) : key]);
  }
}

export function isAlike(mine: unknown, theirs: unknown): boolean {
  return differences(mine, theirs).next().done === true;
}
