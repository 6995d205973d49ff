import { peek, removeWhere } from '../../core';
import type { Campaign, WorldList } from '../../model';
import { campaignsOf, currentPlace } from '../../world';

/** Whether the group has been to a place or on a way, or has been told of it. */
export function knows({ world, unaware }: Campaign, list: WorldList, id: string): boolean {
  return peek(world.known[list]).includes(id) && !unaware?.includes(id);
}

export function knowsPlace(campaign: Campaign, placeId: string): boolean {
  return knows(campaign, 'places', placeId) || currentPlace(campaign)?.id === placeId;
}

/** What is news to one group stays unknown to the others. */
export function setKnown(campaign: Campaign, list: WorldList, id: string, isKnown = true): void {
  const { known } = campaign.world;
  if (campaign.unaware) removeWhere(campaign.unaware, (other) => other === id);
  if (peek(known[list]).includes(id) === isKnown) return;
  if (!isKnown) return void removeWhere(known[list], (other) => other === id);
  known[list].push(id);
  for (const other of campaignsOf(campaign))
    if (other !== campaign) other.unaware = [...(other.unaware ?? []), id];
}
