import type { Table } from '../../model';
import { disease, meet, percentileTable, poison, rollOn, trap } from './build';

const day = percentileTable('forest', 'Forest', [
  [
    3,
    'A wild boar stands in the path, trailing a broken spear. Far behind it, a horn.',
    meet({ boar: '1' }, 'hostile'),
  ],
  [
    3,
    '1d3+1 poachers step in front of a dead white hart and remark on the weather.',
    meet({ poacher: '1d3+1' }),
  ],
  [
    3,
    'Charcoal burners, black to the eyes, offer a place by the kiln. They will not say why they all wear bells.',
  ],
  [2, 'An oak has grown halfway round something.', rollOn('finds')],
  [2, 'Someone is whistling on the path ahead, to keep their courage up.', rollOn('wayfarers')],
  [
    2,
    'A rotten log gives way underfoot in a puff of yellow dust. Somewhere, a small bell rings.',
    poison('bellcap-spores', 'one'),
  ],
  [
    2,
    'A deer path, soft with leaves, cuts off a long bend in the track.',
    trap(4, {
      name: 'Iron jaws',
      kind: 'Foothold',
      maker: 'A gamekeeper',
      damage: '1d8',
      notes: 'Set for poachers, and chained to a root. The gamekeeper has the key.',
    }),
  ],
  [1, 'The trees open on a perfectly round clearing.', rollOn('omens')],
  [
    1,
    'Between two beeches hangs a grey silk tapestry. It shows the party at last night’s camp, from above.',
    meet({ 'loom-spider': '1' }),
  ],
  [
    1,
    'Two bear cubs tumble out of the bracken ahead. Something much larger stands up behind.',
    meet({ 'brown-bear': '1' }, 'hostile'),
  ],
]);

const night = percentileTable('forest-night', 'Forest by night', [
  [4, 'One howl, a long way off. It is answered by 2d4 wolves, a short way off.', meet({ wolf: '2d4' })],
  [3, 'The owls fall silent, nearest first.', rollOn('omens')],
  [3, 'A brown bear has found the food, and is working patiently at the knot.', meet({ 'brown-bear': '1' })],
  [
    2,
    '1d3+1 poachers hiss for the fire to be put out. They are hiding from something, and it is not the law.',
    meet({ poacher: '1d3+1' }, 'peaceful'),
  ],
  [
    2,
    'A dead bough crashes down across the camp, spoiling 1d4+1 rations. The break is full of wild honeycomb.',
    { takes: { rations: '1d4+1' } },
  ],
  [
    2,
    '1d3+1 honey pipers have laid a tiny banquet on a stump. They are short of a dancer.',
    meet({ 'honey-piper': '1d3+1' }),
  ],
  [2, 'A thread settles on a sleeper’s cheek. Then another, at right angles.', meet({ 'loom-spider': '1' })],
  [
    1,
    'Someone rolls over onto the spike of an old, rusted snare. It seems only a scratch.',
    disease('red-thread', 'one'),
  ],
  [
    1,
    'A lit window shows through the trees, with the door ajar and a smell of baking.',
    trap(5, {
      name: 'Threshold rune',
      kind: 'Incendiary',
      magical: true,
      maker: 'A hedge witch',
      damage: '2d6',
      notes: 'It spares anyone who knocks and wipes their feet. She is back at dawn.',
    }),
  ],
]);

export const FOREST_TABLES: Table[] = [day, night];
