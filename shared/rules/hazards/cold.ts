import { HOUR, MINUTE } from '../../core';
import type { Campaign, Character, Rules } from '../../model';
import { addExhaustion, levelOf, regainEndurance } from '../ailments';
import { holdClock, type Play } from '../engine';
import type { Surroundings } from '../surroundings';

export const WARMTH_REGAINED = 2;

/** In freezing water, or still in the wet clothes. Gear and fire are no help. */
export function isFreezing(rules: Rules, character: Character): boolean {
  return character.cold.wetness !== 'dry' && character.death === null && rules.hazards.cold;
}

export function anyoneFreezing(campaign: Campaign): boolean {
  return campaign.party.some((character) => isFreezing(campaign.rules, character));
}

export function isInCold(rules: Rules, character: Character, around: Surroundings): boolean {
  if (isFreezing(rules, character)) return true;
  return around.temperature === 'cold' && !character.coldGear && !character.staysBehind;
}

function isWarming(character: Character, around: Surroundings): boolean {
  return character.enduranceLost.cold > 0 && (around.byHeatSource || character.staysBehind);
}

function saveInterval(rules: Rules, character: Character): number {
  return isFreezing(rules, character) ? MINUTE : rules.cold.minutes * MINUTE;
}

/** Seconds until the next save, against the cold or to warm up, if the surroundings hold. */
export function coldDueIn(rules: Rules, character: Character, around: Surroundings): number {
  if (isInCold(rules, character, around)) return saveInterval(rules, character) - character.cold.exposed;
  return isWarming(character, around) ? HOUR - character.cold.warmed : Infinity;
}

export function passTimeForCold(
  play: Play,
  character: Character,
  around: Surroundings,
  seconds: number,
): void {
  const { rules, dueRolls } = play.campaign;
  const { cold, id: who } = character;
  const exposed = isInCold(rules, character, around);
  cold.exposed = exposed ? cold.exposed + seconds : 0;
  cold.warmed = !exposed && isWarming(character, around) ? cold.warmed + seconds : 0;
  if (!exposed) cold.chilled = false;
  if (cold.exposed >= saveInterval(rules, character)) {
    const freezing = isFreezing(rules, character);
    cold.exposed = 0;
    dueRolls.push({ kind: 'save', against: freezing ? 'freezing' : 'cold', who, failed: null });
    // A minute at a time: left running, the clock would kill them before the GM could speak.
    if (freezing && !play.montage) holdClock(play);
  } else if (cold.warmed >= HOUR) {
    cold.warmed = 0;
    dueRolls.push({ kind: 'save', against: 'warming', who, failed: null });
  }
}

export function failAgainstCold(play: Play, character: Character): void {
  if (character.cold.chilled) {
    play.campaign.dueRolls.unshift({ kind: 'loss', who: character.id, cause: 'cold' });
    return;
  }
  character.cold.chilled = true;
  addExhaustion(play, character, levelOf('cold'));
}

export function warmUp(play: Play, character: Character): void {
  regainEndurance(play, character, 'cold', WARMTH_REGAINED);
}

const WETNESS_NEWS = {
  immersed: 'is in freezing water',
  wet: 'is out of the water, in wet clothes',
  dry: 'is in dry clothes',
} as const;

export function setWetness(play: Play, character: Character, wetness: Character['cold']['wetness']): void {
  const { cold, id: who } = character;
  const was = cold.wetness;
  if (was === wetness) return;
  cold.wetness = wetness;
  if (!play.montage) holdClock(play);
  play.journal?.add('ailment', `${character.name} ${WETNESS_NEWS[wetness]}`, { about: [character] });
  // Climbing out leaves the count of minutes running.
  if (was === 'immersed' && wetness === 'wet') return;
  cold.exposed = 0;
  if (wetness === 'immersed')
    play.campaign.dueRolls.push({ kind: 'save', against: 'freezing', who, failed: null });
}
