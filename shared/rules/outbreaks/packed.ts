import { peek, refuse } from '../../core';
import { type Campaign, MOST_OUTBREAKS, type PackedOutbreak } from '../../model';
import { namesOfOutbreak } from './course';
import { isActive, keyOfOutbreak, outbreakDay } from './stages';

/** Those in which people are ill now. Carriers on the road, and places that are spared, belong to this campaign's past. */
export function packedOutbreaks(campaign: Campaign): PackedOutbreak[] {
  const today = outbreakDay(campaign);
  return campaign.outbreaks.filter(isActive).map(({ until, ...outbreak }, at) => {
    const { disease, place } = namesOfOutbreak(campaign, outbreak);
    const name = `${disease.slice(0, 98)} in ${place.slice(0, 98)}`.trim();
    return {
      id: `outbreak ${at + 1}`,
      name,
      ...outbreak,
      daysLeft: Math.min(3650, Math.max(1, until - today)),
    };
  });
}

/** Each takes the place of whatever its settlement had of that disease. */
export function unpackOutbreaks(campaign: Campaign, packed: readonly PackedOutbreak[]): void {
  const today = outbreakDay(campaign);
  const brought = packed.map(({ placeId, diseaseId, stage, daysLeft }) => ({
    placeId,
    diseaseId,
    stage,
    until: today + daysLeft,
  }));
  const all = new Map([...peek(campaign.outbreaks), ...brought].map((one) => [keyOfOutbreak(one), one]));
  if (all.size > MOST_OUTBREAKS) refuse(`There is room for ${MOST_OUTBREAKS} outbreaks at most.`, 'invalid');
  campaign.outbreaks = [...all.values()];
}
