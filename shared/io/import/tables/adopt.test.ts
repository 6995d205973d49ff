import { describe, expect, it } from 'vitest';
import { messages } from '../../../testing/imports';
import { adoptTables } from './adopt';
import { readTables } from './read-tables';

describe('links', () => {
  const text = `# Road\n1. \`dice: [[Notes#^fen]]\`\n2. Roll on the Old Ruins table\n3. [[1t[Lost]]]\n4. 2d4 wolves and a hag\n5. Wolf tracks
\n# Fen\n1. Mud\n2. @UUID[RollTable.abc]{Road}\n\n^fen`;

  it('finds them in the file or the library, and names those that are missing or loop', () => {
    const { tables, problems } = readTables(text, 'x.md', { known: ['old ruins'] });
    expect(tables[0].rows.map(({ links }) => links)).toEqual([['Fen'], ['old ruins'], ['Lost'], [], []]);
    expect(problems.map(({ table, row, message }) => [table, row, message])).toEqual([
      [0, 2, expect.stringContaining('“Lost”, which is missing')],
      [1, undefined, expect.stringContaining('Road → Fen → Road')],
    ]);
  });

  it('adopts them as ids, without the loop, and brings the creatures that rows name', () => {
    const ids = ['road', 'fen'];
    const library = {
      tables: [{ id: 'ruins', name: 'Old Ruins' }],
      creatures: [
        { id: 'wolf', name: 'Wolf' },
        { id: 'hag', name: 'Hag' },
      ],
    };
    const { tables, problems } = adoptTables(readTables(text, 'x.md'), library, () => ids.shift());
    expect(tables.map(({ rows }) => rows.flatMap(({ tableIds }) => tableIds))).toEqual([
      ['fen', 'ruins'],
      [],
    ]);
    expect(tables[0].rows.flatMap(({ creatures }) => creatures)).toEqual([
      { creatureId: 'wolf', count: '2d4' },
      { creatureId: 'hag', count: '1' },
    ]);
    expect(problems).toHaveLength(2);
  });
});

it('cuts every loop, and refuses a file with too many', () => {
  const pairs = (count) =>
    Array.from(
      { length: count },
      (_, at) =>
        `!import-table-item --A${at} --[[1t[B${at}]]] --1 --\n!import-table-item --B${at} --[[1t[A${at}]]] --1 --`,
    ).join('\n');
  let id = 0;
  const { tables } = adoptTables(readTables(pairs(3)), { tables: [] }, () => `${++id}`);
  expect(tables.map(({ rows }) => rows[0].tableIds)).toEqual([['2'], [], ['4'], [], ['6'], []]);
  expect(messages(pairs(201))).toEqual([expect.stringContaining('200 loops')]);
});
