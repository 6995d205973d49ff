import { Map, MapPin, Spline, Trees, Waypoints } from 'lucide-react';
import type { ReactNode } from 'react';
import { Screen, useFocus } from '../ui';
import { type ScreenSpec, type ScreenTab, ScreenTabs } from '../widgets';
import { CountriesTab } from './CountriesTab';
import { DiagramTab } from './diagram/DiagramTab';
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

function WorldScreen(): ReactNode {
  const { tab = 'diagram' } = useFocus();
  return (
    <Screen title="World" fill={tab === 'diagram'}>
      <ScreenTabs label="World" tabs={TABS} />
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
};
