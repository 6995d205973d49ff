import type { Character, Illness } from '../../model';

export function hasShown(illness: Illness): boolean {
  return illness.onsetAt === null;
}

export function isIll(character: Character): boolean {
  return character.death === null && character.illnesses.some(hasShown);
}
