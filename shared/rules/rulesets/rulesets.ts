import type { Campaign, RulesetId } from '../../model';
import { proficiency } from './proficiency';
import type { Features, Ruleset } from './ruleset';
import { willpower } from './willpower';

export const RULESETS: Readonly<Record<RulesetId, Ruleset>> = { proficiency, willpower };

export function rulesetOf(campaign: Pick<Campaign, 'ruleset'>): Ruleset {
  return RULESETS[campaign.ruleset];
}

export function featuresOf(campaign: Pick<Campaign, 'ruleset'>): Readonly<Features> {
  return rulesetOf(campaign).features;
}
