export interface Row {
  work: string;
  measured: string;
  target: string;
  met: boolean;
}

export function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The least sample that this share of them do not exceed. */
export function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1] ?? NaN;
}

export function median(samples: readonly number[]): number {
  return percentile(samples, 0.5);
}

export function medianTime(times: number, work: () => unknown): number {
  return median(Array.from({ length: times }, () => millisecondsOf(work)));
}

function figure(value: number): string {
  return value.toLocaleString('en-GB', { maximumSignificantDigits: 3 });
}

export function atMost(work: string, value: number, limit: number, unit: string, beside = ''): Row {
  const measured = `${figure(value)}${unit}${beside && ` (${beside})`}`;
  return { work, measured, target: `at most ${figure(limit)}${unit}`, met: value <= limit };
}

export function atLeast(work: string, value: number, limit: number, unit: string, beside = ''): Row {
  return {
    ...atMost(work, value, limit, unit, beside),
    target: `at least ${figure(limit)}${unit}`,
    met: value >= limit,
  };
}

/** A value may be at most `limit` times its baseline. */
export function timesAtMost(work: string, value: number, baseline: number, limit: number, unit: string): Row {
  return atMost(work, value / baseline, limit, '×', against(value, baseline, unit));
}

export function against(value: number, baseline: number, unit: string): string {
  return `${figure(value)} against ${figure(baseline)}${unit}`;
}
