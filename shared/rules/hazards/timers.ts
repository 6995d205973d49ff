import type { Character, Rules } from '../../model';
import type { Play } from '../engine';
import type { Surroundings } from '../surroundings';
import { coldDueIn, passTimeForCold } from './cold';
import { onsetDueAt, onsetsFallDue } from './disease';
import { heatDueIn, passTimeForHeat } from './heat';

/** False only when time passing would change nothing about a character's ailments, as on most steps of most days. */
export function ailmentsAreRunning(character: Character, around: Surroundings): boolean {
  const { heat, cold } = character;
  return (
    around.temperature !== 'mild' ||
    character.exhaustion.length + character.illnesses.length + character.enduranceLost.cold > 0 ||
    heat.strain + heat.rested + cold.exposed + cold.warmed > 0 ||
    cold.chilled ||
    cold.wetness !== 'dry'
  );
}

/** When a character's ailments next need the clock to stop, if the surroundings hold. */
export function ailmentsDueAt(
  rules: Rules,
  character: Character,
  around: Surroundings,
  clock: number,
): number {
  const dueIn = Math.min(heatDueIn(rules, character, around), coldDueIn(rules, character, around));
  return Math.min(clock + dueIn, rules.hazards.disease ? onsetDueAt(character) : Infinity);
}

/** The clock has just moved by `seconds`, which the character spent in these surroundings. */
export function passTimeForAilments(
  play: Play,
  character: Character,
  around: Surroundings,
  seconds: number,
): void {
  passTimeForHeat(play, character, around, seconds);
  passTimeForCold(play, character, around, seconds);
  if (play.campaign.rules.hazards.disease) onsetsFallDue(play, character);
}
