import type { Character, LossCause } from '../../model';

export function totalEnduranceLost({ enduranceLost }: Character): number {
  let total = 0;
  for (const cause in enduranceLost) total += enduranceLost[cause as LossCause];
  return total;
}

export function currentEndurance(character: Character): number {
  return Math.max(0, character.sheet.scores.endurance - totalEnduranceLost(character));
}

export function scoreModifier(score: number): number {
  return Math.floor((score - 10) / 2);
}
