import { recordOf } from '../../core';
import {
  type Campaign,
  type Character,
  HAZARD_FIGURES,
  HAZARD_IDS,
  type HazardId,
  type Rules,
} from '../../model';
import { COLD } from './cold';
import { HUNGER, THIRST } from './deprivation';
import { DISEASE } from './disease';
import type { Badge, Figure, Hazard } from './hazard';
import { HEAT } from './heat';
import { POISON } from './poison';

export const HAZARDS = {
  disease: DISEASE,
  hunger: HUNGER,
  thirst: THIRST,
  heat: HEAT,
  cold: COLD,
  poison: POISON,
} satisfies { [Id in HazardId]: Hazard<Id> } & { poison: unknown };

/** Those with a switch, which is all but poison. */
export const SWITCHED_HAZARDS = HAZARD_IDS.map((id) => ({ id, ...hazardOf(id) }));

export function hazardOf(
  id: HazardId,
): Omit<Hazard<HazardId, never>, 'figures'> & { figures: Record<string, Figure> } {
  return HAZARDS[id];
}

export const TIMERS = SWITCHED_HAZARDS.flatMap(({ timer }) => timer ?? []);

/** Every hazard switched on, at its usual figures. */
export function usualHazardRules(): Pick<Rules, 'hazards' | keyof typeof HAZARD_FIGURES> {
  const figures = SWITCHED_HAZARDS.filter(({ id }) => id in HAZARD_FIGURES).map(({ id, figures }) => [
    id,
    recordOf(Object.keys(figures), (key) => figures[key]?.usual),
  ]);
  return { hazards: recordOf(HAZARD_IDS, () => true), ...Object.fromEntries(figures) };
}

export function badgesOf(campaign: Campaign, character: Character): (Badge & { cause: HazardId })[] {
  return SWITCHED_HAZARDS.flatMap((hazard) =>
    hazard.badges(campaign, character).flatMap((badge) => (badge ? { ...badge, cause: hazard.id } : [])),
  );
}
