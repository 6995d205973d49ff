import type { Table } from '../../model';
import { disease, meet, percentileTable, poison, rollOn, trap } from './build';

const day = percentileTable('desert', 'Desert', [
  [
    3,
    'A caravan of 3d6 camels wades out of the mirage. Its mistress sells water at a coin a cup, and does not haggle.',
  ],
  [
    3,
    '2d4 salt raiders, veiled in white, ride alongside just out of bowshot. They are counting the waterskins.',
    meet({ 'salt-raider': '2d4' }),
  ],
  [
    3,
    'A white wall of dust rolls over the party. Somebody’s scarf is torn away.',
    disease('salt-lung', 'one'),
  ],
  [
    2,
    'The ribs of a ship stand on the plain, sixty miles from any sea. There is shade inside, and something else.',
    rollOn('finds'),
  ],
  [
    2,
    'A ring of 1d4+1 white boulders surrounds a patch of damp ground. One of them blinks.',
    meet({ 'brine-toad': '1d4+1' }),
  ],
  [
    2,
    'A seam has been weeping since morning: 1d6+1 units of water have gone to make a dotted line.',
    { takes: { water: '1d6+1' } },
  ],
  [2, 'The heat shimmer clears, like a curtain drawn back.', rollOn('omens')],
  [
    1,
    'A man staked out on the salt wishes everyone good day. He says that it is a misunderstanding.',
    meet({ cutpurse: '1' }),
  ],
  [
    1,
    'A well, with a new rope and a smooth white apron of salt around it.',
    trap(4, {
      name: 'Hollow crust',
      kind: 'Pitfall',
      maker: 'Salt raiders',
      damage: '2d6',
      notes: 'The crust is undercut on three sides. The well is real, and holds 20 units of water.',
    }),
  ],
  [1, 'A hermit on a pillar lowers a basket. She trades one true answer for one thing that is green.'],
]);

const night = percentileTable('desert-night', 'Desert by night', [
  [4, 'A dry ticking, all round the waterskins: 1d4+1 pale scorpions.', meet({ 'pale-scorpion': '1d4+1' })],
  [3, 'The stars come right down to the ground.', rollOn('omens')],
  [3, 'A sensible traveller, who sleeps by day, walks into the camp.', rollOn('wayfarers')],
  [
    2,
    '1d4+2 salt raiders are crawling in under white sheets, knives in their teeth.',
    meet({ 'salt-raider': '1d4+2' }, 'hostile'),
  ],
  [2, 'Someone pulls on a boot without shaking it first.', poison('scorpion-sting', 'one')],
  [
    2,
    'A heavy dew is falling. Spread cloaks will wring out to 1d6+1 units of water.',
    { gives: { water: '1d6+1' } },
  ],
  [
    1,
    '2d4 feral dogs, the last of some caravan, beg for water and then stop begging.',
    meet({ 'feral-dog': '2d4' }, 'hostile'),
  ],
  [1, 'The wind shifts a dune, and moonlight falls on a doorstep.', rollOn('finds')],
  [1, 'The ghost of the old sea comes in. For an hour, shining fish swim between the tents.'],
]);

export const DESERT_TABLES: Table[] = [day, night];
