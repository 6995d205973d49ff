import { Caravan, ChessKnight, Footprints, type LucideIcon, Sailboat } from 'lucide-react';
import { type Campaign, isWater } from '#shared/model';
import { gaitOf } from '#shared/rules/travel';
import { groundOf } from '#shared/world';

/** A group is drawn as it travels. */
export function tokenOf(campaign: Campaign): LucideIcon {
  if (campaign.journey.going === 'aboard') return isWater(groundOf(campaign).terrain) ? Sailboat : Caravan;
  return gaitOf(campaign) === 'foot' ? Footprints : ChessKnight;
}
