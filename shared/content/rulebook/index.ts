import type { Rules, RuleSection, RulesetId } from '../../model';
import { ailmentRules } from './ailments';
import { EVERY_ROLL, GAMES } from './games';
import { perceptionRules, travelRules } from './world';

/** The rules in brief, with a campaign's own figures in them. The Rules screen and the manual both show this. */
export function rulebook(rulesets: readonly RulesetId[], rules: Rules): RuleSection[] {
  return [
    ...rulesets.map((id) => GAMES[id]),
    EVERY_ROLL,
    travelRules(rules),
    ...ailmentRules(rules),
    ...perceptionRules(rules),
  ];
}
