import type { Campaign, Character } from '../../model';
import { isIll } from '../ailments';
import { isTraveller } from '../party';

/** A halt cures no hunger, thirst or heat, nor cold without a fire: waiting for those would never end. */
function gainsByRest({ rules, protocols }: Campaign, character: Character): boolean {
  if (rules.hazards.disease && isIll(character)) return true;
  return character.exhaustion.some(
    ({ cause }) => cause === 'ordinary' || !rules.hazards[cause] || (cause === 'cold' && protocols.lightFire),
  );
}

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
