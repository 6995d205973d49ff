import { type Campaign, type CampGear, isWater } from '../../model';
import { currentPlace, groundOf } from '../../world';
import { figureIn, TOO_WILD_FOR_FIRE } from '../hazards';

export function carries({ supplies }: Campaign, use: CampGear): boolean {
  for (const item of supplies.gear) if (item.use === use) return true;
  return false;
}

function isAfloat(campaign: Campaign): boolean {
  return isWater(groundOf(campaign).terrain) && !currentPlace(campaign);
}

export function canPitchTents(campaign: Campaign): boolean {
  return carries(campaign, 'tents') && !isAfloat(campaign);
}

/** Why a camp here would have no fire, if it would not. */
export function barToFire(campaign: Campaign): 'protocol' | 'aboard' | 'weather' | 'fuel' | null {
  const { protocols, journey, weather, rules } = campaign;
  if (!protocols.lightFire) return 'protocol';
  if (journey.going === 'aboard' || isAfloat(campaign)) return 'aboard';
  if (weather.pace < 100 && weather.pace <= figureIn(rules, TOO_WILD_FOR_FIRE)) return 'weather';
  return groundOf(campaign).barren && !currentPlace(campaign) && !carries(campaign, 'fuel') ? 'fuel' : null;
}
