import {
  CalendarDays,
  Clapperboard,
  Clock,
  CloudSun,
  Compass,
  Diff,
  Package,
  Route,
  ScrollText,
  ShoppingBasket,
  Sprout,
  Tent,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Campaign } from '#shared/model';
import { formatDistance, totalMiles } from '#shared/world';
import { useCampaign } from '../store';
import { dropRequest, Screen } from '../ui';
import { GainsAndLosses, type ScreenSpec, type ScreenTab, ScreenTabs } from '../widgets';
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

const TABS: ScreenTab[] = [
  { id: 'journey', label: 'Journey', icon: Compass, content: <JourneyTab /> },
  { id: 'route', label: 'Route', icon: Route, content: <RouteTab /> },
  { id: 'supplies', label: 'Supplies', icon: Package, content: <SuppliesTab /> },
  { id: 'protocols', label: 'Protocols', icon: ScrollText, content: <ProtocolsTab /> },
  { id: 'calendar', label: 'Calendar', icon: CalendarDays, content: <CalendarTab /> },
  { id: 'weather', label: 'Weather', icon: CloudSun, content: <WeatherTab /> },
];

function itineraryOf({ journey, rules }: Campaign): string | undefined {
  const end = journey.legs.at(-1)?.to;
  return end && `${journey.origin.name} to ${end.name}, ${formatDistance(totalMiles(journey), rules.units)}`;
}

function TravelScreen(): ReactNode {
  return (
    <Screen title="Travel" subtitle={useCampaign(itineraryOf)}>
      <ScreenTabs label="Travel" tabs={TABS} />
    </Screen>
  );
}

export const travelScreen: ScreenSpec = {
  label: 'Travel',
  icon: Compass,
  View: TravelScreen,
  tabs: TABS,
  dialogs: [
    { id: 'passTime', label: 'Pass time…', icon: Clock, key: 'P', content: <PassTime /> },
    { id: 'montage', label: 'Montage…', icon: Clapperboard, key: 'M', content: <Montage /> },
    { id: 'restDays', label: 'Rest or stay for days…', icon: Tent, words: 'camp inn', content: <RestDays /> },
    {
      id: 'forage',
      label: 'Forage…',
      icon: Sprout,
      words: 'hunt food',
      content: <Forage onClose={dropRequest} />,
    },
    {
      id: 'resupply',
      label: 'Resupply…',
      icon: ShoppingBasket,
      words: 'buy shop rations market',
      content: <Resupply onClose={dropRequest} />,
    },
    {
      id: 'gains',
      label: 'Gains and losses…',
      icon: Diff,
      words: 'loot coins purse pay',
      content: <GainsAndLosses onClose={dropRequest} />,
    },
  ],
};
