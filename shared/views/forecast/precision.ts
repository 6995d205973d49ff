import { marginOf } from './counts';
import { chanceOfDeath, type Forecast } from './summary';

/** The largest sampling error, 19 times in 20, of the chances by which ways are compared. */
export function precisionOf(forecast: Forecast): number {
  const { runs, roadRuns, anyIllness, deadlines } = forecast;
  return Math.max(
    marginOf(anyIllness, roadRuns),
    marginOf(chanceOfDeath(forecast), runs),
    ...deadlines.map(({ chance }) => marginOf(chance, runs)),
  );
}
