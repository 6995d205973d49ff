import type { Rules, RuleSection, RulesetId } from '../../model';
import { RULESETS } from '../../rules/rulesets';
import { GAMES } from '../games/games';
import { ailmentRules } from './ailments';
import { perceptionRules, travelRules } from './world';

const EVERY_ROLL: RuleSection = {
  title: 'Every roll',
  lines: [
    ['printed', 'Reaching the DC is enough. The natural roll is whichever die is kept.'],
    ['printed', 'Two sources of advantage are no better than one, and any disadvantage cancels them all.'],
    ['printed', 'The GM can change any value or result. The journal records it.'],
    ['default', 'Initiative is d20 + Agility, or Wits. An attack must reach the target’s Defence.'],
    [
      'default',
      'At 0 health someone is down until healed; death from wounds is the GM’s ruling. A passed save against damage takes none.',
    ],
  ],
};

/** The rules in brief, with a campaign's own figures in them. The Rules screen and the manual both show this. */
export function rulebook(rulesets: readonly RulesetId[], rules: Rules): RuleSection[] {
  return [
    ...rulesets.map((id) => ({ title: RULESETS[id].name, lines: GAMES[id].lines })),
    EVERY_ROLL,
    travelRules(rules),
    ...ailmentRules(rules),
    ...perceptionRules(rules),
  ];
}
