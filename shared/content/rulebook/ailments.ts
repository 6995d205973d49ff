import type { Rules, RuleSection } from '../../model';
import { HAZARDS, isSwitchedOn, SWITCHED_HAZARDS } from '../../rules/hazards';

export function ailmentRules(rules: Rules): RuleSection[] {
  return [
    {
      title: 'Exhaustion and Endurance',
      lines: [
        [
          'printed',
          'Six levels of exhaustion kill a disease’s victim, and no rest lifts the levels of a disease that still runs.',
        ],
        [
          'default',
          'Six levels from any causes kill. They add up, and each remembers where it came from. So does lost Endurance, which returns only by its own cause’s rule.',
        ],
        [
          'default',
          'A long rest lifts one level that nothing holds. Hunger and thirst hold theirs, as do heat and cold while the exposure lasts.',
        ],
        [
          'default',
          'At six levels or Endurance 0 the clock stops for the GM’s ruling, and the players hear nothing until then. A montage or forecast takes it as death. The dead do not eat, roll or carry. Outside a montage, a roll that could kill always waits for the GM, and an overruled death leaves five levels or 1 Endurance.',
        ],
        [
          'default',
          'The bed-rest protocol halts the party only for someone whom rest can help: not for hunger, thirst or heat alone, nor for cold without a fire. A transport does not stop.',
        ],
        ['default', `A long rest restores ${rules.healthPerLongRest || 'no'} health.`],
        [
          'switch',
          `Levels 1 to 5 ${rules.exhaustionHasEffects ? 'have the effects that the GM has set' : 'have no effect'}.`,
        ],
      ],
    },
    ...SWITCHED_HAZARDS.map(({ id, name, text }): RuleSection => ({
      title: name,
      lines: [...text(rules), ['switch', `${name} is ${isSwitchedOn(rules, id) ? 'on' : 'off'}.`]],
    })),
    { title: HAZARDS.poison.name, lines: HAZARDS.poison.text(rules) },
  ];
}
