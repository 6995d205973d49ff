import { ask } from '../engine/prompts';
import type { Turn } from '../engine/turn';
import { type Campaign, type Character, LETHAL_EXHAUSTION } from '../model';
import { currentEndurance } from '../party/scores';
import { markTrail } from '../travel/trail';

export function die(turn: Turn, character: Character, cause: string): void {
  character.death = { at: turn.campaign.clock, cause };
  turn.journal?.add('death', `${character.name} dies of ${cause}`, { about: [character] });
  markTrail(turn, 'death', character.name);
}

export function awaitsRuling({ prompts }: Campaign, who: string): boolean {
  return prompts.some((prompt) => prompt.kind === 'death' && prompt.who === who);
}

/** Stops the clock for the GM's ruling. Until that is given, nobody has died and the players hear nothing. */
export function askAboutDeath(turn: Turn, { id }: Character, cause: string): void {
  if (!awaitsRuling(turn.campaign, id)) ask(turn, { kind: 'death', who: id, cause }, 'first');
}

/** At six levels of exhaustion, or at Endurance 0. */
export function isAtDeathsDoor(character: Character): boolean {
  return (
    character.death === null &&
    (character.exhaustion.length >= LETHAL_EXHAUSTION || currentEndurance(character) === 0)
  );
}
