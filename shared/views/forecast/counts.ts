import { sum } from '../../core';

/** How often each value came up. Its size depends on the values, not on the number of runs. */
export class Counts<Value> {
  private readonly counts = new Map<Value, number>();
  total = 0;

  add(value: Value): void {
    this.counts.set(value, (this.counts.get(value) ?? 0) + 1);
    this.total++;
  }

  /** Each value with its share of so many runs, commonest first. */
  shares(runs: number): { value: Value; chance: number }[] {
    return [...this.counts]
      .map(([value, count]) => ({ value, chance: count / runs }))
      .sort((a, b) => b.chance - a.chance);
  }

  mean(this: Counts<number>): number {
    return sum(this.shares(this.total).map(({ value, chance }) => value * chance));
  }

  /** The least value that at least this share of the counts do not exceed. */
  quantile(this: Counts<number>, share: number): number {
    let left = share * this.total;
    for (const [value, count] of [...this.counts].sort(([a], [b]) => a - b)) {
      if ((left -= count) <= 1e-9) return value;
    }
    return 0;
  }
}

const Z_95 = 1.96;

/** How far a chance seen in so many runs may be from the true one, 19 times in 20 (Wilson's interval). */
export function marginOf(chance: number, runs: number): number {
  const weight = Z_95 ** 2 / runs;
  const centre = (chance + weight / 2) / (1 + weight);
  const half = (Z_95 * Math.sqrt((chance * (1 - chance)) / runs + weight / (4 * runs))) / (1 + weight);
  return half + Math.abs(centre - chance);
}

/** Whether two chances, each from so many runs, are a point apart and further apart than sampling error. */
export function differ(one: number, other: number, runs: number): boolean {
  return Math.abs(one - other) > Math.max(0.01, Math.hypot(marginOf(one, runs), marginOf(other, runs)));
}
