import { peek, removeWhere } from '../../core';
import type { Campaign, Hex, HexLayer, WorldList } from '../../model';
import { currentPlace, setValues, valueAt } from '../../world';

/** What `known.hexes` holds where the fog has lifted, and where the group has been. */
export const SEEN = 1;
export const CROSSED = 2;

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

/** Leaves alone the hexes that are known as well or better. */
export function raiseTo(layer: HexLayer, hexes: Iterable<Hex>, value: number): void {
  const lower = [...hexes].filter((hex) => valueAt(layer, hex) < value);
  if (lower.length > 0) setValues(layer, lower, () => value);
}
