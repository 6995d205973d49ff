import { CalendarDays, CloudSun, Compass, Package, Route, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDistance, totalMiles } from '#shared/world';
import { useCampaign } from '../store';
import { dropRequest, goTo, Screen, Tabs, useFocus } from '../ui';
import { GainsAndLosses } from '../widgets';
import { CalendarTab } from './calendar/CalendarTab';
import { JourneyTab } from './journey/JourneyTab';
import { Montage } from './journey/Montage';
import { PassTime } from './journey/PassTime';
import { RestDays } from './journey/RestDays';
import { ProtocolsTab } from './ProtocolsTab';
import { RouteTab } from './route/RouteTab';
import { Forage } from './supplies/Forage';
import { Resupply } from './supplies/Resupply';
import { SuppliesTab } from './supplies/SuppliesTab';
import { WeatherTab } from './WeatherTab';

export const TRAVEL_TABS = [
  { id: 'journey', label: 'Journey', icon: Compass, content: <JourneyTab /> },
  { id: 'route', label: 'Route', icon: Route, content: <RouteTab /> },
  { id: 'supplies', label: 'Supplies', icon: Package, content: <SuppliesTab /> },
  { id: 'protocols', label: 'Protocols', icon: ScrollText, content: <ProtocolsTab /> },
  { id: 'calendar', label: 'Calendar', icon: CalendarDays, content: <CalendarTab /> },
  { id: 'weather', label: 'Weather', icon: CloudSun, content: <WeatherTab /> },
];

/** It reads the campaign by itself, so that a day's travel does not redraw the tabs. */
function Itinerary(): ReactNode {
  const { journey, rules } = useCampaign();
  const end = journey.legs.at(-1)?.to;
  return end && `${journey.origin.name} to ${end.name}, ${formatDistance(totalMiles(journey), rules.units)}`;
}

export function TravelScreen(): ReactNode {
  const { tab, what } = useFocus();
  return (
    <Screen title="Travel" subtitle={<Itinerary />}>
      <Tabs label="Travel" tabs={TRAVEL_TABS} value={tab} onChange={(id) => goTo('travel', { tab: id })} />
      {what === 'montage' && <Montage />}
      {what === 'passTime' && <PassTime />}
      {what === 'restDays' && <RestDays />}
      {what === 'forage' && <Forage onClose={dropRequest} />}
      {what === 'resupply' && <Resupply onClose={dropRequest} />}
      {what === 'gains' && <GainsAndLosses onClose={dropRequest} />}
    </Screen>
  );
}
