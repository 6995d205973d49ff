import { USUAL_GEAR } from '../../rules/gear';
import { gear, percentileTable } from './build';

export const LOOT = percentileTable('loot', 'Loot', [
  [20, '2d10 coins, knotted into a stocking.', { gives: { purse: '2d10' } }],
  [14, '1d4+1 rations of smoked eel and hard bread.', { gives: { rations: '1d4+1' } }],
  [10, '1d4+1 torches, tied with a bootlace.', gear(USUAL_GEAR.torch, '1d4+1')],
  [8, '1d2+1 flasks of oil, one of them weeping.', gear(USUAL_GEAR.oil, '1d2+1')],
  [8, 'A pair of dice worth 2 coins. One has no six.', gear({ name: 'Pair of dice', load: 0, value: 2 })],
  [
    8,
    'A patched tent worth 4 coins. It sleeps two friends.',
    gear({ name: 'Patched tent', load: 2, value: 4, use: 'tents' }),
  ],
  [
    7,
    'A fur-lined coat worth 8 coins, cut for someone richer.',
    gear({ name: 'Fur-lined coat', load: 0, value: 8, use: 'coldGear' }),
  ],
  [7, '1d2+1 doses of medicine, labelled in a doctor’s hand.', { gives: { medicine: '1d2+1' } }],
  [
    7,
    '1d4+1 silver spoons worth 3 coins each. No two match.',
    gear({ name: 'Silver spoon', load: 0.05, value: 3 }, '1d4+1'),
  ],
  [
    5,
    'A bolt of blue silk worth 30 coins, and a burden in the rain.',
    gear({ name: 'Bolt of blue silk', load: 4, value: 30 }),
  ],
  [
    4,
    'A signet ring worth 25 coins, or far more to the family.',
    gear({ name: 'Signet ring', load: 0, value: 25 }),
  ],
  [2, 'An iron key, with a tag that names the next town.', gear({ name: 'Iron key', load: 0, value: 0 })],
]);
