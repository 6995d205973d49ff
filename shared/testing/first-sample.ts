import { onTheSaltRoad } from '../content/sample/campaign';
import { ROAD_PLACES, ROAD_WAYS } from '../content/sample/road';
import { mustFind } from '../core';
import type { WholeCampaign } from '../model';
import { campaignOf } from '../world';

/** The first release's sample: the same party on one road of 500 miles, with no map. */
export function firstSample(seed: string | number): WholeCampaign {
  const whole = onTheSaltRoad(seed, { places: ROAD_PLACES, ways: ROAD_WAYS });
  const toHighmarket = mustFind(campaignOf(whole).journey.ahead, 'hushwood', 'leg');
  Object.assign(toHighmarket, { nights: 1, rationsToBuy: 50 });
  return whole;
}
