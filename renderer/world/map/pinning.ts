import { byId } from '#shared/core';
import type { Campaign, Place, Point } from '#shared/model';
import type { SingleCommand } from '#shared/play';
import { currentPlace, placeCalled, waysAt } from '#shared/world';
import { currentCampaign, dispatch } from '../../store';
import { type CommitResult, newId } from '../../ui';
import { act } from '../../widgets';
import { showOnMap } from '../showing';
import { focusMap, setWork, take } from './hand';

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

/** Names a new pin. The name of a place that is not on the map yet means that place, which takes the pin. */
export function namePin(id: string, at: Point, name: string): CommitResult {
  const { world } = currentCampaign();
  const meant = placeCalled({ ...world, places: world.places.filter(({ onMap }) => !onMap) }, name);
  if (!meant) return dispatch({ type: 'editPlace', id, changes: { name } });
  const commands: SingleCommand[] = [
    { type: 'pinPlace', id: meant.id, at },
    { type: 'mergePlaces', id, intoId: meant.id },
  ];
  const refusal = dispatch({ type: 'batch', label: `Pin ${meant.name}`, commands });
  if (refusal) return refusal;
  showOnMap({ list: 'places', id: meant.id });
  setWork();
  // The field goes with the place that it named, and would take the focus with it.
  requestAnimationFrame(() => document.activeElement === document.body && focusMap());
  return undefined;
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
