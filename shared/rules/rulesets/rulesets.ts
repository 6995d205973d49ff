import type { Campaign, RulesetId, Subject } from '../../model';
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

export function subjectName(campaign: Campaign, subject: Subject): string {
  return rulesetOf(campaign).subjectName(campaign.rules, subject);
}
