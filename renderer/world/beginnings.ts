import { FileUp, Hexagon, ImagePlus, List, type LucideIcon } from 'lucide-react';
import { unusedHome, usualStart, wholeOf } from '#shared/world';
import { currentCampaign } from '../store';
import { goTo } from '../ui';
import { act } from '../widgets';
import { bring } from './import/bringing';
import { take } from './map/hand';
import { addPicture, PICTURE_TYPES } from './map/picture';
import { showOnMap } from './showing';

interface Beginning {
  label: string;
  icon: LucideIcon;
  /** What the GM will be asked for. */
  description: string;
  begin: () => void;
  /** The file that it asks for. Of any type, if `types` is empty. */
  file?: { types: string; take: (file: File) => unknown };
}

/** A new campaign's Home goes in the middle, so that the party is on the map at once. */
function layBlankHexes(): void {
  const home = unusedHome(wholeOf(currentCampaign()));
  if (!act({ type: 'layHexes' })) return;
  const { map } = currentCampaign().world;
  const start = map && usualStart({ map, places: [] }, currentCampaign().library.countries);
  if (home && start && 'point' in start) act({ type: 'pinPlace', id: home.id, at: start.point });
  showOnMap(undefined);
  take('hexes');
}

/** The ways to give a world its first land. */
export const BEGINNINGS: Record<'picture' | 'file' | 'hexes' | 'list', Beginning> = {
  picture: {
    label: 'A picture',
    icon: ImagePlus,
    description: 'Choose a picture of your map, set its scale, and click where the places are.',
    begin: () => showOnMap(undefined),
    file: { types: PICTURE_TYPES, take: addPicture },
  },
  file: {
    label: 'A map file',
    icon: FileUp,
    description: 'Choose a file from Azgaar’s generator, Text Mapper or Worldographer.',
    begin: () => showOnMap(undefined),
    file: { types: '', take: (file) => bring({ files: [file] }) },
  },
  hexes: {
    label: 'Blank hexes',
    icon: Hexagon,
    description: 'Open country with the party in the middle. Paint it now, or as they explore.',
    begin: layBlankHexes,
  },
  list: {
    label: 'A list of places',
    icon: List,
    description: 'No map. Type or paste lines such as “Alder to Brack, 40 mi, forest”.',
    begin: () => goTo('world', { what: 'import' }),
  },
};
