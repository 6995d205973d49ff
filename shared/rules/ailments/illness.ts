import type { Character, Illness } from '../../model';

export function hasShown(illness: Illness): boolean {
  return illness.onsetAt === null;
}

export function isIll(character: Character): boolean {
  return character.death === null && character.illnesses.some(hasShown);
}

/** They are waiting out a disease that they caught on purpose. */
export function isWaitingForCure({ illnesses }: Character): boolean {
  for (const illness of illnesses) if (illness.isNursed) return true;
  return false;
}
