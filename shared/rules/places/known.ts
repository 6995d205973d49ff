import { peek, removeWhere } from '../../core';
import type { Campaign, WorldList } from '../../model';
import { currentPlace } from '../../world';

/** Whether the group has been to a place or on a way, or has been told of it. */
export function knows({ known }: Campaign, list: WorldList, id: string): boolean {
  return peek(known[list]).includes(id);
}

export function knowsPlace(campaign: Campaign, placeId: string): boolean {
  return knows(campaign, 'places', placeId) || currentPlace(campaign)?.id === placeId;
}

export function setKnown(campaign: Campaign, list: WorldList, id: string, isKnown = true): void {
  if (knows(campaign, list, id) === isKnown) return;
  if (isKnown) campaign.known[list].push(id);
  else removeWhere(campaign.known[list], (other) => other === id);
}
