import { type HazardId, isHazardId, type Rules, type RuleSection } from '../../model';
import { HAZARDS } from '../../rules/hazards';

function switchLine(rules: Rules, id: HazardId): RuleSection['lines'][number] {
  return ['switch', `${HAZARDS[id].name} is ${rules.hazards[id] ? 'on' : 'off'}.`];
}

export function ailmentRules(rules: Rules): RuleSection[] {
  return [
    {
      title: 'Exhaustion and Endurance',
      lines: [
        ['printed', 'The sixth level of exhaustion is death.'],
        [
          'default',
          'Levels from every cause add up, and each remembers where it came from. So does lost Endurance, which returns only by its own cause’s rule.',
        ],
        ['default', 'A long rest lifts one level that its cause does not hold.'],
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
    ...Object.entries(HAZARDS).map(([id, hazard]): RuleSection => ({
      title: hazard.name,
      lines: [...hazard.text(rules), ...(isHazardId(id) ? [switchLine(rules, id)] : [])],
    })),
    {
      title: 'Conditions',
      lines: [
        [
          'printed',
          'The blinded fail checks that need sight, attack at a disadvantage, and are attacked with advantage. The deafened fail checks that need hearing.',
        ],
        [
          'printed',
          'The charmed count the charmer as an ally, who has advantage on social checks against them. Any attack from the charmer’s side breaks it.',
        ],
        [
          'default',
          'The party is one side and the scene’s creatures the other. A charmer who is not in the scene is on the creatures’ side. A miss breaks the charm too.',
        ],
        [
          'default',
          'A round is six seconds. Saves are not ability checks. The GM can define poisons and conditions, and give any a duration.',
        ],
        [
          'default',
          'In a fight, a duration or a delay in rounds counts from the turn in which it began, so each round of it is one of its victim’s turns.',
        ],
      ],
    },
  ];
}
