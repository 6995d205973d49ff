import { currentCampaign, isCampaignOpen, keepPicture } from '../../store';
import { chooseFile, toast } from '../../ui';
import { act } from '../../widgets';
import { showOnMap } from '../showing';
import { take } from './hand';

export const PICTURE_TYPES = 'image/png,image/jpeg,image/webp';

/** Makes a file the map's picture, and takes up the tool that is needed next. */
export async function addPicture(file: Blob): Promise<void> {
  const campaignId = currentCampaign().id;
  const picture = await keepPicture(file);
  if ('failure' in picture) return toast(`The picture was not added. ${picture.failure}`, { tone: 'warn' });
  if (!isCampaignOpen() || currentCampaign().id !== campaignId) return;
  const { map } = currentCampaign().world;
  // Keeping the same picture again mends one that was missing.
  if (picture.hash === map?.picture?.hash) return showOnMap(undefined);
  if (!act({ type: 'setPicture', picture })) return;
  showOnMap(undefined);
  if (map?.picture) toast('The picture is replaced, and the pins stay. Undo brings the old one back.');
  else take(map ? 'align' : 'scale');
}

export function choosePicture(): void {
  void chooseFile(PICTURE_TYPES).then((file) => file && addPicture(file));
}
