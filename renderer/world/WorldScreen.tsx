import { Biohazard, FileUp, Hexagon, Map, MapPin, Spline, Trees, Waypoints } from 'lucide-react';
import type { ReactNode } from 'react';
import { notedHexes } from '#shared/world';
import { useCatch } from '../intake';
import { PEOPLE_TAB } from '../people';
import { OutbreaksTab, StartOutbreakDialog } from '../outbreaks';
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
import { SetOut } from './SetOut';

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

const OUTBREAKS = {
  id: 'outbreaks',
  label: 'Outbreaks',
  icon: Biohazard,
  words: 'plague epidemic',
  content: <OutbreaksTab />,
};
const START_OUTBREAK = {
  id: 'startOutbreak',
  label: 'Start an outbreak…',
  icon: Biohazard,
  words: 'plague epidemic disease',
};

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
  const hasOutbreaks = useCampaign(({ outbreaks }) => outbreaks.length > 0);
  const starting = useRequest(START_OUTBREAK.id);
  const { tab = hasMap ? 'map' : 'diagram' } = useFocus();
  const tabs = [
    ...(hasMap ? [MAP, DIAGRAM] : [DIAGRAM, MAP]),
    ...LISTS.filter(({ id }) => id !== 'hexes' || hasHexes || id === tab),
    ...(hasOutbreaks || tab === OUTBREAKS.id ? [OUTBREAKS] : []),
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
        <>
          <Button icon={IMPORT.icon} onPress={() => bring({})}>
            {IMPORT.label}
          </Button>
          <SetOut />
        </>
      }
    >
      <ScreenTabs label="World" tabs={tabs} first={tab} />
      {(brought ?? request.isOpen) && <ImportWorld brought={brought ?? {}} onClose={close} />}
      {starting.isOpen && <StartOutbreakDialog onClose={starting.onClose} />}
    </Screen>
  );
}

export const worldScreen: ScreenSpec = {
  label: 'World',
  icon: Map,
  key: '0',
  isWide: true,
  View: WorldScreen,
  tabs: [MAP, DIAGRAM, ...LISTS, OUTBREAKS],
  dialogs: [IMPORT, START_OUTBREAK],
};
