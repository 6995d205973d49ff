import type { Campaign, Character } from '../../model';
import { coldDueIn, isFreezing } from '../../rules/hazards';
import { surroundingsOf } from '../../rules/surroundings';

/** Who is in freezing water or its wet clothes, and the seconds until the first of them saves again. */
export function freezingNow(campaign: Campaign): { who: Character[]; nextSaveIn: number } | null {
  const who = campaign.party.filter((character) => isFreezing(campaign.rules, character));
  if (who.length === 0) return null;
  const around = surroundingsOf(campaign);
  const dueIn = Math.min(...who.map((character) => coldDueIn(campaign, character, around)));
  return { who, nextSaveIn: Math.max(1, dueIn) };
}
