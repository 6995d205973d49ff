import type { Table } from '../../model';
import { disease, meet, percentileTable, poison, rollOn, trap } from '../tables/build';

export const MINSTER_TABLE: Table = percentileTable('drowned-minster', 'The Drowned Minster', [
  [4, 'The bell tolls once, underfoot. Rings spread on the water in every aisle.'],
  [3, 'A niche above the flood mark still holds its offering.', rollOn('finds')],
  [
    3,
    'The font is full to the brim, and the brim is moving: 1d4+1 giant leeches.',
    meet({ 'giant-leech': '1d4+1' }),
  ],
  [
    2,
    '1d4+1 small flames go up the nave in procession, and wait at the crypt stair to be followed.',
    meet({ wickling: '1d4+1' }),
  ],
  [
    2,
    '1d2+1 peat sleepers sit in the choir stalls. They move along to make room.',
    meet({ 'peat-sleeper': '1d2+1' }, 'peaceful'),
  ],
  [
    2,
    'The infirmary cupboard is sealed with wax. Inside are 1d2+1 doses of willow bark, quite dry.',
    { gives: { medicine: '1d2+1' } },
  ],
  [1, 'A tomb lid shifts, and lets out two hundred years of marsh air.', poison('mire-damp', 'one')],
  [1, 'The vestry is black with midges, hanging like cloth.', disease('marsh-fever', 'one')],
  [
    1,
    'A new rope hangs down the middle of the tower, where the stair has fallen.',
    trap(3, {
      name: 'The bell rope',
      kind: 'Deadfall',
      maker: 'Salt smugglers',
      damage: '2d6',
      notes: 'It is tied to a loose clapper. The smugglers go up by the ivy.',
    }),
  ],
]);
