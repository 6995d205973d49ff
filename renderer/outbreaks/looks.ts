import {
  Biohazard,
  EyeOff,
  Footprints,
  type LucideIcon,
  ShieldCheck,
  TrendingDown,
  TrendingUp,
} from 'lucide-react';
import { type Outbreak, OUTBREAK_STAGES } from '#shared/model';
import type { Tone } from '../ui';

export const STAGE_LOOKS: Record<Outbreak['stage'], { label: string; icon: LucideIcon; tone: Tone }> = {
  coming: { label: 'On its way', icon: Footprints, tone: 'neutral' },
  brewing: { label: 'Brewing', icon: EyeOff, tone: 'info' },
  spreading: { label: 'Spreading', icon: TrendingUp, tone: 'warn' },
  raging: { label: 'Raging', icon: Biohazard, tone: 'bad' },
  waning: { label: 'Waning', icon: TrendingDown, tone: 'warn' },
  over: { label: 'Over', icon: ShieldCheck, tone: 'good' },
};

export const STAGE_OPTIONS = OUTBREAK_STAGES.map((value) => ({ value, label: STAGE_LOOKS[value].label }));
