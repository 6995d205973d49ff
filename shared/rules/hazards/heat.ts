import { MINUTE } from '../../core';
import type { Character, Rules } from '../../model';
import { hasLevelOf, removeExhaustion } from '../ailments';
import type { Play } from '../engine';
import type { Surroundings } from '../surroundings';

export function isInHeat(character: Character, around: Surroundings): boolean {
  return around.temperature === 'heat' && !character.heatGear && !character.staysBehind;
}

// Marching and resting fill one measure at two rates. It is the product of both intervals, so it stays whole.
function fullStrain({ heat }: Rules): number {
  return heat.travelMinutes * heat.restMinutes * MINUTE;
}

function strainPerSecond({ heat }: Rules, around: Surroundings): number {
  if (!around.daylight) return 0;
  return around.moving ? heat.restMinutes : heat.travelMinutes;
}

/** Any rest out of the heat is an interlude for someone with heatstroke. */
function isCoolingOff(character: Character, around: Surroundings): boolean {
  return (!around.moving || character.staysBehind) && hasLevelOf(character, 'heat');
}

/** Seconds until the next save or the end of an interlude, if the surroundings hold. */
export function heatDueIn(rules: Rules, character: Character, around: Surroundings): number {
  if (isInHeat(character, around)) {
    const rate = strainPerSecond(rules, around);
    return rate === 0 ? Infinity : Math.ceil((fullStrain(rules) - character.heat.strain) / rate);
  }
  return isCoolingOff(character, around)
    ? rules.heat.interludeMinutes * MINUTE - character.heat.rested
    : Infinity;
}

export function passTimeForHeat(
  play: Play,
  character: Character,
  around: Surroundings,
  seconds: number,
): void {
  const { rules, dueRolls } = play.campaign;
  const { heat } = character;
  const exposed = isInHeat(character, around);
  heat.strain = exposed ? heat.strain + seconds * strainPerSecond(rules, around) : 0;
  heat.rested = !exposed && isCoolingOff(character, around) ? heat.rested + seconds : 0;
  if (exposed && around.daylight && heat.strain >= fullStrain(rules)) {
    heat.strain = 0;
    dueRolls.push({ kind: 'save', against: 'heat', who: character.id, failed: null });
  } else if (heat.rested >= rules.heat.interludeMinutes * MINUTE) {
    heat.rested = 0;
    play.journal?.add('cooling', { who: character });
    removeExhaustion(play, character, ({ cause }) => cause === 'heat');
  }
}
