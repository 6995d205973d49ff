import type { Campaign } from '../model';
import { currentPlace } from './position';

/** The group camps outside the place where it stands, and has no inn or market. */
export function keepsApart(campaign: Campaign): boolean {
  const { gate } = campaign;
  return gate !== null && gate.isApart && gate.placeId === currentPlace(campaign)?.id;
}
