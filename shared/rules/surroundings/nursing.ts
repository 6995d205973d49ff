import type { Campaign, Character } from '../../model';
import { gainsByRest } from '../hazards';
import { isTraveller } from '../party';

/** The traveller for whom the bed-rest protocol halts the party, if any. */
export function patientToNurse(campaign: Campaign): Character | undefined {
  const { bedRestAt } = campaign.protocols;
  if (bedRestAt === null) return undefined;
  for (const character of campaign.party) {
    if (
      character.exhaustion.length >= bedRestAt &&
      isTraveller(character) &&
      gainsByRest(campaign, character)
    )
      return character;
  }
  return undefined;
}
