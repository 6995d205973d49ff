import { describe, expect, it } from 'vitest';
import { foundry, messages, reading } from '../../../testing/imports';
import { adoptTables } from './adopt';
import { exportTables } from './export';
import { readTables } from './read-tables';

const OTHERS = '\n\n## Table 2: Animals\n1. Deer\n2. Boar\n\n## Fen\n1. Mud\n2. Eels';
const page = (row: string) => `## Road\n1. ${row}\n2. Rain${OTHERS}`;
const linksOf = (text: string, fileName = 'a.md') =>
  readTables(text, fileName).tables[0].rows.map(({ links }) => links);

it.each([
  ['Roll twice on the Fen table', ['Fen', 'Fen']],
  ['Roll on the Fen table twice', ['Fen', 'Fen']],
  ['Roll 3 times on Fen', ['Fen', 'Fen', 'Fen']],
  ['Roll twice on [[Fen]]', ['Fen', 'Fen']],
  ['[[2t[Fen]]]', ['Fen', 'Fen']],
  ['`dice: [[Fen]]` meets `dice: [[Fen]]`', ['Fen', 'Fen']],
  ['Roll twice on Fen and once on Animals', ['Fen', 'Fen', 'Animals']],
  ['A bell rings twice. Roll on Fen', ['Fen']],
  ['Roll on [[Fen]]; [[Fen]] is wet', ['Fen']],
  ['Roll twice on this table', []],
  ['Roll on Table 2', ['Animals']],
  ['Roll on table 2 for the herd.', ['Animals']],
])('links %j to %j', (row, links) => {
  expect(linksOf(page(row))[0]).toEqual(links);
  expect(messages(page(row), 'a.md')).toEqual([]);
});

it('finds a numbered table in the library, and no other number', () => {
  const { tables, problems } = readTables('1. Roll on Table 2\n2. Roll on Table 21', '', {
    known: ['Table 2: Animals'],
  });
  expect(tables[0].rows[0].links).toEqual(['Table 2: Animals']);
  expect(problems).toMatchObject([{ row: 1, kind: 'link' }]);
});

it.each([
  ['csv', 'x.csv'],
  ['markdown', 'x.md'],
  ['foundry', 'x.json'],
])('keeps a second roll through an export as %s', (format, fileName) => {
  let id = 0;
  const { tables } = adoptTables(
    readTables(page('Roll twice on the Fen table')),
    { tables: [] },
    () => `${++id}`,
  );
  expect(tables[0].rows[0].tableIds).toEqual(['3', '3']);
  expect(linksOf(exportTables(tables, format), fileName)[0]).toEqual(['Fen', 'Fen']);
});

describe('an indented sub-list', () => {
  it.each([
    '1. Animals (d2):\n   1. Deer\n   2. Boar\n2. Rain',
    '1. Animals\n\ta. Deer\n\tb. Boar\n2. Rain',
    '1. Animals, roll 1d2:\n\n    1. Deer\n    2. Boar\n\n2. Rain',
    '- Animals\n  1. Deer\n  2. Boar\n- Rain',
  ])('is a table that its row rolls on: %j', (list) => {
    expect(reading(`## Road\n${list}`, 'a.md')).toEqual([
      'Road (1d2): 1 Animals; 2 Rain',
      'Road / Animals (1d2): 1 Deer; 2 Boar',
    ]);
    expect(linksOf(`## Road\n${list}`)).toEqual([['Road / Animals'], []]);
  });

  it('may have sub-lists of its own, and says when bullets were taken for one', () => {
    expect(
      reading('## Road\n1. Rain\n2. Beast\n   1. Deer\n   2. Bird\n      - Owl\n      - Rook', 'a.md'),
    ).toEqual([
      'Road (1d2): 1 Rain; 2 Beast',
      'Road / Beast (1d2): 1 Deer; 2 Bird',
      'Road / Beast / Bird (1d2): 1 Owl; 2 Rook',
      expect.stringContaining('These bullets'),
    ]);
  });

  it.each([
    '<ol><li>Animals<ol><li>Deer</li><li>Boar</li></ol></li><li>Rain</li></ol>',
    '<ol>\n<li>Animals\n<ol>\n<li>Deer</li>\n<li>Boar</li>\n</ol>\n</li>\n<li>Rain</li>\n</ol>',
  ])('may be HTML: %j', (list) => {
    expect(linksOf(`<h2>Road</h2>${list}`, 'a.html')).toEqual([['Road / Animals'], []]);
  });

  it('is not a row’s wrapped lines', () => {
    expect(reading('## Road\n1. A cart with\n   2 oxen and\n   5 casks\n2. Rain', 'a.md')).toEqual([
      'Road (1d2): 1 A cart with 2 oxen and 5 casks; 2 Rain',
    ]);
  });

  it('is refused past ten deep', () => {
    const list = Array.from({ length: 12 }, (_, at) =>
      ['- a', '- b'].map((item) => '  '.repeat(at) + item),
    ).flat();
    expect(messages(list.join('\n'), 'a.md')).toEqual([expect.stringContaining('10 lists within lists')]);
  });
});

describe('Foundry', () => {
  const read = (text: string) => reading(foundry([{ range: [1, 6], text }]), 'a.json');

  it('names a link that has no label', () => {
    expect(read('1d4 @UUID[Compendium.dnd5e.monsters.Actor.TjWQOgI3A4UAl7lC]')).toEqual([
      'Road (1d6): 1-6 1d4 (unnamed creature)',
      expect.stringContaining('Row 1 holds a Foundry link with no name'),
    ]);
  });

  it.each([
    ['[[/save con 15]] or faint', 'DC 15 Constitution save or faint'],
    ['A [[/save ability=con dc=15]] saving throw', 'A DC 15 Constitution saving throw'],
    ['[[/check skill=prc dc=12]] to see it', 'DC 12 Perception check to see it'],
  ])('words %j', (text, words) => {
    expect(read(text)).toEqual([`Road (1d6): 1-6 ${words}`]);
  });

  it('is told which version an export is written for', () => {
    const { tables } = adoptTables(readTables('1. Mud\n2. Eels'), { tables: [] }, () => 'id');
    expect(JSON.parse(exportTables(tables, 'foundry'))._stats.coreVersion).toMatch(/^12\.\d+$/);
  });
});
