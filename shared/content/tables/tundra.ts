import type { Table } from '../../model';
import { disease, meet, percentileTable, rollOn, trap } from './build';

const day = percentileTable('tundra', 'Tundra', [
  [
    3,
    'Reindeer fill the plain from edge to edge, and take 1d4+1 hours to pass. 2d4 wolves walk behind them like drovers.',
    { ...meet({ wolf: '2d4' }), takes: { hours: '1d4+1' } },
  ],
  [
    3,
    '1d4+1 herders draw up their sledges and make tea before anyone may speak. They will trade furs for needles, salt or a new song.',
    meet({ commoner: '1d4+1' }),
  ],
  [
    3,
    'The level snow gives a long, low note, like a gate. This is a lake, and the party is in the middle of it.',
  ],
  [2, 'A stone man stands on the skyline, pointing. There is a hollow under his feet.', rollOn('finds')],
  [
    2,
    'A ring of haystacks turns out to be 1d4+2 shag oxen, horns outward. They were facing something else before the party came.',
    meet({ 'shag-ox': '1d4+2' }),
  ],
  [
    2,
    'The glare comes from above and below at once. Whoever has not covered their eyes will be blind for 1d6+2 hours.',
  ],
  [2, 'Three suns rise, joined by a ring.', rollOn('omens')],
  [
    1,
    'A snowdrift has been keeping pace with the party since noon. It has a black nose.',
    meet({ 'ice-bear': '1' }),
  ],
  [
    1,
    'A riverbank has slumped, and bared a hairy beast with tusks worth 4d6 × 10 coins. Someone drinks from the wonderfully clear spring beneath it.',
    disease('glassbone', 'one'),
  ],
  [
    1,
    'A side of meat hangs in a little house of ice blocks, with the door left open.',
    trap(3, {
      name: 'Bear fall',
      kind: 'Deadfall',
      maker: 'Fur trappers',
      damage: '2d8',
      notes:
        'The meat is tied to the prop of the roof slab. It makes 10 rations, and the trappers are two days off.',
    }),
  ],
]);

const night = percentileTable('tundra-night', 'Tundra by night', [
  [4, 'Green curtains of light hang from the top of the sky, and can be heard to rustle.', rollOn('omens')],
  [
    3,
    'A pair of eyes shines at the edge of the firelight. When the watch looks again there are 2d4 wolves, and they have lain down to wait.',
    meet({ wolf: '2d4' }),
  ],
  [3, 'The wind finds a loose peg. A tent goes bounding away across the plain with someone’s boots in it.'],
  [
    2,
    'The camp grows suddenly colder. 1d3+1 rime hounds stand round it, breathing in its warmth.',
    meet({ 'rime-hound': '1d3+1' }),
  ],
  [
    2,
    'A white fox has tunnelled into the stores and moved 1d4+1 rations to stores of its own. The tracks are plain.',
    { takes: { rations: '1d4+1' } },
  ],
  [2, 'Sledge bells, a long way off. They take an hour to arrive.', rollOn('wayfarers')],
  [
    2,
    'A man with frost on his open eyes asks if he may sit by the fire. He has been looking for his ship for some time.',
    meet({ 'late-explorer': '1' }),
  ],
  [1, 'The wall of a tent bulges inward, sniffs, and goes on to the next.', meet({ 'ice-bear': '1' })],
  [
    1,
    'It is so cold that words freeze and fall. Snow melted in the kettle gives up the talk of the last party to camp here.',
  ],
]);

export const TUNDRA_TABLES: Table[] = [day, night];
