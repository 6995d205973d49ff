import { timeOn } from '../../core';
import type { Character, CharacterProfile, Level } from '../../model';
import { newCharacter } from '../../rules/party';
import { melee, missile, profileOf, senses } from '../beings';
import { proficiencySheet } from '../games/proficiency';

function maren(): Character {
  const diseaseId = 'marsh-fever';
  const level = (): Level => ({ cause: 'disease', diseaseId });
  const profile = profileOf(
    {
      id: 'maren',
      name: 'Maren',
      maxHealth: 16,
      defence: 12,
      attacks: [melee('Measuring rod', 0, '1d6')],
      notes:
        'Surveyor, and heir to the Saltmere pans if she reaches the assize with her mother’s charter. She caught **marsh fever** fetching it, and insists that it is a cold.\n\nBed rest would probably save her, but it costs days.',
    },
    proficiencySheet([9, 12, 10, 16, 13], {
      skills: ['history', 'investigation', 'engineering', 'arcana'],
      toolsets: ['navigators'],
      saves: ['will'],
    }),
  );
  return {
    ...newCharacter(profile),
    exhaustion: [level(), level()],
    // She woke with the first level, and had the second by the time the mules were loaded.
    course: [1, 2].map((exhaustion) => ({
      at: timeOn(1, 4 + 2 * exhaustion),
      exhaustion,
      endurance: profile.sheet.scores.endurance,
    })),
    illnesses: [{ diseaseId, onsetAt: null, successes: 0, dosed: false }],
  };
}

function companions(): CharacterProfile[] {
  return [
    profileOf(
      {
        id: 'torvald',
        name: 'Torvald',
        maxHealth: 28,
        defence: 16,
        attacks: [melee('Poleaxe', 0, '1d10+3'), missile('Crossbow', 0, '1d8')],
        notes:
          'Twenty years a road warden. He promised Maren’s mother that he would see her home, and will not take his mail off for any desert.',
      },
      proficiencySheet([16, 10, 15, 9, 11], {
        skills: ['athlete', 'intimidation', 'perception', 'riding'],
        toolsets: ['smiths'],
        saves: ['fortitude'],
      }),
    ),
    profileOf(
      {
        id: 'isaude',
        name: 'Isaude',
        maxHealth: 19,
        defence: 13,
        senses: senses({ ultravision: 30 }),
        attacks: [melee('Staff', 0, '1d6')],
        notes:
          'A hospice sister who left without asking. She counts the doses every night, and has told nobody how few there are.',
      },
      proficiencySheet([10, 10, 13, 14, 15], {
        skills: ['medicine', 'religion', 'insight', 'diplomacy'],
        toolsets: ['healers'],
        saves: ['fortitude', 'will'],
      }),
    ),
    profileOf(
      {
        id: 'kesh',
        name: 'Kesh',
        maxHealth: 22,
        defence: 14,
        senses: senses({ infravision: 60 }),
        attacks: [missile('Horn bow', 1, '1d8+2'), melee('Salt hook', 0, '1d8+1')],
        bonuses: [{ name: 'Born on the flats', value: 1, appliesTo: 'survival' }],
        notes:
          'The guide. Rode with the salt raiders once, and left owing them a horse. Has never seen snow and does not believe that it needs special clothes.',
      },
      proficiencySheet([12, 15, 14, 10, 14], {
        skills: ['survival', 'perception', 'stealth', 'nature'],
        toolsets: ['trapmaking'],
        saves: ['fortitude', 'reflex'],
      }),
    ),
    profileOf(
      {
        id: 'wren',
        name: 'Wren',
        maxHealth: 17,
        defence: 14,
        senses: senses({ darksight: 60 }),
        attacks: [melee('Dagger', 1, '1d4+3'), missile('Sling', 0, '1d4+3')],
        notes:
          'Was paid by Maren’s cousin Aldous to steal the charter, and has been putting it off since meeting her.',
      },
      proficiencySheet([9, 17, 12, 12, 12], {
        skills: ['thievery', 'stealth', 'acrobat', 'deception'],
        toolsets: ['thieves', 'climbers'],
        saves: ['reflex'],
      }),
    ),
    profileOf(
      {
        id: 'odo',
        name: 'Odo',
        role: 'hireling',
        maxHealth: 14,
        defence: 11,
        senses: senses({ scent: 30 }),
        attacks: [melee('Skillet', 0, '1d4+2')],
        notes:
          'Muleteer and cook, at a coin a day. Smells rain, smoke and bad meat before anyone else. He will risk his life for the mules, and possibly for the others.',
      },
      proficiencySheet([14, 9, 14, 9, 12], {
        skills: ['animalHandling', 'athlete'],
        toolsets: ['cooks'],
        saves: ['fortitude'],
      }),
    ),
  ];
}

export function sampleParty(): Character[] {
  return [maren(), ...companions().map((profile) => newCharacter(profile))];
}
