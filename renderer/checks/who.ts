import type { Being, Campaign } from '#shared/model';
import { livingBeings, travellers } from '#shared/rules/party';

/** Stand for a whole side in a choice of who rolls, so that it follows arrivals and departures. */
export const WHOLE_PARTY = '*party';
export const ALL_FOES = '*foes';

function standingFoes({ scene }: Campaign): Being[] {
  return scene.foes.filter(({ health }) => health > 0);
}

export function beingsChosen(campaign: Campaign, who: readonly string[]): Being[] {
  const sides = new Set<Being>([
    ...(who.includes(WHOLE_PARTY) ? travellers(campaign) : []),
    ...(who.includes(ALL_FOES) ? standingFoes(campaign) : []),
  ]);
  return livingBeings(campaign).filter((being) => sides.has(being) || who.includes(being.id));
}

/** A side replaces any choice before it, and a name replaces a side, so that either takes one press. */
export function afterPress(before: readonly string[], after: readonly string[]): string[] {
  const isSide = (id: string): boolean => id === WHOLE_PARTY || id === ALL_FOES;
  const side = after.find((id) => isSide(id) && !before.includes(id));
  return side ? [side] : after.filter((id) => !isSide(id));
}
