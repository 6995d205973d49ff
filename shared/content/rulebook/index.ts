import type { Rules, RuleSection, RulesetId } from '../../model';
import { RULESETS } from '../../rules/rulesets';
import { GAMES } from '../games/games';
import { ailmentRules } from './ailments';
import { MAP_RULES } from './map';
import { sceneRules } from './scene';
import { GROUP_RULES } from './groups';
import { insideRules } from './inside';
import { OUTBREAK_RULES } from './outbreaks';
import { THING_RULES } from './things';
import { travelRules } from './world';

const EVERY_ROLL: RuleSection = {
  title: 'Every roll',
  lines: [
    ['printed', 'Reaching the DC is enough.'],
    ['default', 'The natural roll is whichever die is kept.'],
    ['default', 'Two sources of advantage are no better than one, and one disadvantage cancels them all.'],
    ['default', 'The GM can change any value or result. The journal records it.'],
    ['default', 'Initiative is d20 + Agility, or Wits. An attack must reach the target’s Defence.'],
    [
      'default',
      'At 0 health someone is down until healed; death from wounds is the GM’s ruling, unless the dice settle the fight. A passed save against damage takes none.',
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
    ...sceneRules(rules),
  ];
  return [
    ...rulesets.map((id) => ({ title: RULESETS[id].name, lines: GAMES[id].lines })),
    EVERY_ROLL,
    ...(rulesets.every((id) => GAMES[id].borrowsJourneyRules) ? journeyRules.map(borrowed) : journeyRules),
  ];
}
