import { FileUp, Hexagon, Map, MapPin, Spline, Trees, Waypoints } from 'lucide-react';
import type { ReactNode } from 'react';
import { notedHexes } from '#shared/world';
import { useCatch } from '../intake';
import { PEOPLE_TAB } from '../people';
import { useCampaign } from '../store';
import { Button, Screen, useFocus, useRequest } from '../ui';
import { type ScreenSpec, type ScreenTab, ScreenTabs } from '../widgets';
import { CountriesTab } from './CountriesTab';
import { DiagramTab } from './diagram/DiagramTab';
import { bring, useBrought } from './import/bringing';
import { ImportWorld } from './import/ImportWorld';
import { PlacesTab, WaysTab } from './ListTabs';
import { HexNotesTab } from './map/HexNotesTab';
import { MapTab } from './map/MapTab';

const MAP = { id: 'map', label: 'Map', icon: Map, words: 'picture hexes scale paint', content: <MapTab /> };
const DIAGRAM = { id: 'diagram', label: 'Diagram', icon: Waypoints, content: <DiagramTab /> };
const LISTS: ScreenTab[] = [
  {
    id: 'places',
    label: 'Places',
    icon: MapPin,
    content: <PlacesTab />,
    records: { kind: 'Place', of: ({ world }) => world.places },
  },
  {
    id: 'ways',
    label: 'Ways',
    icon: Spline,
    words: 'roads',
    content: <WaysTab />,
    records: { kind: 'Way', of: ({ world }) => world.ways },
  },
  PEOPLE_TAB,
  {
    id: 'hexes',
    label: 'Hex notes',
    icon: Hexagon,
    words: 'key',
    content: <HexNotesTab />,
    records: { kind: 'Hex', of: ({ world }) => notedHexes(world.map?.hexes) },
  },
  {
    id: 'countries',
    label: 'Countries',
    icon: Trees,
    words: 'terrain',
    content: <CountriesTab />,
    records: { kind: 'Country', of: ({ library }) => library.countries },
  },
];

const IMPORT = {
  id: 'import',
  label: 'Import a map or list…',
  icon: FileUp,
  words: 'paste places ways distances hex key Azgaar Text Mapper Worldographer',
};

function WorldScreen(): ReactNode {
  const { hasMap, hasHexes } = useCampaign(({ world: { map } }) => ({
    hasMap: map !== null,
    hasHexes: Boolean(map?.hexes),
  }));
  const { tab = hasMap ? 'map' : 'diagram' } = useFocus();
  const tabs = [
    ...(hasMap ? [MAP, DIAGRAM] : [DIAGRAM, MAP]),
    ...LISTS.filter(({ id }) => id !== 'hexes' || hasHexes || id === tab),
  ];
  const { brought } = useBrought();
  const request = useRequest(IMPORT.id);
  useCatch(bring);

  function close(): void {
    bring(undefined);
    request.onClose();
  }

  return (
    <Screen
      title="World"
      fill={tab === 'diagram' || tab === 'map'}
      actions={
        <Button icon={IMPORT.icon} onPress={() => bring({})}>
          {IMPORT.label}
        </Button>
      }
    >
      <ScreenTabs label="World" tabs={tabs} first={tab} />
      {(brought ?? request.isOpen) && <ImportWorld brought={brought ?? {}} onClose={close} />}
    </Screen>
  );
}

export const worldScreen: ScreenSpec = {
  label: 'World',
  icon: Map,
  key: '0',
  isWide: true,
  View: WorldScreen,
  tabs: [MAP, DIAGRAM, ...LISTS],
  dialogs: [IMPORT],
};
