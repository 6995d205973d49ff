import { type Play, somethingHappens } from '../engine';
import { carries, countOf, spendOne } from '../gear';
import type { Surroundings } from '../hazards';
import { hasTravellers } from '../party';
import { fireNeedsFuel, outdoorTemperature } from '../surroundings';

/** At dawn. Carried fuel is saved for the nights that are cold. */
export function burnFuel(play: Play, around: Surroundings): void {
  const { campaign } = play;
  if (!carries(campaign, 'fuel') || !around.byHeatSource || !fireNeedsFuel(campaign)) return;
  if (outdoorTemperature(campaign) !== 'cold' || !hasTravellers(campaign)) return;
  spendOne(campaign.supplies, 'fuel');
  const left = countOf(campaign, 'fuel');
  play.journal?.add('fuelBurnt', { left, quiet: left > 0 });
  if (left === 0) somethingHappens(play);
}
