import { FileUp, Map, MapPin, Spline, Trees, Waypoints } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Brought, useCatch } from '../intake';
import { Button, Screen, useFocus, useRequest } from '../ui';
import { type ScreenSpec, type ScreenTab, ScreenTabs } from '../widgets';
import { CountriesTab } from './CountriesTab';
import { DiagramTab } from './diagram/DiagramTab';
import { ImportList } from './ImportList';
import { PlacesTab, WaysTab } from './ListTabs';

const TABS: ScreenTab[] = [
  { id: 'diagram', label: 'Diagram', icon: Waypoints, words: 'map', content: <DiagramTab /> },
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
  {
    id: 'countries',
    label: 'Countries',
    icon: Trees,
    words: 'terrain',
    content: <CountriesTab />,
    records: { kind: 'Country', of: ({ library }) => library.countries },
  },
];

const IMPORT = { id: 'import', label: 'Import a list…', icon: FileUp, words: 'paste places ways distances' };

function WorldScreen(): ReactNode {
  const { tab = 'diagram' } = useFocus();
  const [brought, setBrought] = useState<Brought>();
  const request = useRequest(IMPORT.id);
  useCatch(setBrought);

  function close(): void {
    setBrought(undefined);
    request.onClose();
  }

  return (
    <Screen
      title="World"
      fill={tab === 'diagram'}
      actions={
        <Button icon={IMPORT.icon} onPress={() => setBrought({})}>
          {IMPORT.label}
        </Button>
      }
    >
      <ScreenTabs label="World" tabs={TABS} />
      {(brought ?? request.isOpen) && <ImportList brought={brought ?? {}} onClose={close} />}
    </Screen>
  );
}

export const worldScreen: ScreenSpec = {
  label: 'World',
  icon: Map,
  key: '0',
  isWide: true,
  View: WorldScreen,
  tabs: TABS,
  dialogs: [IMPORT],
};
