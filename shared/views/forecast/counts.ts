import { sum } from '../../core';

/** How often each value came up. Its size depends on the values, not on the number of runs. */
export type Counts<Value> = Map<Value, number>;

export function count<Value>(counts: Counts<Value>, value: Value): void {
  counts.set(value, (counts.get(value) ?? 0) + 1);
}

export function totalOf(counts: Counts<unknown>): number {
  return sum([...counts.values()]);
}

/** Likeliest first. Ties go by name, so that the order in which runs were counted never shows. */
export function byChance<Item extends { chance: number }>(
  items: Item[],
  nameOf: (item: Item) => string | number,
): Item[] {
  return items.sort((a, b) => b.chance - a.chance || (nameOf(a) < nameOf(b) ? -1 : 1));
}

/** Each value with its share of so many runs, commonest first. */
export function sharesOf<Value extends string | number>(
  counts: Counts<Value>,
  runs: number,
): { value: Value; chance: number }[] {
  const shares = [...counts].map(([value, times]) => ({ value, chance: times / runs }));
  return byChance(shares, ({ value }) => value);
}

export function meanOf(counts: Counts<number>): number {
  return counts.size === 0 ? 0 : sum([...counts].map(([value, times]) => value * times)) / totalOf(counts);
}

/** The least value that at least this share of the counts do not exceed. */
export function quantileOf(counts: Counts<number>, share: number): number {
  let left = share * totalOf(counts);
  for (const [value, times] of [...counts].sort(([a], [b]) => a - b)) {
    if ((left -= times) <= 1e-9) return value;
  }
  return 0;
}

/** The sum of two things of one shape, made of numbers, maps, lists and records. Neither is changed. */
export function added<Sum>(one: Sum, other: Sum): Sum {
  if (typeof one === 'number') return (one + (other as number)) as Sum;
  if (one instanceof Map) {
    const both = new Map<unknown, unknown>(one);
    for (const [key, part] of other as Map<unknown, unknown>)
      both.set(key, both.has(key) ? added(both.get(key), part) : part);
    return both as Sum;
  }
  const parts = Object.entries<unknown>(one as Record<string, unknown>).map(
    ([key, part]) => [key, added(part, (other as Record<string, unknown>)[key])] as const,
  );
  return (Array.isArray(one) ? parts.map(([, part]) => part) : Object.fromEntries(parts)) as Sum;
}

const Z_95 = 1.96;

/** How far a chance seen in so many runs may be from the true one, 19 times in 20 (Wilson's interval). */
export function marginOf(chance: number, runs: number): number {
  const weight = Z_95 ** 2 / runs;
  const centre = (chance + weight / 2) / (1 + weight);
  const half = (Z_95 * Math.sqrt((chance * (1 - chance)) / runs + weight / (4 * runs))) / (1 + weight);
  return half + Math.abs(centre - chance);
}

/** Whether two chances, each from its own count of runs, are a point apart and further apart than sampling error. */
export function differ(one: number, other: number, runs: number, otherRuns = runs): boolean {
  return Math.abs(one - other) > Math.max(0.01, Math.hypot(marginOf(one, runs), marginOf(other, otherRuns)));
}
