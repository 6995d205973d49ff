import { marginOf } from './counts';
import type { Forecast } from './summary';

/** The largest sampling error, 19 times in 20, of the chances by which ways are compared. */
export function precisionOf({ runs, risks, endings, deadlines }: Forecast): number {
  return Math.max(
    ...Object.values(risks).map(({ chance, worth }) => marginOf(chance, worth)),
    marginOf(endings.capped, runs),
    ...deadlines.map(({ chance }) => marginOf(chance, runs)),
  );
}

/** For where the chance of running out of food is shown beside them. */
export function precisionWithHunger(forecast: Forecast): number {
  return Math.max(precisionOf(forecast), marginOf(forecast.runsOut.food.chance, forecast.roadRuns));
}
