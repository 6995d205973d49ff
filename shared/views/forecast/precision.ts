import { marginOf } from './counts';
import type { Forecast } from './summary';

/** The largest sampling error, 19 times in 20, of the chances by which ways are compared. */
export function precisionOf({ runs, risks, deadlines }: Forecast): number {
  return Math.max(
    ...Object.values(risks).map(({ chance, worth }) => marginOf(chance, worth)),
    ...deadlines.map(({ chance }) => marginOf(chance, runs)),
  );
}
