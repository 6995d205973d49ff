import { type Campaign, type Character, type Killer, LETHAL_EXHAUSTION } from '../../model';
import { ask, type Play } from '../engine';
import { markTrail } from '../party';
import { currentEndurance } from '../rulesets';

export function die(play: Play, character: Character, { cause, lostTo }: Killer): void {
  if (play.spare) return play.spare(character, { cause });
  character.death = { at: play.campaign.clock, cause, ...(lostTo && { lostTo }) };
  play.journal?.add('death', { who: character, cause });
  markTrail(play, 'death', character);
}

/** With no GM to rule, a blow kills that takes a character as far below 0 as their full health. `health` is from before it. */
export function dieOfBlow(play: Play, character: Character, health: number, points: number): void {
  if (points - health >= character.maxHealth) die(play, character, { cause: 'wounds' });
}

export function awaitsRuling({ prompts }: Pick<Campaign, 'prompts'>, who: string): boolean {
  return prompts.some((prompt) => prompt.kind === 'death' && prompt.who === who);
}

/** Stops the clock for the GM's ruling. Until that is given, nobody has died and the players hear nothing. */
export function askAboutDeath(play: Play, { id }: Character, killer: Killer): void {
  if (!awaitsRuling(play.campaign, id)) ask(play, { kind: 'death', who: id, ...killer }, 'first');
}

/** At six levels of exhaustion, or at Endurance 0. */
export function isAtDeathsDoor(character: Character): boolean {
  return (
    character.death === null &&
    (character.exhaustion.length >= LETHAL_EXHAUSTION || currentEndurance(character) === 0)
  );
}
