import {
  Anchor,
  Beer,
  Biohazard,
  Castle,
  Church,
  Crown,
  Droplet,
  Fish,
  Flag,
  House,
  Landmark,
  MapPin,
  Moon,
  Mountain,
  MountainSnow,
  Route,
  Sailboat,
  Signpost,
  Skull,
  Snowflake,
  Sprout,
  Store,
  Sun,
  Tent,
  ThermometerSun,
  TreePalm,
  Trees,
  Utensils,
  Waves,
  Wheat,
  type LucideIcon,
} from 'lucide-react';
import { recordOf } from '#shared/core';
import {
  EXHAUSTION_CAUSES,
  type ExhaustionCause,
  type Outcome,
  type PlaceKind,
  type Terrain,
} from '#shared/model';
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
  jungle: { label: 'Jungle', icon: TreePalm, colour: 'var(--terrain-jungle)' },
  tundra: { label: 'Tundra', icon: Snowflake, colour: 'var(--terrain-tundra)' },
  water: { label: 'Water', icon: Waves, colour: 'var(--terrain-water)' },
  river: { label: 'River', icon: Fish, colour: 'var(--terrain-river)' },
  sea: { label: 'Sea', icon: Sailboat, colour: 'var(--terrain-sea)' },
};

/** How each kind of place is named and drawn. */
export const PLACE_LOOKS: Record<PlaceKind, Omit<Look, 'colour'>> = {
  place: { label: 'Place', icon: MapPin },
  city: { label: 'City', icon: Crown },
  town: { label: 'Town', icon: Store },
  village: { label: 'Village', icon: House },
  inn: { label: 'Inn', icon: Beer },
  port: { label: 'Port', icon: Anchor },
  castle: { label: 'Castle', icon: Castle },
  temple: { label: 'Temple', icon: Church },
  ruin: { label: 'Ruin', icon: Landmark },
  dungeon: { label: 'Dungeon', icon: Skull },
  camp: { label: 'Camp', icon: Tent },
  crossroads: { label: 'Crossroads', icon: Signpost },
  landmark: { label: 'Landmark', icon: Flag },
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

export function dangerName(checksPerDay: number): string {
  return (
    ['Safe', 'Mostly safe', 'Dangerous'][checksPerDay] ?? (checksPerDay > 5 ? 'Deadly' : 'Very hazardous')
  );
}
