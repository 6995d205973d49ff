import type { Campaign, Modifier, TrapDesign } from '../../model';
import { rulesetOf } from '../rulesets';

export function outsideCraft(campaign: Campaign): Modifier[] {
  return rulesetOf(campaign).outsideCraft.map((modifier) => ({ ...modifier }));
}

export const OUTSIDE_MAKER = 'Someone else';

export function blankTrapDesign(campaign: Campaign): TrapDesign {
  const kind = campaign.rules.trapKinds[0] ?? 'Trap';
  return {
    name: kind,
    kind,
    magical: false,
    maker: OUTSIDE_MAKER,
    craft: outsideCraft(campaign),
    raisedBy: 0,
    damage: '',
    poisonId: null,
    notes: '',
  };
}
