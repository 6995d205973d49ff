import { MapPinPlus } from 'lucide-react';
import { byId } from '#shared/core';
import { midSentence } from '#shared/wording';
import { currentPlace } from '#shared/world';
import { showOnMap } from '../showing';
import { currentWork, setWork, type Tool } from './hand';
import { drawPin } from './marks';
import { pinAt } from './pinning';
import { Tray } from './Tray';

export const pinTool: Tool = {
  label: 'Pin',
  icon: MapPinPlus,
  key: 'E',
  Panel: Tray,

  hint({ work: { placeId = '', namingId } }, campaign) {
    const place = byId(campaign.world.places, placeId);
    if (namingId) return 'Type its name.';
    if (!place) return 'Click where a new place lies.';
    return currentPlace(campaign)?.id === placeId
      ? `Click where ${midSentence(campaign.groupName)} is now, to pin ${place.name}.`
      : `Click where ${place.name} lies.`;
  },

  click(spot) {
    const { placeId } = currentWork();
    if (placeId || !spot.placeId) return pinAt(spot.point, placeId);
    setWork();
    showOnMap({ list: 'places', id: spot.placeId });
  },

  draw(pen, { spot, work }) {
    if (spot && work.placeId) drawPin(pen, spot.point);
  },
};
