import { byId } from '#shared/core';
import type { Campaign, Place, Point } from '#shared/model';
import { currentPlace, waysAt } from '#shared/world';
import { currentCampaign } from '../../store';
import { newId } from '../../ui';
import { act } from '../../widgets';
import { showOnMap } from '../showing';
import { setWork, take } from './hand';

/** Pins a place, or a new one. One that the GM has made nothing of yet is then named. */
export function pinAt(at: Point, placeId?: string): void {
  const { places, ways } = currentCampaign().world;
  const place = byId(places, placeId ?? '');
  const id = place?.id ?? newId();
  if (!act(place ? { type: 'pinPlace', id, at } : { type: 'addPlace', id, onMap: at })) return;
  showOnMap({ list: 'places', id });
  const isNew = !place || (places.length === 1 && waysAt(ways, id).length === 0);
  setWork({ namingId: isNew ? id : undefined });
}

/** Where the party is, if that is not on the map yet. */
function firstToPin(campaign: Campaign): Place | undefined {
  const place = currentPlace(campaign);
  return place?.onMap ? undefined : place;
}

export function startPinning(): void {
  take('pin', { placeId: firstToPin(currentCampaign())?.id });
}

/** Once the scale is known, a new map needs its first pin. */
export function moveOn(): void {
  if (firstToPin(currentCampaign())) startPinning();
  else take('select');
}
