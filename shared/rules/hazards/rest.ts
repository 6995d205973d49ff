import type { Character, Level, Rules } from '../../model';
import { removeExhaustion } from '../ailments';
import type { Play } from '../engine';
import { changeHealth } from '../party';
import type { Surroundings } from '../surroundings';
import { isFreezing, isInCold } from './cold';
import { callForDiseaseSaves } from './disease';
import { isInHeat } from './heat';

/** Whether something keeps a long rest from removing this level. */
export function isHeld(rules: Rules, character: Character, { cause }: Level, around: Surroundings): boolean {
  if (cause === 'ordinary' || !rules.hazards[cause]) return false;
  switch (cause) {
    case 'disease':
      return true;
    case 'hunger':
      return character.daysWithout.food > 0;
    case 'thirst':
      return character.daysWithout.water > 0;
    case 'heat':
      return isInHeat(character, around);
    case 'cold':
      return isInCold(rules, character, around);
  }
}

function recover(play: Play, character: Character, around: Surroundings): void {
  const { rules } = play.campaign;
  if (isFreezing(rules, character)) return;
  if (rules.healthPerLongRest > 0 && character.health < character.maxHealth) {
    changeHealth(play, character, {
      kind: 'healing',
      amount: String(rules.healthPerLongRest),
      source: 'rest',
    });
  }
  if (character.exhaustion.length === 0) return;
  const isFree = (level: Level): boolean => !isHeld(rules, character, level, around);
  if (!character.exhaustion.some(isFree)) return;
  play.journal?.add('ailment', `${character.name} wakes rested`, { about: [character] });
  removeExhaustion(play, character, isFree);
}

/** `around` is how the party spent the night. */
export function finishLongRest(play: Play, around: Surroundings): void {
  const { party } = play.campaign;
  for (const character of party) if (character.death === null) recover(play, character, around);
  callForDiseaseSaves(play);
  for (const character of party) character.travelled = false;
}
