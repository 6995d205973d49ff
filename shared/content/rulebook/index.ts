import type { Rules, RuleSection, RulesetId } from '../../model';
import { RULESETS } from '../../rules/rulesets';
import { GAMES } from '../games/games';
import { ailmentRules } from './ailments';
import { CONDITION_RULES } from './conditions';
import { FIGHT_RULES, SETTLED_FIGHT_RULES } from './fights';
import { GROUP_RULES } from './groups';
import { insideRules } from './inside';
import { MAP_RULES } from './map';
import { OUTBREAK_RULES } from './outbreaks';
import { senseRules } from './senses';
import { GAIN_RULES, THING_RULES } from './things';
import { TRAP_RULES } from './traps';
import { travelRules } from './travel';

const EVERY_ROLL: RuleSection = {
  title: 'Every roll',
  lines: [
    ['printed', 'Reaching the DC is enough.'],
    ['default', 'The natural roll is whichever die is kept.'],
    ['default', 'Two sources of advantage are no better than one, and one disadvantage cancels them all.'],
    ['default', 'The GM can change any value or result. The journal records it.'],
    [
      'default',
      'Initiative is d20 + Agility, or d20 + Wits under Willpower d20. An attack must reach the target’s Defence.',
    ],
    [
      'default',
      'At 0 health someone is down until healed; death from wounds is the GM’s ruling, unless the dice settle the fight. Whoever passes a save against damage takes none of it.',
    ],
  ],
};

const PLOTS: RuleSection = {
  title: 'Plots',
  lines: [
    [
      'default',
      'A plot’s stage takes effect at its hour wherever the party is, in a montage and a forecast too. Hastening or delaying a stage moves the later ones with it.',
    ],
  ],
};

function borrowed({ title, lines }: RuleSection): RuleSection {
  return { title, lines: lines.map(([source, text]) => [source === 'printed' ? 'borrowed' : source, text]) };
}

/** The rules in brief, with a campaign's own figures in them. The Rules screen and the manual both show this. */
export function rulebook(rulesets: readonly RulesetId[], rules: Rules): RuleSection[] {
  const journeyRules = [
    travelRules(rules),
    MAP_RULES,
    insideRules(rules),
    THING_RULES,
    GROUP_RULES,
    PLOTS,
    ...ailmentRules(rules),
    OUTBREAK_RULES,
    CONDITION_RULES,
    senseRules(rules),
    FIGHT_RULES,
    SETTLED_FIGHT_RULES,
    TRAP_RULES,
    GAIN_RULES,
  ];
  return [
    ...rulesets.map((id) => ({ title: RULESETS[id].name, lines: GAMES[id].lines })),
    EVERY_ROLL,
    ...(rulesets.every((id) => GAMES[id].borrowsJourneyRules) ? journeyRules.map(borrowed) : journeyRules),
  ];
}
