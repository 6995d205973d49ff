export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** Coins and loads are kept to the hundredth, so that repeated sums leave no crumbs. */
export function toHundredths(amount: number): number {
  return Math.round(amount * 100) / 100;
}
