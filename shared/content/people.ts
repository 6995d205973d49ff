import { melee, missile, type Person, senses } from './beings';

/** The ready-made characters, by id. Each game has a sheet for every one. */
export const QUICK_STARTS = {
  brannoch: {
    blurb: 'Soldier. Stands in front, carries the most and complains the least.',
    name: 'Brannoch',
    maxHealth: 26,
    defence: 16,
    attacks: [melee('Longsword', 0, '1d8+3'), missile('Javelin', 0, '1d6+3')],
  },
  sedge: {
    blurb: 'Scout. Finds the path, the water and the ambush, usually in that order.',
    name: 'Sedge',
    maxHealth: 20,
    defence: 14,
    coldGear: true,
    attacks: [missile('Longbow', 0, '1d8+2'), melee('Hatchet', 0, '1d6')],
  },
  pim: {
    blurb: 'Burglar. Sees in the dark, and regards a lock as a form of greeting.',
    name: 'Pim',
    maxHealth: 16,
    defence: 14,
    senses: senses({ darksight: 60 }),
    attacks: [melee('Dagger', 1, '1d4+3'), missile('Sling', 0, '1d4+3')],
  },
  oriel: {
    blurb: 'Physician. Has seen worse, and will describe it over supper.',
    name: 'Oriel',
    maxHealth: 18,
    defence: 12,
    senses: senses({ ultravision: 30 }),
    attacks: [melee('Staff', 0, '1d6')],
  },
  casimir: {
    blurb: 'Hedge mage. Reads wards and dead languages; blisters easily.',
    name: 'Casimir',
    maxHealth: 14,
    defence: 11,
    attacks: [missile('Ember', 2, '1d10'), melee('Penknife', 0, '1d4')],
  },
  linnet: {
    blurb: 'Minstrel. Has never paid for a bed, or been welcome to the same one twice.',
    name: 'Linnet',
    maxHealth: 17,
    defence: 13,
    attacks: [melee('Rapier', 0, '1d8+2')],
  },
  amadou: {
    blurb: 'Pilgrim. Has walked through every kind of weather and forgiven most of it.',
    name: 'Amadou',
    maxHealth: 24,
    defence: 13,
    coldGear: true,
    heatGear: true,
    attacks: [melee('Iron-shod staff', 0, '1d8+1')],
  },
  ulla: {
    blurb: 'Tracker. Raised with the hounds, and still trusts her nose over anyone’s word.',
    name: 'Ulla',
    maxHealth: 23,
    defence: 13,
    senses: senses({ scent: 60 }),
    attacks: [melee('Boar spear', 0, '1d10+2')],
  },
} satisfies Record<string, Omit<Person, 'id'> & { blurb: string }>;
