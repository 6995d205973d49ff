import {
  Clapperboard,
  Clock,
  Diff,
  FileUp,
  Sprout,
  Tent,
  Navigation,
  Signpost,
  MapPinPlus,
  Plus,
} from 'lucide-react';
import { mustFind } from '#shared/core';
import { currentPlace } from '#shared/world';
import { SPLIT_DIALOG } from '../groups';
import { MARKET_DIALOG } from '../market';
import { dropRequest, goTo, type MenuItem } from '../ui';
import { GainsAndLosses, type ScreenDialog } from '../widgets';
import { ImportCalendar } from './calendar/ImportCalendar';
import { Montage } from './journey/Montage';
import { PassTime } from './journey/PassTime';
import { RestDays } from './journey/RestDays';
import { GoTo } from './route/GoTo';
import { AddLeg, Detour } from './route/NewLeg';
import { StopHere } from './route/StopHere';
import { Forage } from './supplies/Forage';

export const DIALOGS: ScreenDialog[] = [
  {
    id: 'goTo',
    label: 'Go to…',
    icon: Navigation,
    key: 'G',
    words: 'route home change course',
    content: <GoTo />,
  },
  { id: 'detour', label: 'Detour…', icon: Signpost, words: 'side trip', content: <Detour /> },
  {
    id: 'stopHere',
    label: 'Stop here and name it…',
    icon: MapPinPlus,
    words: 'new place',
    content: <StopHere />,
    isOffered: (campaign) => !currentPlace(campaign),
  },
  SPLIT_DIALOG,
  { id: 'addLeg', label: 'Add a leg…', icon: Plus, words: 'somewhere new route', content: <AddLeg /> },
  { id: 'passTime', label: 'Pass time…', icon: Clock, key: 'P', content: <PassTime /> },
  { id: 'montage', label: 'Montage…', icon: Clapperboard, key: 'M', content: <Montage /> },
  { id: 'restDays', label: 'Rest or stay for days…', icon: Tent, words: 'camp inn', content: <RestDays /> },
  { id: 'forage', label: 'Forage…', icon: Sprout, words: 'hunt food', content: <Forage /> },
  MARKET_DIALOG,
  {
    id: 'gains',
    label: 'Gains and losses…',
    icon: Diff,
    words: 'loot coins purse pay',
    content: <GainsAndLosses onClose={dropRequest} />,
  },
  {
    id: 'importCalendar',
    label: 'Import a calendar…',
    icon: FileUp,
    words: 'Simple Calendar Fantasy-Calendar Foundry moons',
    content: <ImportCalendar onClose={dropRequest} />,
  },
];

/** The menu item that opens one of them. */
export function opening(what: string): MenuItem {
  const { label, icon, key } = mustFind(DIALOGS, what, 'dialog');
  return { label, icon, keyHint: key, onAction: () => goTo('travel', { what }) };
}
