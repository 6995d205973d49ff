import {
  Biohazard,
  BookOpenText,
  CircleAlert,
  Crosshair,
  Dices,
  Diff,
  Eye,
  FileSpreadsheet,
  FlaskConical,
  Footprints,
  HeartPulse,
  List,
  type LucideIcon,
  NotebookPen,
  PawPrint,
  Printer,
  ShoppingBasket,
  Shuffle,
  SlidersHorizontal,
  Sparkles,
  Sprout,
  Swords,
  Table2,
  Tent,
  ToggleRight,
  Zap,
} from 'lucide-react';
import { TRAVEL_TABS } from '../travel';
import type { Focus, ScreenId } from '../ui';

/** Somewhere within a screen that the palette leads to. */
export interface Destination {
  label: string;
  icon: LucideIcon;
  screen: ScreenId;
  focus: Focus;
  words?: string;
}

type Line = [id: string, label: string, icon: LucideIcon, words?: string];

function on(screen: ScreenId, key: keyof Focus, lines: Line[]): Destination[] {
  return lines.map(([id, label, icon, words]) => ({ label, icon, words, screen, focus: { [key]: id } }));
}

export const ACT_DESTINATIONS = [
  ...on('travel', 'what', [
    ['restDays', 'Rest or stay for days…', Tent, 'camp inn'],
    ['forage', 'Forage…', Sprout, 'hunt food'],
    ['resupply', 'Resupply…', ShoppingBasket, 'buy shop rations market'],
    ['gains', 'Gains and losses…', Diff, 'loot coins purse pay'],
  ]),
  ...on('journal', 'what', [['recap', 'Recap…', BookOpenText, 'summary story print']]),
  ...on('party', 'what', [
    ['print', 'Print sheets…', Printer],
    ['quickStart', 'Add ready-made characters…', Sparkles, 'quick start'],
    ['import', 'Import a party…', FileSpreadsheet, 'characters spreadsheet'],
  ]),
];

export const TAB_DESTINATIONS = [
  ...on(
    'travel',
    'tab',
    TRAVEL_TABS.map(({ id, label, icon }) => [id, label, icon]),
  ),
  ...on('encounters', 'tab', [
    ['tracker', 'Fight tracker', Swords, 'start combat battle initiative turn order attack ambush'],
    ['tables', 'Tables', Table2, 'import random'],
    ['creatures', 'Creatures', PawPrint, 'import monsters bestiary foes'],
  ]),
  ...on('checks', 'tab', [
    ['check', 'Check or save', Dices, 'skill test roll perception teamwork'],
    ['task', 'Cross training', Shuffle],
    ['attack', 'Attack', Crosshair, 'hit weapon'],
    ['senses', 'Light and senses', Eye, 'darkness alertness watch'],
    ['sneaking', 'Sneaking', Footprints, 'stealth hide ambush'],
    ['traps', 'Traps', Zap, 'disarm spot'],
  ]),
  ...on('ailments', 'tab', [
    ['patients', 'Patients', HeartPulse, 'exhaustion medicine sick'],
    ['diseases', 'Diseases', Biohazard],
    ['poisons', 'Poisons', FlaskConical],
    ['conditions', 'Conditions', CircleAlert],
  ]),
  ...on('journal', 'tab', [['notes', 'Notes on characters and places', NotebookPen]]),
  ...on('rules', 'tab', [
    ['switches', 'House rules', ToggleRight, 'settings options switches'],
    ['figures', 'Defaults', SlidersHorizontal, 'settings prices hours'],
    ['lists', 'Lists', List, 'skills toolsets dc guide'],
  ]),
];
