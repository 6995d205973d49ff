import {
  ArrowLeftRight,
  CalendarPlus,
  Coffee,
  Dices,
  DoorOpen,
  Download,
  FastForward,
  Footprints,
  Keyboard,
  LibraryBig,
  type LucideIcon,
  MonitorUp,
  NotebookPen,
  Play,
  Redo2,
  ScanSearch,
  Search,
  SunMoon,
  Tent,
  Undo2,
  Upload,
} from 'lucide-react';
import { mustFind } from '#shared/core';
import type { MenuCommand } from '#shared/host';
import type { Campaign } from '#shared/model';
import type { Command } from '#shared/play';
import { barToGoingInside } from '#shared/rules/inside';
import { campaignsOf } from '#shared/world';
import { switchToNext } from '../groups';
import { writeNote } from '../journal';
import {
  closeCampaign,
  currentHistory,
  exportCampaign,
  host,
  importCampaign,
  isCampaignOpen,
  redo,
  undo,
} from '../store';
import { commitTyping, goTo, toast, toggleTheme } from '../ui';
import { act } from '../widgets';
import { toggleOverlay } from './overlay';
import { SCREEN_IDS, SCREENS } from './screens';

/** What the native menu, the keys, the list of keys, the palette and the frame's buttons are all built from. */
export interface Action extends MenuCommand {
  icon: LucideIcon;
  run: () => unknown;
  needsNoCampaign?: true;
  /** Whether the palette lists it now. */
  isOffered?: (campaign: Campaign) => boolean;
}

function stepBack(): void {
  const { undoLabel } = currentHistory();
  undo();
  toast(undoLabel ? `Undone: ${undoLabel}` : 'There is nothing to undo.', { topic: 'history' });
}

function stepForward(): void {
  const { redoLabel } = currentHistory();
  redo();
  toast(redoLabel ? `Redone: ${redoLabel}` : 'There is nothing to redo.', { topic: 'history' });
}

async function openPlayerWindow(): Promise<void> {
  const answer = await host.openPlayerWindow({});
  if ('failure' in answer) toast(answer.failure, { tone: 'bad' });
}

function plays(command: Command, label: string, icon: LucideIcon, key?: string): Action {
  return { id: command.type, menu: 'Play', label, icon, key, run: () => act(command) };
}

const NUMBERED = SCREEN_IDS.filter((id) => !SCREENS[id].key);

export const ACTIONS: readonly Action[] = [
  plays({ type: 'travelDay' }, 'Travel a day', Footprints, 'T'),
  plays({ type: 'travelUntilEvent' }, 'Until something happens', FastForward, 'U'),
  plays({ type: 'resume' }, 'Continue', Play, 'C'),
  plays({ type: 'longRest' }, 'Long rest', Tent, 'R'),
  plays({ type: 'interlude' }, 'Interlude', Coffee, 'I'),
  {
    ...plays({ type: 'searchArea' }, 'Search the area', ScanSearch),
    isOffered: ({ world }) => world.map !== null,
  },
  {
    ...plays({ type: 'goInside' }, 'Go inside and explore', DoorOpen),
    isOffered: (campaign) => barToGoingInside(campaign) === null,
  },
  { ...plays({ type: 'comeOut' }, 'Come out', DoorOpen), isOffered: ({ inside }) => inside !== null },
  ...SCREEN_IDS.flatMap((screen) =>
    (SCREENS[screen].dialogs ?? []).flatMap(({ id, label, icon, key }) =>
      key ? { id, menu: 'Play' as const, label, icon, key, run: () => goTo(screen, { what: id }) } : [],
    ),
  ),
  {
    id: 'rollDice',
    menu: 'Play',
    label: 'Roll dice…',
    icon: Dices,
    key: 'D',
    run: () => goTo('checks', { tab: 'dice', what: 'dice' }),
  },
  { id: 'writeNote', menu: 'Play', label: 'Write a note…', icon: NotebookPen, key: 'N', run: writeNote },
  plays({ type: 'startSession' }, 'Start game session', CalendarPlus),

  ...SCREEN_IDS.map((id): Action => ({
    id,
    menu: 'Go',
    label: SCREENS[id].label,
    icon: SCREENS[id].icon,
    key: SCREENS[id].key ?? String(NUMBERED.indexOf(id) + 1),
    run: () => goTo(id),
  })),

  { id: 'allCampaigns', menu: 'File', label: 'All campaigns', icon: LibraryBig, run: closeCampaign },
  {
    id: 'import',
    menu: 'File',
    label: 'Import a campaign…',
    icon: Upload,
    key: 'CmdOrCtrl+O',
    run: importCampaign,
    needsNoCampaign: true,
  },
  {
    id: 'export',
    menu: 'File',
    label: 'Export this campaign…',
    icon: Download,
    key: 'CmdOrCtrl+E',
    run: exportCampaign,
  },
  { id: 'undo', menu: 'Edit', label: 'Undo', icon: Undo2, key: 'CmdOrCtrl+Z', run: stepBack },
  { id: 'redo', menu: 'Edit', label: 'Redo', icon: Redo2, key: 'CmdOrCtrl+Shift+Z', run: stepForward },
  {
    id: 'palette',
    menu: 'View',
    label: 'Command palette',
    icon: Search,
    key: 'CmdOrCtrl+K',
    run: () => toggleOverlay('palette'),
    needsNoCampaign: true,
  },
  {
    id: 'nextGroup',
    menu: 'View',
    label: 'Next group',
    icon: ArrowLeftRight,
    key: 'Z',
    run: switchToNext,
    isOffered: (campaign) => campaignsOf(campaign).length > 1,
  },
  {
    id: 'playerWindow',
    menu: 'View',
    label: 'Open the player window',
    icon: MonitorUp,
    run: openPlayerWindow,
  },
  {
    id: 'theme',
    menu: 'View',
    label: 'Switch theme: dark or light',
    icon: SunMoon,
    run: toggleTheme,
    needsNoCampaign: true,
  },
  {
    id: 'keys',
    menu: 'Help',
    label: 'Keyboard shortcuts',
    icon: Keyboard,
    key: '?',
    run: () => toggleOverlay('keys'),
    needsNoCampaign: true,
  },
];

export function isAvailable({ needsNoCampaign }: Action): boolean {
  return needsNoCampaign ?? isCampaignOpen();
}

export function runAction(id: string): void {
  const action = mustFind(ACTIONS, id, 'action');
  if (!isAvailable(action)) return toast('Open a campaign first.');
  commitTyping();
  action.run();
}
