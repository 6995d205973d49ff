import {
  Biohazard,
  Droplet,
  Moon,
  Mountain,
  MountainSnow,
  Route,
  Snowflake,
  Sprout,
  Sun,
  ThermometerSun,
  Trees,
  Utensils,
  Waves,
  Wheat,
  type LucideIcon,
} from 'lucide-react';
import { recordOf } from '#shared/core';
import { EXHAUSTION_CAUSES, type ExhaustionCause, type Outcome, type Terrain } from '#shared/model';
import { HAZARDS } from '#shared/rules/hazards';
import { OUTCOME_NAMES } from '#shared/wording';
import type { Tone } from '../ui';

export interface Look {
  label: string;
  icon: LucideIcon;
  colour: string;
}

const CAUSE_ICONS: Partial<Record<ExhaustionCause, LucideIcon>> = {
  disease: Biohazard,
  hunger: Utensils,
  thirst: Droplet,
  heat: ThermometerSun,
  cold: Snowflake,
};

/** How each cause of exhaustion is named and drawn. One with no icon or colour of its own looks like ordinary exhaustion. */
export const CAUSE_LOOKS = recordOf(EXHAUSTION_CAUSES, (cause): Look => ({
  label: cause === 'ordinary' ? 'Ordinary' : HAZARDS[cause].name,
  icon: CAUSE_ICONS[cause] ?? Moon,
  colour: `var(--cause-${cause}, var(--cause-ordinary))`,
}));

/** How each terrain is named and drawn, on every screen. */
export const TERRAIN_LOOKS: Record<Terrain, Look> = {
  road: { label: 'Road', icon: Route, colour: 'var(--terrain-road)' },
  open: { label: 'Open country', icon: Wheat, colour: 'var(--terrain-open)' },
  forest: { label: 'Forest', icon: Trees, colour: 'var(--terrain-forest)' },
  hills: { label: 'Hills', icon: Mountain, colour: 'var(--terrain-hills)' },
  desert: { label: 'Desert', icon: Sun, colour: 'var(--terrain-desert)' },
  mountains: { label: 'Mountains', icon: MountainSnow, colour: 'var(--terrain-mountains)' },
  swamp: { label: 'Swamp', icon: Sprout, colour: 'var(--terrain-swamp)' },
  water: { label: 'Water', icon: Waves, colour: 'var(--terrain-water)' },
};

/** How each outcome is named and drawn. Spread one into an OddsBar's share. */
export const OUTCOME_LOOKS: Record<Outcome, { label: string; tone: Tone; hatched?: boolean }> = {
  criticalFailure: { label: OUTCOME_NAMES.criticalFailure, tone: 'bad', hatched: true },
  failure: { label: OUTCOME_NAMES.failure, tone: 'bad' },
  success: { label: OUTCOME_NAMES.success, tone: 'good' },
  critical: { label: OUTCOME_NAMES.critical, tone: 'good', hatched: true },
  epic: { label: OUTCOME_NAMES.epic, tone: 'accent' },
  failed: { label: OUTCOME_NAMES.failed, tone: 'bad' },
  half: { label: OUTCOME_NAMES.half, tone: 'warn' },
  full: { label: OUTCOME_NAMES.full, tone: 'good' },
  rolled: { label: OUTCOME_NAMES.rolled, tone: 'neutral' },
};

export const UNIT_OPTIONS = [
  { value: 'miles', label: 'Miles' },
  { value: 'kilometres', label: 'Kilometres' },
] as const;
