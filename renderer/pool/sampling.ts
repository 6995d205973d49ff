import type { Campaign } from '#shared/model';
import { type Forecast, mergeTallies, precisionOf, summarise, type Tally } from '#shared/views/forecast';
import type { Pool } from './pool';

export interface Sampling {
  /** Campaigns that are forecast under one seed meet the same dice, run for run. */
  seed: number;
  /** The most. */
  runs: number;
  /** It stops sooner, once the chances of illness, of a death, of being stuck and of each deadline are known to within this. */
  margin?: number;
  /** Its share of the pool beside other work. The usual is 1. */
  weight?: number;
  /** For a caller with no use for `rationsForSafety`, which is dear. */
  skipsRations?: boolean;
}

/** The longest tally so far of each campaign, by its sampling. A campaign never changes, so no run need be played twice. */
const tallies = new WeakMap<Campaign, Map<string, Tally>>();

/** The error falls as the root of the runs. */
function runsNeeded(forecast: Forecast, margin: number): number {
  return forecast.runs * (precisionOf(forecast) / margin) ** 2;
}

/** The finished forecast, which is the same however many workers the pool has, and whatever it has played before. */
export async function forecastIn(
  pool: Pool,
  campaign: Campaign,
  { seed, runs, margin, weight, skipsRations, signal }: Sampling & { signal: AbortSignal },
  onProgress?: (tally: Tally) => void,
): Promise<Forecast> {
  const kept = tallies.get(campaign) ?? new Map<string, Tally>();
  tallies.set(campaign, kept);
  const key = [seed, skipsRations].join();
  // One that stops at a margin must look at every batch for itself.
  let tally = margin === undefined ? kept.get(key) : undefined;
  if (tally && tally.runs > runs) tally = undefined;
  const summary = (): Forecast => summarise(campaign, tally as Tally);
  if (tally) onProgress?.(tally);
  if (tally?.runs === runs) return summary();
  await pool.run({
    task: 'forecast',
    campaign,
    input: { seed, skipsRations },
    played: tally?.runs,
    runs,
    weight,
    signal,
    onPart(part) {
      tally = tally ? mergeTallies(tally, part) : part;
      if (tally.runs > (kept.get(key)?.runs ?? 0)) kept.set(key, tally);
      onProgress?.(tally);
    },
    needs: margin === undefined ? undefined : () => runsNeeded(summary(), margin),
  });
  return summary();
}
