import type { Campaign, Character, Level, Rules } from '../../model';
import { removeExhaustion } from '../ailments';
import type { Play } from '../engine';
import { changeHealth } from '../party';
import type { Surroundings } from './hazard';
import { AILMENTS, HAZARDS, SWITCHED_HAZARDS } from './list';

/** Whether something keeps a long rest from removing this level. */
export function isHeld(rules: Rules, character: Character, { cause }: Level, around: Surroundings): boolean {
  return cause !== 'ordinary' && rules.hazards[cause] && HAZARDS[cause].holds(rules, character, around);
}

export function isRestSpoiled(rules: Rules, character: Character): boolean {
  return SWITCHED_HAZARDS.some((hazard) => hazard.spoilsRest?.(rules, character));
}

/** Whether a halt would do the character any good. */
export function gainsByRest(campaign: Campaign, character: Character): boolean {
  const { hazards } = campaign.rules;
  return (
    character.exhaustion.some(({ cause }) => cause === 'ordinary' || !hazards[cause]) ||
    AILMENTS.some((hazard) => hazards[hazard.id] && hazard.restHelps(campaign, character))
  );
}

function liftLevel(play: Play, character: Character, around: Surroundings): void {
  const isFree = (level: Level): boolean => !isHeld(play.campaign.rules, character, level, around);
  if (!character.exhaustion.some(isFree)) return;
  play.journal?.add('rested', { who: character });
  removeExhaustion(play, character, isFree);
}

function recover(play: Play, character: Character, around: Surroundings): void {
  const { rules } = play.campaign;
  const heals = rules.healthPerLongRest > 0 && character.health < character.maxHealth;
  const isExhausted = character.exhaustion.length > 0;
  if (!(heals || isExhausted) || isRestSpoiled(rules, character)) return;
  if (heals)
    changeHealth(play, character, { kind: 'healing', amount: rules.healthPerLongRest, source: 'rest' });
  if (isExhausted) liftLevel(play, character, around);
}

/** `around` is how the party spent the night. */
export function finishLongRest(play: Play, around: Surroundings): void {
  const { party } = play.campaign;
  for (const character of party) if (character.death === null) recover(play, character, around);
  for (const hazard of SWITCHED_HAZARDS) hazard.afterLongRest?.(play);
  for (const character of party) character.travelled = false;
}
