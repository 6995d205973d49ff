import { type Campaign, type Character, LETHAL_EXHAUSTION } from '../../model';
import { ask, type Play } from '../engine';
import { markTrail } from '../party';
import { currentEndurance } from '../rulesets';

export function die(play: Play, character: Character, cause: string): void {
  character.death = { at: play.campaign.clock, cause };
  play.journal?.add('death', { who: character, cause });
  markTrail(play, 'death', character.name);
}

export function awaitsRuling({ prompts }: Campaign, who: string): boolean {
  return prompts.some((prompt) => prompt.kind === 'death' && prompt.who === who);
}

/** Stops the clock for the GM's ruling. Until that is given, nobody has died and the players hear nothing. */
export function askAboutDeath(play: Play, { id }: Character, cause: string): void {
  if (!awaitsRuling(play.campaign, id)) ask(play, { kind: 'death', who: id, cause }, 'first');
}

/** At six levels of exhaustion, or at Endurance 0. */
export function isAtDeathsDoor(character: Character): boolean {
  return (
    character.death === null &&
    (character.exhaustion.length >= LETHAL_EXHAUSTION || currentEndurance(character) === 0)
  );
}
