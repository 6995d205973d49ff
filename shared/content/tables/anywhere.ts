import type { Table } from '../../model';
import { disease, gear, meet, percentileTable, poison } from './build';
import { LOOT } from './loot';

const wayfarers = percentileTable('wayfarers', 'Wayfarers', [
  [
    14,
    'A pedlar with needles, gossip and 1d3+1 doses of real medicine among the false.',
    meet({ commoner: '1' }),
  ],
  [
    13,
    'A pilgrim who is walking backward to a shrine, and so can say exactly who is following.',
    meet({ commoner: '1' }),
  ],
  [
    12,
    'A courier with a ruined ankle. The letter is going the party’s way, and pays 3d6 coins if it stays sealed.',
    { gives: { purse: '3d6' } },
  ],
  [11, 'A surveyor, furious. By her measurements the country is four miles longer than it was last year.'],
  [10, 'A runaway apprentice with one shoe and a very good violin.', meet({ commoner: '1' })],
  [9, 'An old soldier going home. He asks after a village that has been under a lake for twenty years.'],
  [
    8,
    'A road warden who has lost her prisoner, and will pay 2d10 coins to have it kept quiet.',
    { ...meet({ 'road-warden': '1' }), gives: { purse: '2d10' } },
  ],
  [
    8,
    'A tinker who shakes every hand warmly, and says that the cough is nothing.',
    disease('drovers-cough', 'one'),
  ],
  [6, 'A bride in a muddy gown, with a spade. She does not need any help, thank you.'],
  [
    5,
    'A jolly friar who presses his flask on whoever carries the purse.',
    { ...meet({ cutpurse: '1' }), ...poison('poppy-milk', 'one') },
  ],
  [4, 'A stranger who greets each traveller by name, looks stricken, and says, “Oh. Not yet.”'],
]);

const omens = percentileTable('omens', 'Omens', [
  [14, 'Birds pass over in their thousands, all kinds together, going the way the party came.'],
  [13, 'A hare sits up, looks hard at one traveller, and shakes its head.'],
  [12, 'Thunder from a clear sky: three knocks, evenly spaced, as on a door.'],
  [11, 'There is a smell of someone’s childhood kitchen. Everyone names a different dish.'],
  [10, 'The party’s tracks show plainly behind it. There is one set too many.'],
  [10, 'A white feather comes down and settles on the weariest traveller, who feels oddly hopeful.'],
  [9, 'Every buckle and blade hums one low note, loudest when turned toward the journey’s end.'],
  [8, 'A small cairn, just built, with a pebble for each traveller. One has rolled off.'],
  [7, 'A star falls, stops halfway, and goes back.'],
  [6, 'For the space of ten breaths, everyone’s shadow points toward home.'],
]);

const finds = percentileTable('finds', 'Finds', [
  [
    15,
    'A crock sealed with wax, holding 2d4 rations of oatcake and a note: “Gone on. Don’t wait.”',
    { gives: { rations: '2d4' } },
  ],
  [14, 'A child’s boot with 3d6 coins in the toe.', { gives: { purse: '3d6' } }],
  [
    12,
    'Fifty feet of good rope. One end has been bitten through.',
    gear({ name: 'Rope', load: 2, value: 1 }),
  ],
  [
    11,
    'A physician’s case with 1d3+1 doses of medicine, and a list of names, all but one crossed out.',
    { gives: { medicine: '1d3+1' } },
  ],
  [
    10,
    'A fur-lined cloak, fit for the worst cold, with a crest that someone is sure to recognise.',
    gear({ name: 'Fur-lined cloak', load: 0, value: 12, use: 'coldGear' }),
  ],
  [10, 'A map of the next three days’ road. One camping place is marked only “NO”.'],
  [9, 'A bundle of love letters, in order. The last gives a time and a place, 1d6+2 days from now.'],
  [
    8,
    'A strongbox with 4d6 × 5 coins and a tax collector’s seal. Its rusty hasp lays open a finger.',
    { ...disease('red-thread', 'one'), gives: { purse: '4d6 × 5' } },
  ],
  [
    6,
    'A blue glass phial, marked with a thimble. There is enough tar inside for three arrows.',
    gear({ name: 'Phial of widow’s thimble', load: 0, value: 0 }),
  ],
  [
    5,
    'A brass compass that points to the nearest person who is lost.',
    gear({ name: 'Brass compass', load: 0, value: 0 }),
  ],
]);

/** The other tables lead to these, so they have no quiet rows. */
export const SUB_TABLES: Table[] = [wayfarers, omens, finds, LOOT];
