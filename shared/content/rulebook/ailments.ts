import { type Rules, type RuleSection, shareIn } from '../../model';
import { HAZARDS, isSwitchedOn, SWITCHED_HAZARDS } from '../../rules/hazards';

function healingLine({ healing: { amount, doubledInBed } }: Rules): string {
  if (amount === '') return 'A long rest restores no health.';
  const gain = shareIn(amount) ? `${amount} of full health, rounded up` : `${amount} health`;
  return `A long rest restores ${gain}, ${doubledInBed ? 'and twice that with bed rest, ' : ''}but none after a day without food or water.`;
}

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
          'A long rest lifts one level, but not one whose cause is still at work: hunger, thirst, or heat or cold that the victim is still out in.',
        ],
        [
          'default',
          'At six levels or Endurance 0 the clock stops for the GM’s ruling, and the players hear nothing until then. A montage or forecast takes it as death. The dead do not eat, roll or carry. Outside a montage, a roll that could kill always waits for the GM, and an overruled death leaves five levels or 1 Endurance.',
        ],
        [
          'default',
          'The bed-rest protocol halts the party only for someone whom rest can help: not for hunger, thirst or heat alone, nor for cold without shelter. A transport does not stop.',
        ],
        [
          'switch',
          `Levels 1 to 5 ${rules.exhaustionHasEffects ? 'have the effects that the GM has set' : 'have no effect'}.`,
        ],
      ],
    },
    {
      title: 'Rest and wounds',
      lines: [
        ['default', healingLine(rules)],
        [
          'default',
          'Bed rest means no marching, riding or fighting since the last dawn, so a sheltered passenger has it.',
        ],
        [
          'default',
          'Marching or fighting for over an hour of the night spoils the long rest. If dawn comes during a fight, the night’s healing waits until the fight ends.',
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
