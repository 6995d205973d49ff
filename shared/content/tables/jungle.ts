import type { Table } from '../../model';
import { disease, meet, percentileTable, poison, rollOn, trap } from './build';

const day = percentileTable('jungle', 'Jungle', [
  [
    3,
    '2d4 tithe monkeys drop onto the packs. Each takes exactly one thing, and leaves a fig.',
    meet({ 'tithe-monkey': '2d4' }),
  ],
  [
    3,
    'A river of ants, ten yards wide, is crossing the trail. It takes 1d3+1 hours to pass, and eats whatever stands in it.',
    { takes: { hours: '1d3+1' } },
  ],
  [
    3,
    'The only water since dawn stands in the cups of a red flower. Someone drinks, and then sees it wriggle.',
    disease('camp-flux', 'one'),
  ],
  [
    2,
    'The trail is hung with the bones of small animals, at head height. One of the creepers is not swaying with the rest.',
    meet({ 'gallows-vine': '1' }),
  ],
  [
    2,
    'A stone face as big as a barn lies on its cheek among the roots. Something has been left in its ear.',
    rollOn('finds'),
  ],
  [
    2,
    '1d4+1 orchid hunters come up the trail with a glass case on poles. They ask which way is out, and do not believe the answer.',
    meet({ poacher: '1d4+1' }, 'peaceful'),
  ],
  [
    2,
    'Someone takes hold of a green branch to climb a bank. It is a snake, and it bites.',
    poison('adder-venom', 'one'),
  ],
  [1, 'Every bird and insect falls silent, in a ring that moves with the party.', rollOn('omens')],
  [
    1,
    'A parrot comes down, and gives a dead captain’s last orders in his own voice. They include the bearing of the pay chest.',
  ],
  [
    1,
    'A bridge of living roots crosses a gorge. Its handrails are worn smooth and its footway is thick with leaves.',
    trap(4, {
      name: 'Leaf floor',
      kind: 'Pitfall',
      maker: 'The people of the gorge',
      damage: '2d6',
      notes:
        'The middle of the footway is only leaves. Those who live here walk on the handrails, and will haul up anyone who asks politely.',
    }),
  ],
]);

const night = percentileTable('jungle-night', 'Jungle by night', [
  [
    4,
    'The air is thick with wings too small to see. By morning one sleeper’s eyes are swollen shut.',
    disease('marsh-fever', 'one'),
  ],
  [
    3,
    'Rain comes through the leaves like a dropped bath. The fire is out, and 1d4+1 rations have begun to grow fur.',
    { takes: { rations: '1d4+1' } },
  ],
  [
    3,
    'A patch of moonlight slides along a bough above the camp. It has a tail.',
    meet({ 'dapple-cat': '1' }),
  ],
  [
    2,
    'The leaves are rustling on the ground, from all sides: 1d4+1 giant leeches, walking end over end.',
    meet({ 'giant-leech': '1d4+1' }),
  ],
  [2, 'Ten thousand fireflies begin to flash in time.', rollOn('omens')],
  [
    2,
    'Small hands are going through the baggage, and 1d4+1 tithe monkeys are arguing in whispers about the shares.',
    meet({ 'tithe-monkey': '1d4+1' }),
  ],
  [
    2,
    'A tree as tall as a steeple groans, and begins to lean. There is time to move the people or the packs.',
  ],
  [
    1,
    'A hammock that was slung at waist height is now twenty feet up, and rising gently.',
    meet({ 'gallows-vine': '1' }),
  ],
  [
    1,
    'Blue fungus lights up along the ground in straight lines. They are streets, and the camp is in the market square.',
  ],
]);

export const JUNGLE_TABLES: Table[] = [day, night];
