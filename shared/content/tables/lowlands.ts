import type { Table } from '../../model';
import { disease, meet, percentileTable, poison, rollOn, trap } from './build';

const road = percentileTable('road', 'Road', [
  [4, 'Someone is coming the other way.', rollOn('wayfarers')],
  [
    3,
    '2d4 bandits sit along a felled elm. One has a slate, and has already worked out the toll.',
    { ...meet({ bandit: '2d4' }), takes: { purse: '3d6' } },
  ],
  [
    2,
    '1d4+1 road wardens hold a poor likeness of a wanted thief up to each face in turn.',
    meet({ 'road-warden': '1d4+1' }),
  ],
  [
    2,
    'A wagon of live geese has lost a wheel. The carter offers 2d6 coins for an hour’s help.',
    { gives: { purse: '2d6' }, takes: { hours: '1' } },
  ],
  [2, 'Something lies in the ditch, under the cow parsley.', rollOn('finds')],
  [
    2,
    'Three hundred cattle fill the road. The drovers share their pipe and their news, coughing throughout.',
    disease('drovers-cough', 'one'),
  ],
  [1, 'At the crossroads, everyone stops without knowing why.', rollOn('omens')],
  [
    1,
    'A fat purse lies in the middle of a sunken lane.',
    trap(2, {
      name: 'Purse on a string',
      kind: 'Tripwire',
      maker: 'Bandits',
      damage: '1d6',
      notes: 'Lifting the purse swings a log across the lane. It holds washers.',
    }),
  ],
  [
    1,
    'A child at a shuttered farm begs a light, and clings to whoever gives it. In the shade of the porch, her freckles shine.',
    disease('lantern-pox', 'one'),
  ],
  [
    1,
    'A bandit chief and 2d4 followers, in stolen mourning, walk behind a coffin. They ask for help with the weight.',
    meet({ 'bandit-chief': '1', bandit: '2d4' }),
  ],
]);

const open = percentileTable('open', 'Open country', [
  [3, 'A speck on the skyline slowly grows legs.', rollOn('wayfarers')],
  [
    3,
    '2d4 feral dogs, some still in collars, are herding six sheep that nobody owns any more.',
    meet({ 'feral-dog': '2d4' }, 'peaceful'),
  ],
  [
    3,
    'A shepherd will give 1d6+2 rations of hard cheese for any news less than a month old.',
    { ...meet({ commoner: '1' }), gives: { rations: '1d6+2' } },
  ],
  [2, 'The larks all stop singing at once.', rollOn('omens')],
  [2, 'Crows lift from something in the long grass.', rollOn('finds')],
  [
    2,
    'The warm, flat stone that looks so good for sitting on is taken. An adder says so.',
    poison('adder-venom', 'one'),
  ],
  [
    2,
    'Smoke on the wind: a grass fire, a mile wide and 2d10+10 minutes away. There is a pond, but not very near.',
  ],
  [
    1,
    'The dew pond was sweet enough. The dead ewe comes into view only after someone has drunk.',
    disease('camp-flux', 'one'),
  ],
  [
    1,
    '1d4+2 bandits are digging beside a lone thorn tree. It is their ninth hole, and tempers are short.',
    meet({ bandit: '1d4+2' }),
  ],
  [
    1,
    'The only gap in a mile of blackthorn is carpeted with fresh straw.',
    trap(3, {
      name: 'Wolf pit',
      kind: 'Pitfall',
      maker: 'Shepherds',
      damage: '2d6',
      notes: 'Ten feet deep. The shepherds come at dusk, and are very sorry.',
    }),
  ],
]);

const night = percentileTable('lowland-night', 'Road and open country by night', [
  [3, 'A voice beyond the firelight asks if there is room for one more.', rollOn('wayfarers')],
  [
    3,
    '1d4+1 wolves sit down at the edge of the light, as though they had been invited.',
    meet({ wolf: '1d4+1' }),
  ],
  [2, 'A buckle clinks among the packs. 1d2+1 cutpurses hold very still.', meet({ cutpurse: '1d2+1' })],
  [2, 'Whoever has the watch sees it first.', rollOn('omens')],
  [
    2,
    'A rider goes by at a killing gallop. Soon after come 1d4+1 road wardens, asking which way.',
    meet({ 'road-warden': '1d4+1' }),
  ],
  [1, 'A picket rope has been neatly untied. Hoofprints lead 1d4+1 furlongs to somebody’s turnips.'],
  [
    1,
    'Rats pour out of an old rick and over the bedrolls. One sleeper is bitten to the bone.',
    disease('red-thread', 'one'),
  ],
  [1, 'Lanterns and fiddles in a barn: a wedding, one witness short. There is supper for all who sign.'],
  [
    1,
    '2d4 bandits creep up with sacking round their boots. One is trying not to sneeze.',
    meet({ bandit: '2d4' }, 'hostile'),
  ],
  [1, 'A coach with no horses draws up and opens its door. It waits 1d6+1 minutes, and seems disappointed.'],
]);

export const LOWLAND_TABLES: Table[] = [road, open, night];
