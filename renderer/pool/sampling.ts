import type { Campaign } from '#shared/model';
import { type Forecast, mergeTallies, precisionOf, summarise, type Tally } from '#shared/views/forecast';
import type { Pool } from './pool';

export interface Sampling {
  /** Campaigns that are forecast under one seed meet the same dice, run for run. */
  seed: number;
  /** The most. */
  runs: number;
  /** It stops sooner, once the chances of illness, of a death and of each deadline are known to within this. */
  margin?: number;
  /** Its share of the pool beside other work. The usual is 1. */
  weight?: number;
  /** For a caller with no use for `rationsForSafety`, which is dear. */
  skipsRations?: boolean;
}

/** The finished forecast, which is the same however many workers the pool has. */
export async function forecastIn(
  pool: Pool,
  campaign: Campaign,
  { seed, runs, margin, weight, skipsRations, signal }: Sampling & { signal: AbortSignal },
  onProgress?: (tally: Tally) => void,
): Promise<Forecast> {
  let tally: Tally | undefined;
  const summary = (): Forecast => summarise(campaign, tally as Tally);
  await pool.run({
    task: 'forecast',
    campaign,
    input: { seed, skipsRations },
    runs,
    weight,
    signal,
    onPart(part) {
      tally = tally ? mergeTallies(tally, part) : part;
      onProgress?.(tally);
    },
    isEnough: () => margin !== undefined && precisionOf(summary()) <= margin,
  });
  return summary();
}
