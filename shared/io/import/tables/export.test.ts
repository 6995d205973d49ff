import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseDice } from '../../../core/dice';
import { writeCsv } from '../../../core/text';
import { adoptTables } from './adopt';
import { exportTables } from './export';
import { readTables } from './read-tables';

const pieces = fc.constantFrom(
  ...'= + - @ \' " , ; | \\ * ** _ ` ~~ # ### ^a < > <b> <br> <table> <!-- --> &amp; & [[ ]] [a](b) {{ }} @UUID[RollTable.a] (d6) d6 1 1-4 00 --- : . Nothing Result Min a[1] abc† ¶ [edit] é 狼 😀 ال'.split(
    ' ',
  ),
  'Table 1: ',
  'Roll on the Fen table',
  '!import-table --a',
  'a b',
  'a\nb',
  'a\n|-|-|\nb',
  'a\n<table>',
  'a\n!import-table --b',
  'a ### b',
);
const hostile = fc.string({ unit: pieces, maxLength: 5 }).map((text) => text.replace(/ $/, ''));
const name = hostile.filter((text) => text !== '' && !text.includes('\n'));
const thing = fc
  .tuple(
    name,
    fc.constantFrom(
      { count: '1', load: 0, value: 0 },
      { count: '(1d4+1) * 2', load: 0.2, value: 1500, use: 'coldGear' },
      { count: '1d4', load: 1, value: 0.5, use: 'tents', sleeps: 4 },
    ),
  )
  .map(([name, figures]) => ({ name, ...figures }));
const row = fc.record({
  size: fc.integer({ min: 1, max: 9 }),
  text: hostile,
  quiet: fc.boolean(),
  linked: fc.boolean(),
  giving: fc.oneof(
    fc.record({ gear: fc.array(thing, { minLength: 1, maxLength: 2 }) }),
    fc.constantFrom(
      {},
      {},
      { takes: { hours: '1' } },
      { gives: { purse: '4d6 × 5', water: '1d6*2' }, takes: { rations: '1d4+1' } },
      { gives: { purse: '3' }, gear: [{ name: 'rations', count: '2', load: 0, value: 0 }] },
    ),
  ),
});
const shapes = fc.uniqueArray(
  fc.record({
    name,
    die: fc.constantFrom('1d20', '2d6', '1d100', '1d4+1d6', '1d10-4', '1d6×10+1d6', '4d6/2'),
    rows: fc.array(row, { minLength: 1, maxLength: 5 }),
  }),
  { minLength: 1, maxLength: 3, selector: (table) => table.name },
);

it.each([
  ['csv', 'x.csv'],
  ['markdown', 'x.md'],
  ['foundry', 'x.json'],
])('reads its %s back the same', (format, fileName) => {
  const property = fc.property(shapes, (all) => {
    const expected = all.map(({ name, die, rows }, at) => {
      let top = parseDice(die).min - 1;
      const links = (linked) => (linked ? all.slice(at + 1).map((later) => later.name) : []);
      return {
        name,
        die,
        rows: rows.map(({ size, text, quiet, linked, giving }) => ({
          ...giving,
          min: top + 1,
          max: (top += size),
          text,
          quiet,
          links: links(linked),
        })),
      };
    });
    const tables = expected.map((table) => ({
      ...table,
      id: table.name,
      rows: table.rows.map((one) => ({ ...one, tableIds: one.links })),
    }));
    const read = readTables(exportTables(tables, format), fileName).tables;
    expect(read.map(({ name, die, rows }) => ({ name, die, rows }))).toEqual(expected);
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});

it('writes no cell that a spreadsheet would run', () => {
  expect(writeCsv([['=1+1', ' @x', '-2\n+3', 'a;=b', -4, 'plain']])).toBe(
    `\uFEFF"'=1+1","' @x","'-2\n+3","a;=b",-4,plain\r\n`,
  );
});

it('reads what rows give and take from a column, and names what it cannot read', () => {
  const sheet =
    'd4,Result,Gives or takes\n1,Rats,Takes 1d4 Rations\n2,Purse,gives 3 coins\n3,Mist,lots\n4,Rain,-';
  const { tables, problems } = readTables(sheet, 'x.csv');
  expect(tables[0].rows).toMatchObject([
    { text: 'Rats', takes: { rations: '1d4' } },
    { text: 'Purse', gives: { purse: '3' } },
    { text: 'Mist' },
    { text: 'Rain' },
  ]);
  expect(problems.map(({ brief }) => brief)).toEqual([
    expect.stringContaining('Row 3 is kept without “lots”'),
  ]);
  const [adopted] = adoptTables({ tables }, { tables: [] }, () => 'id').tables;
  expect(adopted.rows[0].takes).toEqual({ rations: '1d4' });
});

it('reads things that were typed in a spreadsheet, and guesses at none', () => {
  const { tables, problems } = readTables(
    `d4\tResult\tGives or takes
1\tA pack\tGives 1d4 “Torch” (Load 0.2, use Torch); gives "Rope"
2\tA chest\tgives "Ring" (worth 50)
3\tA sack\tgives "Flour" (load 0,5)
4\tA thief\ttakes 1 "Rope"`,
    'x.tsv',
  );
  const [adopted] = adoptTables({ tables }, { tables: [] }, () => 'id').tables;
  expect(adopted.rows[0].gear).toEqual([
    { name: 'Torch', count: '1d4', load: 0.2, value: 0, use: 'torch' },
    { name: 'Rope', count: '1', load: 0, value: 0 },
  ]);
  expect(problems.map(({ row }) => row)).toEqual([1, 2, 3]);
});
