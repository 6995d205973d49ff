import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { tableSchema } from '../../../model';
import { foundry, messages, summary } from '../../../testing/imports';
import { adoptTables } from './adopt';
import { mendRead, readTables } from './read-tables';

it('marks only the rows on which nothing happens as quiet', () => {
  const quiet = ['No encounter (fine weather)', 'NOTHING.', 'Rien', 'Ничего', 'なし', '—'];
  const loud = ['Nothing but bones', 'No encounter, but 1d4 rations spoil', 'A quiet hermit'];
  const [{ rows }] = readTables(
    [...quiet, ...loud].map((text, at) => `${at + 1}\t${text}`).join('\n'),
    '',
  ).tables;
  expect(rows.filter((row) => row.quiet).map(({ text }) => text)).toEqual(quiet);
});

describe('problems', () => {
  it.each([
    ['d6,Result\n1-2,Mud\n4-6,Hag', /gap: 3 .* row 1/],
    ['d6,Result\n1-4,Mud\n4-6,Hag', /Row 1 .* row 2 .* overlap on 4/],
    ['d6,Result\n1-4,Mud\n5-8,Hag', /1d6 rolls 1–6, but row 2/],
    ['d6,Result\n1-2,Mud\nthree,Eel\n4-6,Hag', /Row 3 of the file was left out: “three”/],
    ['01-50 Mud\n51-7O Eel\n71-00 Hag', /Line 2 of the file was left out: “51-7O”/],
  ])('names and mends the fault in %j', (text, pattern) => {
    const read = readTables(text, 'Road.csv');
    expect(read.problems[0].message).toMatch(pattern);
    expect(read.problems[0].message).toBe(`Road: ${read.problems[0].brief}`);
    expect(mendRead(read, 0, read.problems[0].mends[0]).problems).toEqual([]);
  });

  it.each([
    ['', 'nothing here'],
    ['Only a sentence.', 'No table'],
    ['{"name": "Road", "results": [', 'cut short'],
    ['{"name": "Road"}', 'no Foundry roll table'],
    ['PK\u0003\u0004\0\0', 'not plain text'],
    ['Result,Weight\nMud,2\nHag,lots\nEel,1', 'its weight is “lots”'],
    ['Region,Weight,Result\nFen,#REF!,Mud\nFen,2,Hag\nFen,1,Eel', 'its weight is “#REF!”'],
    ['2 Hag\n3-11 Mud\n12 Eel', 'read as 2d6'],
  ])('explains %j', (text, words) => {
    expect(messages(text, 'Road.txt')).toEqual([expect.stringContaining(words)]);
  });

  it('refuses what is past a limit', () => {
    expect(messages('x'.repeat(10_000_001))).toEqual([expect.stringContaining('10,000,000 characters')]);
    expect(messages('x\n'.repeat(100_001))).toEqual([expect.stringContaining('100,000 lines')]);
    expect(messages(`<table>${'<div>'.repeat(5000)}`)).toEqual([expect.stringContaining('200 tags')]);
  });
});

describe('columns', () => {
  it("shows its guesses and takes the GM's roles instead", () => {
    const text = 'd2,Mood,Smell\n1,Grim,Peat\n2,Calm,Smoke';
    expect(readTables(text, 'Road.csv').grids[0].columns).toEqual([
      { header: 'd2', samples: ['1', '2'], role: 'roll' },
      { header: 'Mood', samples: ['Grim', 'Calm'], role: 'result' },
      { header: 'Smell', samples: ['Peat', 'Smoke'], role: 'result' },
    ]);
    expect(summary(text, 'Road.csv', { roles: { 0: ['roll', 'result', 'detail'] } })).toEqual([
      'Mood (1d2): 1 Grim — Peat; 2 Calm — Smoke',
    ]);
  });

  it('offers a list that it passed over', () => {
    const text = '# Road\n1. Mud\n2. Hag\n\n# Snacks\n- Figs\n- Nuts';
    expect(readTables(text, 'x.md').grids.map(({ name, skipped }) => [name, skipped])).toEqual([
      ['Road', false],
      ['Snacks', true],
    ]);
    expect(summary(text, 'x.md', { roles: { 1: ['result'] } })[1]).toBe('Snacks (1d2): 1 Figs; 2 Nuts');
  });
});

it('turns any text into valid tables or a problem', () => {
  const pieces = fc.constantFrom(
    ...'1 2 3 00 0 1-4 5–6 96-00 9999999 1000000 -5 20+ ≤2 50% 0.5 d6 2d6 d% d66 Min Max Weight Region Result Wolf 狼 05-Jan | , ; " ** [[ ]] <table> <td> <tr> --- ^a { }'.split(
      ' ',
    ),
    '\n',
    '\n',
    '\n',
    '\n\n',
    ' ',
    ' ',
    '\t',
    ',',
    '. ',
    '\n- ',
    '\n# ',
    '\n|-|-|\n',
    '\n!import-table-item --a --',
    ' --',
  );
  const results = fc.array(
    fc.record({
      range: fc.oneof(fc.jsonValue(), fc.array(fc.integer({ min: -9, max: 9 }))),
      text: fc.jsonValue(),
      weight: fc.jsonValue(),
    }),
    { maxLength: 3 },
  );
  const texts = fc.oneof(
    { arbitrary: fc.string({ unit: pieces, maxLength: 50, size: 'max' }), weight: 8 },
    fc.string({ unit: 'binary' }),
    fc.json(),
    results.map((all) => foundry(all)),
  );
  const property = fc.property(texts, fc.constantFrom('a.csv', 'a.md', 'a.json', ''), (text, fileName) => {
    const read = readTables(text, fileName);
    expect(read.tables.length + read.problems.length).toBeGreaterThan(0);
    for (const table of adoptTables(read, { tables: [] }, () => 'id').tables) tableSchema.parse(table);
  });
  fc.assert(property, { seed: 6, numRuns: 3000 });
});

it('reads a weight typed in full-width figures, or shown with an exponent', () => {
  const [{ rows }] = readTables('Result,Weight\nMud,２．５\nHag,5.00E-01', 'x.csv').tables;
  expect(rows.map(({ min, max }) => max - min + 1)).toEqual([25, 5]);
});
