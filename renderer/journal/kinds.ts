import {
  Bell,
  Bookmark,
  CloudSun,
  Dices,
  Feather,
  Footprints,
  Gavel,
  HeartPulse,
  Package,
  PawPrint,
  Shield,
  Skull,
  Swords,
  Target,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react';
import type { EntryKind } from '#shared/model';
import type { Tone } from '../ui';

/** How each kind of entry is named and drawn. One with a tone stands out, unless it is routine. */
export const KIND_LOOKS: Record<EntryKind, { label: string; icon: LucideIcon; tone?: Tone }> = {
  travel: { label: 'Travel', icon: Footprints },
  weather: { label: 'Weather', icon: CloudSun },
  supplies: { label: 'Supplies', icon: Package },
  encounter: { label: 'Encounters', icon: PawPrint, tone: 'accent' },
  fight: { label: 'Fights', icon: Swords },
  check: { label: 'Checks', icon: Target },
  save: { label: 'Saves', icon: Shield },
  ailment: { label: 'Ailments', icon: HeartPulse, tone: 'warn' },
  death: { label: 'Deaths', icon: Skull, tone: 'bad' },
  trap: { label: 'Traps', icon: TriangleAlert, tone: 'accent' },
  dice: { label: 'Dice', icon: Dices },
  session: { label: 'Sessions', icon: Bookmark, tone: 'info' },
  reminder: { label: 'Reminders', icon: Bell, tone: 'info' },
  note: { label: 'Notes', icon: Feather, tone: 'info' },
  ruling: { label: 'Your changes', icon: Gavel },
};
