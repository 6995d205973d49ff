import { counted, formatSpan } from '../../core';
import type { Rules, RuleSection } from '../../model';
import { burnSeconds, TURN, turnsToCheck } from '../../rules/inside';

export function insideRules(rules: Rules): RuleSection {
  return {
    title: 'Inside a place',
    lines: [
      [
        'default',
        `Time passes in turns of ${formatSpan(TURN)}, and a fight is part of the turn in which it falls. The place’s own table is checked every ${counted(turnsToCheck(rules), 'turn')}, and the country’s not at all. The checks go on while the group rests, unless the place shelters it.`,
      ],
      [
        'default',
        `It is dark by day and night, except where people live. A torch gives bright light for ${formatSpan(burnSeconds(rules, 'torch'))}, and a lantern for ${formatSpan(burnSeconds(rules, 'oil'))} on a flask of oil. A group lights its lantern first, if it has both one and oil. A light that is put out keeps what is left of it. A resting group puts its torch or lantern out, and has the dim light of its fire.`,
      ],
      [
        'default',
        'The weather, heat and cold stay outside, unless the GM makes the scene hot or cold. Nobody forages inside. Exploring is neither sleep nor bed rest.',
      ],
    ],
  };
}
