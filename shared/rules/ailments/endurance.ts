import { knownDice } from '../../core/dice';
import { type Character, LOSS_DICE, type LossCause } from '../../model';
import { somethingHappens, type Play, rollAmount } from '../engine';
import { currentEndurance } from '../rulesets';
import { chartCourse } from './course';
import { askAboutDeath } from './death';
import { causeName, levelOf } from './exhaustion';

function reportEndurance(play: Play, character: Character): void {
  play.journal?.consequence({
    type: 'endurance',
    left: currentEndurance(character),
    of: character.sheet.scores.endurance,
  });
  chartCourse(play, character);
}

export function rollEnduranceLoss(play: Play, character: Character, cause: LossCause, typed?: number): void {
  const roll = rollAmount(play, LOSS_DICE[cause], typed);
  play.journal?.add('enduranceLoss', { who: character, cause, roll });
  loseEndurance(play, character, cause, roll.total);
}

export function loseEndurance(play: Play, character: Character, cause: LossCause, points: number): void {
  character.enduranceLost[cause] += Math.min(points, currentEndurance(character));
  reportEndurance(play, character);
  somethingHappens(play);
  if (currentEndurance(character) === 0)
    askAboutDeath(play, character, { cause: causeName(play.campaign, levelOf(cause)), lostTo: cause });
}

export function regainEndurance(play: Play, character: Character, cause: LossCause, points: number): void {
  if (character.enduranceLost[cause] === 0) return;
  character.enduranceLost[cause] = Math.max(0, character.enduranceLost[cause] - points);
  reportEndurance(play, character);
}

export function worstLoss(cause: LossCause): number {
  return knownDice(LOSS_DICE[cause]).max;
}

export function lossCouldKill(character: Character, cause: LossCause): boolean {
  return currentEndurance(character) <= worstLoss(cause);
}
