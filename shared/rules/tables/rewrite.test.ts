import { describe, expect, it } from 'vitest';
import { newGame, walker } from '../../testing';
import { tableOf } from '../../testing/tables';
import { blankCreature } from './blank';

const creature = (name: string) => blankCreature(name, name);
const brings = (counts: Record<string, string>) => ({
  creatures: Object.entries(counts).map(([creatureId, count]) => ({ creatureId, count })),
});

function gameWith(text: string, effects = {}) {
  const game = newGame({ party: [walker('Ash')] });
  const tables = [
    tableOf('Road', 'd1', [1, 1, text, effects]),
    ...['Fen', 'Moor'].map((name) => tableOf(name, 'd1', [1, 1, 'Mud'])),
  ];
  game.play({ type: 'shelve', tables, creatures: ['Warg', 'Brigand', 'Hag'].map(creature) });
  const row = () => game.campaign.library.tables.find(({ id }) => id === 'Road')!.rows[0];
  return { game, row };
}

it.each([
  ['2d4 wargs', brings({ Warg: '2d4' }), '1d6 brigands', brings({ Brigand: '1d6' })],
  ['2d4 wargs', brings({ Warg: '2d4' }), '3d4 wargs', brings({ Warg: '3d4' })],
  ['2d4 wargs', brings({ Warg: '2d4' }), 'Rain', brings({})],
  ['2d4 wargs', brings({ Warg: '3' }), '2d4 wargs, howling', brings({ Warg: '3' })],
  ['2d4 wargs', brings({}), '2d4 wargs, howling', brings({})],
  ['An old woman', brings({ Hag: '1' }), 'An old woman and 2 wargs', brings({ Hag: '1', Warg: '2' })],
  ['No encounter', { quiet: true }, '2 wargs', { quiet: false }],
  ['No encounter', { quiet: true }, 'Birdsong', { quiet: true }],
  ['Roll on Fen', { tableIds: ['Fen'] }, 'Roll twice on Moor', { tableIds: ['Moor', 'Moor'] }],
  ['Fen', { tableIds: ['Fen'] }, 'Rain', { tableIds: [] }],
  ['A splash', { tableIds: ['Fen'] }, 'A ripple', { tableIds: ['Fen'] }],
])('rewrites %j with %j to %j with %j', (before, effects, text, after) => {
  const { game, row } = gameWith(before, effects);
  game.play({ type: 'editRow', tableId: 'Road', row: 0, changes: { text } });
  expect(row()).toMatchObject({ text, ...after });
});

describe('a creature that arrives after the table', () => {
  it.each([
    [
      '2d6 brigands and a brigand captain',
      brings({ Brigand: '2d6' }),
      'Brigand captain',
      { Brigand: '2d6', 'Brigand captain': '1' },
    ],
    ['Harpies, 1d4', {}, 'Harpy', { Harpy: '1d4' }],
    ['2 wargs and a harpy', {}, 'Harpy', { Harpy: '1' }],
    ['1d4 harpies', brings({ Hag: '1d4' }), 'Harpy', { Hag: '1d4' }],
  ])('joins %j, and leaves the GM’s own choices', (text, effects, name, counts) => {
    const { game, row } = gameWith(text, effects);
    game.play({ type: 'shelve', creatures: [creature(name)] });
    expect(row()).toMatchObject(brings(counts));
  });
});
