import type { Character } from '../../model';

export function currentEndurance({ sheet, enduranceLost: lost }: Character): number {
  return Math.max(0, sheet.scores.endurance - lost.hunger - lost.thirst - lost.cold);
}

export function scoreModifier(score: number): number {
  return Math.floor((score - 10) / 2);
}
