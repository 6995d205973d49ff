import { formatSpan, MINUTE } from '../../core';
import type { Rules } from '../../model';
import type { RuleSection } from './lines';

const onOrOff = (isOn: boolean): string => (isOn ? 'on' : 'off');
const minutes = (count: number): string => formatSpan(count * MINUTE);

export function ailmentRules({ hazards, heat, cold, repeats, ...rules }: Rules): RuleSection[] {
  return [
    {
      title: 'Exhaustion and Endurance',
      lines: [
        ['printed', 'The sixth level of exhaustion is death.'],
        [
          'default',
          'Levels from every cause add up, and each remembers where it came from. So does lost Endurance, which returns only by its own cause’s rule.',
        ],
        [
          'default',
          'A long rest lifts one level that is not held. A disease, hunger and thirst hold theirs while they last; heat and cold while the exposure does.',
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
    {
      title: 'Disease',
      lines: [
        [
          'printed',
          'It comes by exposure, from an encounter, or by choice. Some diseases allow a Fortitude save to resist.',
        ],
        [
          'printed',
          'The patient saves after each long rest. Failing adds a level that rest cannot lift; passing takes one away. The second success is a cure.',
        ],
        [
          'printed',
          'Full bed rest gives advantage, and medicine a bonus. A survivor is immune, or has advantage if it can be caught again.',
        ],
        [
          'default',
          'A success lifts only that disease’s levels, and counts when there are none. Resisting is not one of the two. What is left at the cure is ordinary exhaustion.',
        ],
        [
          'default',
          'Bed rest means not having travelled since the last long rest. Each disease has its own save, and each save takes its own dose.',
        ],
        [
          'default',
          'An incubating disease is secret, calls for no saves and infects nobody. Once a contagious one shows, companions save each morning.',
        ],
        [
          'switch',
          `Disease is ${onOrOff(hazards.disease)}. The two successes count ${rules.successesInARow ? 'in a row' : 'in total'}.`,
        ],
      ],
    },
    {
      title: 'Hunger and thirst',
      lines: [
        [
          'printed',
          'Two days unfed bring a level, and each week costs 1d6 Endurance. A day of food lifts the level, and each one restores a point.',
        ],
        [
          'printed',
          'A day without water brings two levels, and each day costs 1d4 Endurance. A day of water lifts the levels, and each one restores two points.',
        ],
        [
          'default',
          'The count is kept at the evening meal. One supplied day resets it and is the first day of recovery. When the GM sets the count, the exhaustion follows it at once.',
        ],
        [
          'switch',
          `Hunger is ${onOrOff(hazards.hunger)}, and its level comes ${repeats.food ? 'every two days' : 'once'}. Thirst is ${onOrOff(hazards.thirst)}, and its levels come ${repeats.water ? 'every day' : 'once'}.`,
        ],
      ],
    },
    {
      title: 'Heat and cold',
      lines: [
        [
          'printed',
          'In high heat the unprotected make Fortitude saves, and every failure is a level. Each interlude out of the heat lifts one.',
        ],
        [
          'default',
          `Heat is DC ${heat.dc}, every ${minutes(heat.travelMinutes)} of daylight on the march and every ${minutes(heat.restMinutes)} at rest. An interlude is ${minutes(heat.interludeMinutes)}.`,
        ],
        [
          'default',
          'A hot day’s night brings no saves but no relief either: that takes shelter, shade or a change of weather. A scene that the GM makes hot or cold stays so, roof or no roof, until the party rests.',
        ],
        [
          'printed',
          'In extreme cold the first failed save is a level, and each after it 1d4 Endurance. By a heat source and out of the cold, an hourly save restores 2.',
        ],
        [
          'printed',
          'Freezing water calls for a save at once and then each minute, with no recovery, until the clothes are dry.',
        ],
        [
          'default',
          'A save that has fallen due is still owed if the clothes are changed before it is rolled.',
        ],
        [
          'default',
          `Cold is DC ${cold.dc} every ${minutes(cold.minutes)}, and DC ${cold.waterDc} in water. Being warm and dry makes the next failure a first again. Failing to warm up costs nothing, and a camp with a fire is out of the cold.`,
        ],
        [
          'switch',
          `Heat is ${onOrOff(hazards.heat)}. Cold is ${onOrOff(hazards.cold)}. Switching cold off takes everyone out of the water.`,
        ],
      ],
    },
    {
      title: 'Poison and conditions',
      lines: [
        [
          'printed',
          'A poison does its damage at once. Failing the Fortitude save adds more, and an effect after a delay: unless it names another, disadvantage on attacks and ability checks until treated or overcome.',
        ],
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
