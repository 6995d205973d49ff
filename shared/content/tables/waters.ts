import type { Table } from '../../model';
import { disease, meet, percentileTable, poison, rollOn, trap } from './build';

const river = percentileTable('river', 'River', [
  [
    3,
    'The river quickens, and there is a noise round the bend like applause. Run the rapids, or carry everything for 1d4+1 hours.',
    { takes: { hours: '1d4+1' } },
  ],
  [
    3,
    'Someone on the bank is waving a shirt, and would like to be taken as far as the next landing.',
    rollOn('wayfarers'),
  ],
  [
    3,
    'A chain rises dripping from bank to bank. 1d4+2 road wardens explain that the river is legally a road, and the toll is 2d6 coins.',
    { ...meet({ 'road-warden': '1d4+2' }), takes: { purse: '2d6' } },
  ],
  [2, 'A raft of timber a furlong in length is coming down, with a hut, a goat and nobody steering.'],
  [2, 'Last month’s flood has left all sorts of things in the top of a willow.', rollOn('finds')],
  [
    2,
    'A floating island of reeds is drifting against the current. 2d4 bandits are wading under it.',
    meet({ bandit: '2d4' }, 'hostile'),
  ],
  [
    2,
    'The water tastes a little odd today. The tannery comes into sight an hour later.',
    disease('camp-flux', 'one'),
  ],
  [1, 'The mossy rock to which the boat was tied has put out its head.', meet({ 'millstone-turtle': '1' })],
  [1, 'For a minute or so, the river runs the other way.', rollOn('omens')],
  [
    1,
    'The stream parts round an island. A freshly painted board says “Deep Channel”, and points left.',
    trap(3, {
      name: 'Sunken stakes',
      kind: 'Spikes',
      maker: 'The village downstream',
      damage: '1d8',
      notes:
        'Stakes stand a hand’s depth under the left channel. The villagers are kind to the wrecked, and have a great deal of furniture.',
    }),
  ],
]);

const riverNight = percentileTable('river-night', 'River by night', [
  [
    4,
    'The stars are sliding sideways. The mooring has come undone, and the boat has been adrift for 2d10+10 minutes.',
  ],
  [3, 'Paper lanterns come down the stream in hundreds, each with a name on it.', rollOn('omens')],
  [3, 'Mist lies on the water, and the gnats lie under the mist.', disease('marsh-fever', 'one')],
  [
    2,
    'A row of wet fingers appears along the side of the boat, and then another: 1d4+1 bandits, greased against the cold.',
    meet({ bandit: '1d4+1' }, 'hostile'),
  ],
  [
    2,
    'Men with torches are spearing salmon that are not theirs. The 1d3+1 poachers offer 2d4 rations to anyone who will forget it.',
    { ...meet({ poacher: '1d3+1' }, 'peaceful'), gives: { rations: '2d4' } },
  ],
  [2, 'Something knocks against the hull, and goes on knocking until it is fished out.', rollOn('finds')],
  [
    2,
    'Whoever went to rinse the pot comes back with half of it. A great pike has the rest.',
    meet({ 'great-pike': '1' }),
  ],
  [
    1,
    'A woman is washing a shirt at the ford, by no light at all. It is very like one that somebody is wearing.',
    meet({ 'ford-washer': '1' }),
  ],
  [
    1,
    'A lit barge goes by, with music and dancing, and leaves no wake. A place has been laid for each traveller.',
  ],
]);

const sea = percentileTable('sea', 'Open sea', [
  [
    3,
    'A sail shows on the horizon, and alters course. She wants news, and will give 2d6 units of water for a true position.',
    { gives: { water: '2d6' } },
  ],
  [
    3,
    'A seam has opened below the waterline. Everyone bails for 1d4+2 hours, and hears the carpenter praying.',
    { takes: { hours: '1d4+2' } },
  ],
  [
    3,
    'Flying fish come aboard like thrown knives: 2d4 rations, for the picking up. Something was chasing them.',
    { gives: { rations: '2d4' } },
  ],
  [
    2,
    'A merchantman hauls down her flag and runs up a plain red one. 2d4+2 corsairs stand up along her rail.',
    meet({ corsair: '2d4+2' }),
  ],
  [2, 'A ship lies rolling with all sail set, the table laid and the boats gone.', rollOn('finds')],
  [
    2,
    'The cook broaches a cask of pork that is older than the ship. It is served anyway, after dark.',
    disease('camp-flux', 'one'),
  ],
  [2, 'A whale rises alongside and studies each traveller with one small eye.', rollOn('omens')],
  [
    1,
    'A net comes up full of clear, shining jelly, and someone lifts it in with bare hands. Its sting is as bad as a loom spider’s bite.',
    poison('stillsilk', 'one'),
  ],
  [1, 'An open boat, far from any land, holds one person and no oars.', rollOn('wayfarers')],
  [
    1,
    'A line of floats lies across the bow, a quarter of a mile long. The first of them opens its eyes.',
    meet({ 'cable-serpent': '1' }),
  ],
]);

const seaNight = percentileTable('sea-night', 'Open sea by night', [
  [
    4,
    'A wave twice the height of the others comes out of the dark. Whatever is not lashed down goes with it, and that includes the watch.',
  ],
  [3, 'Blue fire stands on every spar, and on one traveller’s hair.', rollOn('omens')],
  [
    3,
    'Breakers, dead ahead, where the chart shows forty fathoms. Clawing off will take 1d4+1 hours.',
    { takes: { hours: '1d4+1' } },
  ],
  [
    2,
    'The rats have got at a cask, and 1d6+1 units of water are in the bilge.',
    { takes: { water: '1d6+1' } },
  ],
  [
    2,
    'A fishing boat with no lights bumps alongside and apologises. 2d4 corsairs are climbing the other side.',
    meet({ corsair: '2d4' }),
  ],
  [
    2,
    'There is a sneeze from inside the spare sail. The stowaway can explain everything.',
    meet({ cutpurse: '1' }),
  ],
  [
    2,
    '1d4+1 drowned sailors climb over the rail, streaming weed, and ask who is taking on crew.',
    meet({ 'drowned-hand': '1d4+1' }),
  ],
  [
    1,
    'The wake is shining green. So is a second wake, beside it and longer.',
    meet({ 'cable-serpent': '1' }),
  ],
  [1, 'The sea goes as clear as air. Far below the keel there are lamps, fields and someone looking up.'],
]);

export const WATER_TABLES: Table[] = [river, riverNight, sea, seaNight];
