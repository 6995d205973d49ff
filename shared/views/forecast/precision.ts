import { marginOf } from './counts';
import type { Forecast } from './summary';

/** The largest sampling error, 19 times in 20, of the chances by which ways are compared. */
export function precisionOf({ runs, roadRuns, anyDeath, anyIllness, deadlines }: Forecast): number {
  return Math.max(
    marginOf(anyIllness, roadRuns),
    marginOf(anyDeath, runs),
    ...deadlines.map(({ chance }) => marginOf(chance, runs)),
  );
}
