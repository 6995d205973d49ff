import type { Table } from '../../model';
import { disease, meet, percentileTable, poison, rollOn, trap } from './build';

const swamp = percentileTable('swamp', 'Swamp', [
  [
    3,
    'The causeway dips under brown water for a hundred yards. 2d4 giant leeches ripple out from the reeds.',
    meet({ 'giant-leech': '2d4' }),
  ],
  [
    3,
    'An eel catcher on stilts offers 2d4 rations, smoked, for anything made of iron.',
    { ...meet({ commoner: '1' }), gives: { rations: '2d4' } },
  ],
  [3, 'What looked like a lawn takes the leading animal to the belly. It will be under in 1d6+4 minutes.'],
  [2, 'The wind drops and the midges rise like smoke. They have a favourite.', disease('marsh-fever', 'one')],
  [2, 'A punt drifts out of the reeds with nobody aboard.', rollOn('finds')],
  [2, 'The ground sighs, and a row of fat grey bubbles bursts along the path.', poison('mire-damp', 'all')],
  [2, 'The pool beside the path is as still as a mirror.', rollOn('omens')],
  [
    1,
    '1d4+2 bandits are poling a raft of untaxed salt. They cannot decide between a bribe and a drowning.',
    meet({ bandit: '1d4+2' }),
  ],
  [
    1,
    'An old woman in a grey shawl stands far out in the mist, calling, “It’s not deep, look.” She is very tall.',
    meet({ stiltwife: '1' }),
  ],
  [
    1,
    'A plank walk, dry and sound, leads off toward a hut on legs.',
    trap(3, {
      name: 'Tipping plank',
      kind: 'Spikes',
      maker: 'Salt smugglers',
      damage: '1d8',
      poisonId: 'adder-venom',
      notes: 'Every seventh plank tips onto smeared stakes. The hut holds twelve sacks of salt.',
    }),
  ],
]);

const night = percentileTable('swamp-night', 'Swamp by night', [
  [4, '1d4+1 small flames bob over the water, just where a path might be.', meet({ wickling: '1d4+1' })],
  [3, 'The water is rising without a sound. The camp will be under it in 2d10+10 minutes.'],
  [3, 'Ten thousand frogs stop at once.', rollOn('omens')],
  [
    2,
    'A thin whine in the dark, all night long. One blanket has a hole in it.',
    disease('marsh-fever', 'one'),
  ],
  [
    2,
    'A sleeper’s pillow is cool, soft and slowly getting fatter. There are 1d4+1 giant leeches in the bedding.',
    meet({ 'giant-leech': '1d4+1' }),
  ],
  [
    2,
    'Muffled oars. 1d4+1 bandits ask softly whether the heron has flown, and wait for the countersign.',
    meet({ bandit: '1d4+1' }),
  ],
  [
    2,
    '1d2+1 peat sleepers sit up out of the moss, brown as saddles, plucking at their throats.',
    meet({ 'peat-sleeper': '1d2+1' }),
  ],
  [1, 'Under the mere, a church bell rings. The windows are lit down there.'],
  [
    1,
    '“Who’s there? Is that you, Tam?” says a voice, twelve feet above the tents.',
    meet({ stiltwife: '1' }),
  ],
]);

const water = percentileTable('water', 'River and coast', [
  [3, 'A ferry comes within hail, and its one passenger wants to change boats.', rollOn('wayfarers')],
  [
    3,
    'The keel hisses onto a sandbank. Lighten the boat, or wait 1d4+2 hours for more water.',
    { takes: { hours: '1d4+2' } },
  ],
  [2, 'A black line of squall is racing over the water. There is time to save the sail or the deck cargo.'],
  [2, 'A cask bobs past, with something lashed to it.', rollOn('finds')],
  [
    2,
    'A fishing boat signals for help. It sits very low for the two men showing: 2d4 bandits are aboard.',
    meet({ bandit: '2d4' }, 'hostile'),
  ],
  [
    2,
    'A customs cutter puts 1d4+2 road wardens aboard. They are seasick and thorough.',
    meet({ 'road-warden': '1d4+2' }),
  ],
  [
    1,
    'A swimming swan vanishes with a plop. Then something takes hold of an oar.',
    meet({ 'great-pike': '1' }),
  ],
  [1, 'The bottom of the water butt turns out to be green, and moving.', disease('camp-flux', 'one')],
  [1, 'The wind dies, and fog closes round the boat.', rollOn('omens')],
  [1, 'Seals surround the boat and lead it, insistently, to a castaway on a rock.', meet({ commoner: '1' })],
]);

export const WETLAND_TABLES: Table[] = [swamp, night, water];
