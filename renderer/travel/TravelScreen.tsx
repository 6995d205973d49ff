import { CalendarDays, CloudSun, Compass, Package, Route, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Campaign } from '#shared/model';
import { formatDistance, totalMiles } from '#shared/world';
import { useWarmPool } from '../pool';
import { Later, useCampaign } from '../store';
import { Screen } from '../ui';
import { type ScreenSpec, type ScreenTab, ScreenTabs } from '../widgets';
import { CalendarTab } from './calendar/CalendarTab';
import { DIALOGS } from './dialogs';
import { JourneyTab } from './journey/JourneyTab';
import { ProtocolsTab } from './ProtocolsTab';
import { RouteTab } from './route/RouteTab';
import { SuppliesTab } from './supplies/SuppliesTab';
import { WeatherTab } from './WeatherTab';

const TABS: ScreenTab[] = [
  {
    id: 'journey',
    label: 'Journey',
    icon: Compass,
    content: (
      <Later>
        <JourneyTab />
      </Later>
    ),
  },
  { id: 'route', label: 'Route', icon: Route, content: <RouteTab /> },
  {
    id: 'supplies',
    label: 'Supplies',
    icon: Package,
    words: 'gear things animals hireling wages purse',
    content: <SuppliesTab />,
  },
  { id: 'protocols', label: 'Protocols', icon: ScrollText, content: <ProtocolsTab /> },
  {
    id: 'calendar',
    label: 'Calendar',
    icon: CalendarDays,
    words: 'reminder plot deadline moon festival month date',
    content: <CalendarTab />,
  },
  { id: 'weather', label: 'Weather', icon: CloudSun, content: <WeatherTab /> },
];

function itineraryOf(campaign: Campaign): string | undefined {
  const { rules } = campaign;
  const end = campaign.legs.at(-1)?.to;
  return (
    end && `${campaign.origin.to.name} to ${end.name}, ${formatDistance(totalMiles(campaign), rules.units)}`
  );
}

function TravelScreen(): ReactNode {
  useWarmPool();
  return (
    <Screen
      title="Travel"
      subtitle={useCampaign(itineraryOf)}
      tight={useCampaign(({ world }) => world.map !== null)}
    >
      <ScreenTabs label="Travel" tabs={TABS} />
    </Screen>
  );
}

export const travelScreen: ScreenSpec = {
  label: 'Travel',
  icon: Compass,
  View: TravelScreen,
  tabs: TABS,
  dialogs: DIALOGS,
};
