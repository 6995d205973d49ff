import { type Campaign, isWater, type Terrain, type Transport } from '../../model';
import { currentPlace, groundOf, transportAboard } from '../../world';
import { carries } from '../gear';
import { figureIn, TOO_WILD_FOR_FIRE } from '../hazards';

/** Whether a way's nights are spent on board. A river has banks to camp on, and a caravan camps beside its wagons. */
export function hasNoCamps(terrain: Terrain, transport: Transport | null): boolean {
  return transport?.byNight === true || (isWater(terrain) && terrain !== 'river');
}

export function campsAboard(campaign: Campaign): boolean {
  return hasNoCamps(groundOf(campaign).terrain, transportAboard(campaign)) && !currentPlace(campaign);
}

export function canPitchTents(campaign: Campaign): boolean {
  return carries(campaign, 'tents') && !campsAboard(campaign);
}

/** There is nothing to gather here, and no roof to be under. */
export function fireNeedsFuel(campaign: Campaign): boolean {
  return groundOf(campaign).barren && !currentPlace(campaign) && !transportAboard(campaign)?.shelters;
}

/** Why a camp here would have no fire, if it would not. */
export function barToFire(campaign: Campaign): 'protocol' | 'aboard' | 'weather' | 'fuel' | null {
  const { protocols, weather, rules } = campaign;
  if (!protocols.lightFire) return 'protocol';
  if (campsAboard(campaign)) return 'aboard';
  if (!campaign.inside && weather.pace < 100 && weather.pace <= figureIn(rules, TOO_WILD_FOR_FIRE))
    return 'weather';
  return fireNeedsFuel(campaign) && !carries(campaign, 'fuel') ? 'fuel' : null;
}
