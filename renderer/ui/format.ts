import { formatNumber } from '#shared/core';

// Sums of exact odds miss 0 and 1 by a rounding error.
const ROUNDING_ERROR = 1e-12;

/** A chance from 0 to 1. Only the impossible is 0% and only the certain is 100%. */
export function percent(p: number, decimals = 0): string {
  if (p <= 0) return '0%';
  if (p >= 1 - ROUNDING_ERROR) return '100%';
  const step = 10 ** -decimals;
  if (p * 100 < step) return `<${step.toFixed(decimals)}%`;
  if (p * 100 > 100 - step) return `>${(100 - step).toFixed(decimals)}%`;
  return `${(p * 100).toFixed(decimals)}%`;
}

export function formatPlain(value: number): string {
  return formatNumber(value, 2);
}

/** An id for a record that the GM creates. */
export function newId(): string {
  return crypto.randomUUID();
}

/** A chance from a sample. What no run showed is unlikely, which is not the same as impossible. */
export function seen(chance: number): string {
  return percent(Math.min(0.999, Math.max(0.001, chance)));
}
