import type { ProficiencySheet } from '../../model';
import type { GameContent } from './game';

type Scores = [might: number, agility: number, endurance: number, intellect: number, spirit: number];
type Training = Pick<ProficiencySheet, 'skills' | 'toolsets' | 'saves'>;

export function proficiencySheet(
  [might, agility, endurance, intellect, spirit]: Scores,
  training: Training,
): ProficiencySheet {
  const scores = { might, agility, endurance, intellect, spirit };
  return { ruleset: 'proficiency', scores, proficiencyBonus: 2, ...training };
}

export const PROFICIENCY_CONTENT: GameContent = {
  lines: [
    [
      'printed',
      'A check is d20 + the statistic’s modifier + the proficiency bonus if trained + named bonuses.',
    ],
    ['printed', 'Anyone may try a skill untrained, unless Intellect governs it.'],
    [
      'printed',
      'Beat the DC by 5 for a critical success, by 10 for an epic one. A natural 1 is always a critical failure.',
    ],
    ['printed', 'Cross training: a task can take several skills at different DCs, or a trained toolset.'],
    [
      'printed',
      'Support from someone with the same skill is +2. Teamwork passes when half the group or more succeeds, as in sneaking up on foes.',
    ],
    [
      'printed',
      'Fortitude uses Endurance, Reflex uses Agility, and Will uses Spirit. A proficient save adds the whole bonus; any other adds half, rounded down.',
    ],
    [
      'printed',
      'The game names eleven of its twenty skills: Acrobat, Arcana, Athlete, Deception, Diplomacy, Investigation, Nature, Perception, Stealth, Survival and Thievery.',
    ],
    [
      'default',
      'The other nine skills, and the statistic behind each of the twenty, are Waybook’s own and can be edited.',
    ],
    [
      'default',
      'A modifier is half of (current score − 10), rounded down, so losing Endurance weakens Fortitude.',
    ],
    ['default', 'A natural 20 counts only as 20, so +0 cannot reach DC 25.'],
    ['default', 'Advantage keeps the better of two dice, and disadvantage the worse.'],
    ['default', 'A save looks only at its total. Alertness is 10 + Perception until the GM types another.'],
    [
      'default',
      'A toolset adds proficiency to a statistic of the GM’s choice. Support counts once, and not from someone who is down or cannot act. In teamwork, someone who may not roll has failed.',
    ],
    [
      'default',
      'An attack adds the Might modifier (Agility for a missile), the proficiency bonus and the weapon’s own bonus.',
    ],
  ],
  borrowsJourneyRules: false,
  quickStartSheets: {
    brannoch: proficiencySheet([16, 12, 14, 8, 10], {
      skills: ['athlete', 'intimidation', 'riding', 'perception'],
      toolsets: ['smiths'],
      saves: ['fortitude'],
    }),
    sedge: proficiencySheet([10, 15, 13, 10, 14], {
      skills: ['survival', 'perception', 'stealth', 'nature'],
      toolsets: ['trapmaking'],
      saves: ['fortitude', 'reflex'],
    }),
    pim: proficiencySheet([8, 17, 10, 13, 12], {
      skills: ['thievery', 'stealth', 'acrobat', 'deception', 'investigation'],
      toolsets: ['thieves'],
      saves: ['reflex'],
    }),
    oriel: proficiencySheet([10, 10, 13, 16, 13], {
      skills: ['medicine', 'nature', 'insight', 'investigation'],
      toolsets: ['healers'],
      saves: ['fortitude', 'will'],
    }),
    casimir: proficiencySheet([8, 12, 10, 17, 13], {
      skills: ['arcana', 'history', 'investigation', 'engineering'],
      toolsets: ['navigators'],
      saves: ['will'],
    }),
    linnet: proficiencySheet([9, 14, 11, 12, 16], {
      skills: ['performance', 'diplomacy', 'deception', 'insight', 'history'],
      toolsets: [],
      saves: ['reflex', 'will'],
    }),
    amadou: proficiencySheet([12, 8, 16, 10, 15], {
      skills: ['religion', 'diplomacy', 'survival', 'medicine'],
      toolsets: ['cooks'],
      saves: ['fortitude', 'will'],
    }),
    ulla: proficiencySheet([15, 13, 14, 8, 12], {
      skills: ['animalHandling', 'survival', 'athlete', 'perception'],
      toolsets: ['climbers'],
      saves: ['fortitude'],
    }),
  },
};
