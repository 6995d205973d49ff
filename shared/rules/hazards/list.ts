import { type Campaign, type Character, HAZARD_IDS, type HazardId, type Rules } from '../../model';
import { COLD } from './cold';
import { HUNGER, THIRST } from './deprivation';
import { DISEASE } from './disease';
import { FORCED_MARCH } from './forced-march';
import { GETTING_LOST } from './getting-lost';
import type { Ailment, Badge, Hazard } from './hazard';
import { HEAT } from './heat';
import { POISON } from './poison';

/** The compiler asks for an `Ailment` for each cause that the model stores. */
const SWITCHED = {
  disease: DISEASE,
  hunger: HUNGER,
  thirst: THIRST,
  heat: HEAT,
  cold: COLD,
  forcedMarch: FORCED_MARCH,
  gettingLost: GETTING_LOST,
} satisfies Record<HazardId, Ailment> & Record<string, Hazard>;

export const HAZARDS = { ...SWITCHED, poison: POISON };

export const SWITCHED_HAZARDS = Object.entries<Hazard>(SWITCHED).map(([id, hazard]) => ({ id, ...hazard }));
export const AILMENTS = HAZARD_IDS.map((id) => ({ id, ...SWITCHED[id] }));
export const TIMERS = Object.values(HAZARDS).flatMap(({ timer }) => timer ?? []);
export const AFTER_LONG_REST = Object.values(HAZARDS).flatMap(({ afterLongRest }) => afterLongRest ?? []);
export const SPOILS_REST = SWITCHED_HAZARDS.flatMap(({ spoilsRest }) => spoilsRest ?? []);
export const HAZARD_FIGURES = SWITCHED_HAZARDS.flatMap(({ figures }) => figures ?? []);

export function isSwitchedOn(rules: Rules, id: string): boolean {
  return rules.hazards[id] !== false;
}

/** Every switch set the same way. */
export function allHazards(isOn: boolean): Rules['hazards'] {
  return Object.fromEntries(SWITCHED_HAZARDS.map(({ id }) => [id, isOn])) as Rules['hazards'];
}

export function badgesOf(campaign: Campaign, character: Character): (Badge & { cause: HazardId })[] {
  return AILMENTS.flatMap((hazard) =>
    hazard.badges(campaign, character).flatMap((badge) => (badge ? { ...badge, cause: hazard.id } : [])),
  );
}
