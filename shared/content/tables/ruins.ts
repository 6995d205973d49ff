import type { Table } from '../../model';
import { disease, meet, percentileTable, rollOn, trap } from './build';

/** No country uses it. It is for the GM to give to a place. */
export const RUINS: Table = percentileTable('ruins', 'Ruins and vaults', [
  [3, 'Somewhere ahead a door closes, gently, as if not to wake anyone.'],
  [2, '1d3+1 bandits, who have been dividing the same heap for an hour.', meet({ bandit: '1d3+1' })],
  [2, '1d4+1 feral dogs come down the stair. They know every way out.', meet({ 'feral-dog': '1d4+1' })],
  [2, 'Something has been pushed behind a loose stone.', rollOn('finds')],
  [
    2,
    'A tapestry of this very room, with the party in it. A loom spider is finishing the feet.',
    meet({ 'loom-spider': '1' }),
  ],
  [
    1,
    'A barrow steward with a ledger, who asks whether they are visiting or staying.',
    meet({ 'barrow-steward': '1' }),
  ],
  [
    1,
    'A late explorer, chalking arrows on the wall over older arrows in the same hand.',
    meet({ 'late-explorer': '1' }),
  ],
  [1, 'The only way on is a rusted grating, and it takes some skin with it.', disease('red-thread', 'one')],
  [
    1,
    'A passage that is much cleaner than the others.',
    trap(3, {
      name: 'Loose keystone',
      kind: 'Deadfall',
      maker: 'The last tenants',
      damage: '2d6',
      notes: 'A wire at ankle height pulls the wedge. Someone sweeps up afterwards, and resets it.',
    }),
  ],
]);
