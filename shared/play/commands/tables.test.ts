import { describe, expect, test } from 'vitest';
import { blankCreature, blankRow } from '../../rules/tables';
import { FEVER, newGame } from '../../testing';
import { apply } from '../apply';

const QUIET = { text: 'No encounter', quiet: true };
const FEN = {
  id: 'fen',
  name: 'Fen',
  die: 'd100',
  rows: [blankRow(1, 80, QUIET), blankRow(81, 95, { text: 'Rain' }), blankRow(96, 100, { text: '2d4 eels' })],
};
const MOOR = { id: 'moor', name: 'Moor', die: 'd2', rows: [blankRow(1, 2, { text: 'Fog' })] };

function withTables(options = {}) {
  const game = newGame(options);
  game.play({ type: 'shelve', creatures: [blankCreature('pike', 'Pike')], tables: [FEN, MOOR] });
  const find = (shelf, id) => game.campaign.library[shelf].find((record) => record.id === id);
  return { game, find, ranges: () => find('tables', 'fen').rows.map(({ min, max }) => `${min}-${max}`) };
}

describe('a table', () => {
  test.each([
    [{ type: 'editRow', row: 1, changes: { min: 85 } }, 'Edit row 2 of Fen', ['1-80', '85-95', '96-100']],
    [{ type: 'addRow' }, 'Add a row to Fen', ['1-76', '77-91', '92-96', '97-100']],
    [{ type: 'removeRow', row: 1, closeUp: false }, 'Delete a row of Fen', ['1-80', '96-100']],
    [{ type: 'removeRow', row: 1, closeUp: true }, 'Delete a row of Fen', ['1-95', '96-100']],
    [{ type: 'setRarity', row: 2, points: 1 }, 'Change a rarity on Fen', ['1-84', '85-99', '100-100']],
    [{ type: 'setQuietShare', percent: 60 }, 'Change “No encounter” on Fen', ['1-60', '61-90', '91-100']],
    [
      { type: 'mendTable', mend: { label: '', resize: { row: 0, min: 2, max: 80 } } },
      'Mend Fen',
      ['2-80', '81-95', '96-100'],
    ],
  ])('takes %j as “%s”', (verb, label, expected) => {
    const { game, ranges } = withTables();
    const command = { ...verb, tableId: 'fen' };
    expect(apply(game.whole, command).label).toBe(label);
    game.play(command);
    expect(ranges()).toEqual(expected);
  });

  test('refuses a backward range, a row that has gone, a missing creature and a circle', () => {
    const { game } = withTables();
    const refusal = (command) => game.refusalOf({ tableId: 'fen', row: 1, ...command })?.message;
    const add = (type, item) => ({ type, edit: { verb: 'add', items: [item] } });
    expect(refusal({ type: 'editRow', changes: { min: 99 } })).toBe('A range runs from low to high.');
    expect(refusal({ type: 'editRow', row: 9, changes: {} })).toMatch(/no longer/);
    expect(refusal(add('editRowCreatures', { creatureId: 'yeti', count: '1' }))).toMatch(/missing/);
    game.play({ ...add('editRowTables', 'fen'), tableId: 'moor', row: 0 });
    expect(refusal(add('editRowTables', 'moor'))).toMatch(/Fen → Moor → Fen/);
  });

  test.each([
    ['both', { dayTableId: 'moor', nightTableId: null }],
    ['day', { dayTableId: 'moor', nightTableId: 'fen' }],
    ['night', { dayTableId: 'fen', nightTableId: 'moor' }],
  ])('put on a way for %s leaves the other hours as they were', (when, tables) => {
    const { game } = withTables({ legs: [{ checksPerDay: 0, quietShare: 0 }] });
    game.play({ type: 'putTable', on: 'way', id: 'leg1', tableId: 'fen', when: 'both' });
    expect(game.campaign.legs[0]).toMatchObject({ checksPerDay: 2, quietShare: 0 });
    game.play({ type: 'putTable', on: 'way', id: 'leg1', tableId: 'moor', when, quietShare: 50 });
    expect(game.campaign.legs[0]).toMatchObject({ ...tables, quietShare: 50 });
  });

  test('put on a country serves every way through it that has no table of its own', () => {
    const { game } = withTables({ legs: [{}, { dayTableId: 'fen' }, { terrain: 'hills' }] });
    game.play({ type: 'putTable', on: 'country', id: 'open', tableId: 'moor', when: 'both' });
    expect(game.campaign.legs.map(({ dayTableId }) => dayTableId)).toEqual(['moor', 'fen', null]);
  });
});

describe('a record', () => {
  test('is added blank, edited and duplicated', () => {
    const { game, find } = withTables();
    game.play(
      { type: 'addRecord', shelf: 'poisons', id: 'one' },
      { type: 'editRecord', shelf: 'poisons', id: 'one', changes: { name: ' Bane ', dc: 17 } },
      { type: 'duplicateRecord', shelf: 'poisons', id: 'one', copyId: 'two' },
    );
    expect(find('poisons', 'two')).toEqual({ ...find('poisons', 'one'), id: 'two', name: 'Bane (copy)' });
    expect(find('poisons', 'two').dc).toBe(17);
    expect(game.refusalOf({ type: 'addRecord', shelf: 'poisons', id: 'one' })).toBeDefined();
  });

  test.each([
    ['tables', 'fen', { die: 'dd' }],
    ['tables', 'fen', { rows: [] }],
    ['creatures', 'pike', { id: 'eel' }],
    [
      'creatures',
      'pike',
      { attacks: [{ name: 'Bite', missile: false, bonus: 0, damage: '', poisonId: 'no' }] },
    ],
  ])('on %s, %s cannot take %j', (shelf, id, changes) => {
    expect(withTables().game.refusalOf({ type: 'editRecord', shelf, id, changes })).toBeDefined();
  });

  test('is journalled when it changes, if it bears on the sick', () => {
    const { game } = withTables();
    expect(
      game.play({ type: 'editRecord', shelf: 'creatures', id: 'pike', changes: { defence: 9 } }),
    ).toEqual([]);
    expect(
      game.play({ type: 'editRecord', shelf: 'diseases', id: FEVER.id, changes: { dc: 9 } }),
    ).toMatchObject([{ text: `The GM changes ${FEVER.name}`, secret: true }]);
  });
});

test('an edit to a foe can reach its kin, and a copy of it can be kept', () => {
  const { game, find } = withTables();
  const bands = [
    { creature: blankCreature('wolf', 'Wolf'), count: 2 },
    { creature: blankCreature('hag', 'Hag'), count: 1 },
  ];
  game.play({ type: 'addFoes', bands });
  const { id } = game.campaign.scene.foes[0];
  game.play(
    { type: 'editFoe', id, changes: { defence: 15 }, kinToo: true },
    { type: 'editFoeAttacks', id, edit: { verb: 'remove', at: 0 } },
    { type: 'keepFoe', id, copyId: 'kept' },
  );
  expect(game.campaign.scene.foes.map(({ defence, attacks }) => [defence, attacks.length])).toEqual([
    [15, 0],
    [15, 1],
    [12, 1],
  ]);
  expect(find('creatures', 'kept')).toMatchObject({ name: 'Wolf', defence: 15 });
});
