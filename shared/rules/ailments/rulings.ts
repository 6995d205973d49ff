import { type Character, LETHAL_EXHAUSTION, LOSS_CAUSES } from '../../model';
import type { Play } from '../engine';
import { unmarkDeath } from '../party';
import { currentEndurance } from '../rulesets';
import { regainEndurance } from './endurance';
import { removeExhaustion } from './exhaustion';

/** The GM overrules a death: the character is left one step short of whatever killed them. */
export function spare(play: Play, character: Character, lostTo = character.death?.lostTo): void {
  if (character.death) unmarkDeath(play, character);
  character.death = null;
  play.journal?.add('spared', { who: character });
  if (character.exhaustion.length >= LETHAL_EXHAUSTION) removeExhaustion(play, character, () => true);
  for (const cause of LOSS_CAUSES.toSorted((a, b) => Number(b === lostTo) - Number(a === lostTo))) {
    while (currentEndurance(character) === 0 && character.enduranceLost[cause] > 0) {
      regainEndurance(play, character, cause, 1);
    }
  }
}
