import { recordOf } from '../../core';
import { WILLPOWER_SKILLS, type WillpowerSheet } from '../../model';
import type { GameContent } from './game';

/** `skills` are those that are not 0. Everyone's add up to 12. */
function sheet(might: number, endurance: number, skills: Partial<WillpowerSheet['skills']>): WillpowerSheet {
  const all = recordOf(WILLPOWER_SKILLS, (skill) => skills[skill] ?? 0);
  return { ruleset: 'willpower', scores: { might, endurance }, skills: all };
}

export const WILLPOWER_CONTENT: GameContent = {
  lines: [
    [
      'printed',
      'A test is d20 + one of sixteen skills. A natural 20 is a critical success and a natural 1 a critical failure.',
    ],
    [
      'printed',
      'A wide margin earns more, for good or ill. Landing exactly on the DC is a low success, which may bring a complication.',
    ],
    [
      'printed',
      'Advantage rerolls a die of 1 to 5 and disadvantage one of 15 to 20, once. The second die stands. Together, the two cancel.',
    ],
    ['printed', 'A save is full at 20 or more and half at 15 to 19. Anything lower fails.'],
    [
      'printed',
      'Each game session begins with Willpower equal to Resolve, never below 0. A point rerolls a result just seen: once a test, not a natural 1, and for better or worse.',
    ],
    [
      'default',
      'A skill may be negative. A natural 1 or 20 decides a test or a save, whatever the total. Halved damage rounds down. The DC guide is Waybook’s own.',
    ],
    [
      'default',
      'Willpower rerolls one plain die, even after an advantage or disadvantage reroll. It is not offered on a secret roll to spot a trap, nor on a warming save that the app rolled, nor once the damage has been dealt.',
    ],
    [
      'default',
      'This game prints no journey rules, so it borrows those of Proficiency d20, with these stand-ins: a Constitution test against the hazard’s DC for Fortitude (Willpower may be spent), Athletics for Reflex, Resolve for Will, Larceny for Thievery, Knowledge for Medicine, and Perception for Survival.',
    ],
    [
      'default',
      'A poison calls for this game’s own save, whatever its DC. A half save halves the extra damage and the duration, and is enough to shake off one with no duration.',
    ],
    [
      'default',
      'The sheet also holds health, Alertness, and Might and Endurance scores that start at 10. Attacks use Combat or Ranged.',
    ],
  ],
  borrowsJourneyRules: true,
  quickStartSheets: {
    brannoch: sheet(16, 14, {
      combat: 4,
      athletics: 3,
      constitution: 3,
      resolve: 2,
      ranged: 1,
      craft: 1,
      arcana: -1,
      stealth: -1,
    }),
    sedge: sheet(10, 13, {
      perception: 4,
      ranged: 3,
      stealth: 3,
      constitution: 2,
      athletics: 1,
      resolve: 1,
      persuasion: -1,
      performance: -1,
    }),
    pim: sheet(8, 10, {
      larceny: 4,
      stealth: 4,
      deception: 2,
      wits: 2,
      perception: 1,
      resolve: 1,
      constitution: -1,
      knowledge: -1,
    }),
    oriel: sheet(10, 13, {
      knowledge: 4,
      investigation: 3,
      craft: 2,
      constitution: 2,
      resolve: 2,
      perception: 1,
      combat: -1,
      deception: -1,
    }),
    casimir: sheet(8, 10, {
      arcana: 5,
      knowledge: 3,
      wits: 3,
      resolve: 2,
      investigation: 2,
      athletics: -1,
      combat: -1,
      constitution: -1,
    }),
    linnet: sheet(9, 11, {
      performance: 4,
      persuasion: 4,
      deception: 2,
      wits: 2,
      resolve: 1,
      combat: 1,
      craft: -1,
      stealth: -1,
    }),
    amadou: sheet(12, 16, {
      resolve: 4,
      constitution: 4,
      persuasion: 2,
      knowledge: 2,
      athletics: 1,
      combat: 1,
      deception: -1,
      larceny: -1,
    }),
    ulla: sheet(15, 14, {
      athletics: 4,
      perception: 3,
      combat: 3,
      constitution: 2,
      stealth: 1,
      resolve: 1,
      knowledge: -1,
      persuasion: -1,
    }),
  },
};
