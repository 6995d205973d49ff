import { byId, removeWhere } from '../../core';
import {
  type Campaign,
  type Character,
  type ExhaustionCause,
  HARMS,
  LETHAL_EXHAUSTION,
  type Level,
  type LevelEffect,
  type Rules,
} from '../../model';
import { somethingHappens, type Play } from '../engine';
import { chartCourse } from './course';
import { askAboutDeath } from './death';

export function causeName(campaign: Campaign, { cause, diseaseId }: Level): string {
  return (
    byId(campaign.library.diseases, diseaseId)?.name ?? (cause === 'ordinary' ? 'exhaustion' : HARMS[cause])
  );
}

export function levelOf(cause: ExhaustionCause, diseaseId: string | null = null): Level {
  return { cause, diseaseId };
}

function reportLevels(play: Play, character: Character, verb: 'rises' | 'falls'): void {
  play.journal?.consequence({
    type: 'exhaustion',
    levels: character.exhaustion.length,
    rises: verb === 'rises',
  });
  chartCourse(play, character);
}

/** The ailment that brought most of the levels, or in a tie the `last`. One missed meal is not what kills in a heatwave. */
function chiefCause(character: Character, last: Level): Level {
  const weight = ({ cause, diseaseId }: Level): number =>
    cause === 'ordinary' && last.cause !== cause ? 0 : levelsOf(character, cause, diseaseId).length;
  return character.exhaustion.reduce((chief, level) => (weight(level) > weight(chief) ? level : chief), last);
}

export function addExhaustion(play: Play, character: Character, level: Level, levels = 1): void {
  for (let added = 0; added < levels && character.exhaustion.length < LETHAL_EXHAUSTION; added++) {
    character.exhaustion.push({ cause: level.cause, diseaseId: level.diseaseId });
  }
  reportLevels(play, character, 'rises');
  somethingHappens(play);
  if (character.exhaustion.length === LETHAL_EXHAUSTION)
    askAboutDeath(play, character, { cause: causeName(play.campaign, chiefCause(character, level)) });
}

/** Removes the newest level that matches, if there is one. */
export function removeExhaustion(play: Play, character: Character, matches: (level: Level) => boolean): void {
  const index = character.exhaustion.findLastIndex(matches);
  if (index < 0) return;
  character.exhaustion.splice(index, 1);
  reportLevels(play, character, 'falls');
}

export function clearExhaustion(play: Play, character: Character, cause: ExhaustionCause): void {
  if (removeWhere(character.exhaustion, (level) => level.cause === cause) > 0)
    reportLevels(play, character, 'falls');
}

export function levelsOf(
  character: Character,
  cause: ExhaustionCause,
  diseaseId: string | null = null,
): Level[] {
  return character.exhaustion.filter((level) => level.cause === cause && level.diseaseId === diseaseId);
}

export function hasLevelOf(character: Character, cause: ExhaustionCause): boolean {
  if (character.exhaustion.length === 0) return false;
  for (const level of character.exhaustion) if (level.cause === cause) return true;
  return false;
}

/** Whether so many levels bring this effect under the house rule. */
export function exhaustionBrings(
  rules: Rules,
  levels: number,
  effect: Exclude<keyof LevelEffect, 'note'>,
): boolean {
  return (
    rules.exhaustionHasEffects && rules.levelEffects.some((level, index) => index < levels && level[effect])
  );
}
