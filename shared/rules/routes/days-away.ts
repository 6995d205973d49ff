import type { Campaign, Hex } from '../../model';
import { atlasOf, costsFrom, hasHexes, positionOf, reachOverland } from '../../world';
import { avoidingSecrets, costsOf, LAST_RESORT, travelTimeOf } from './costs';

/** Gives the days to any place: null if the group cannot get there as things stand, and Infinity if no way leads there. */
export function daysToPlaces(
  campaign: Campaign,
  from = positionOf(campaign),
): (placeId: string) => number | null {
  const [atlas, costs] = [atlasOf(campaign), costsOf(campaign)];
  const costTo = hasHexes(atlas)
    ? reachOverland(atlas, from, costs).toPlace
    : costsFrom(atlas.ways, from, costs.ofWay);
  return (placeId) => {
    const days = costTo(placeId);
    return days >= LAST_RESORT / 100 && days < Infinity ? null : days;
  };
}

/** Gives the days of marching to any hex, or Infinity beyond the most that are asked about. */
export function daysToHexes(campaign: Campaign, mostDays: number): (hex: Hex) => number {
  const [atlas, from] = [atlasOf(campaign), positionOf(campaign)];
  if (!hasHexes(atlas)) return () => Infinity;
  const costs = costsOf(campaign, avoidingSecrets(campaign, [from], travelTimeOf(campaign)));
  return reachOverland(atlas, from, costs, mostDays).toHex;
}
