import { onTheSaltRoad } from '../content/sample/campaign';
import { ROAD_PLACES, ROAD_WAYS } from '../content/sample/road';
import type { WholeCampaign } from '../model';

/** The first release's sample: the same party on one road of 500 miles, with no map. */
export function firstSample(seed: string | number): WholeCampaign {
  return onTheSaltRoad(seed, { places: ROAD_PLACES, ways: ROAD_WAYS });
}
