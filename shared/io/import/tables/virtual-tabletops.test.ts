import { expect, it } from 'vitest';
import { foundry, reading, summary } from '../../../testing/imports';

it.each([
  [
    'txt',
    '!import-table --Road --show\n!import-table-item --Road --Wolves --4 --\n!import-table-item --Road --Bear --2 --',
  ],
  [
    'json',
    foundry(
      [
        { type: 0, range: [1, 4], weight: 1, text: '<p>Wolves</p>' },
        { type: 1, range: [5, 6], collection: 'Actor', text: 'Bear' },
      ],
      '',
    ),
  ],
  [
    'json',
    foundry([
      { type: 'text', range: [1, 4], name: '', description: '@UUID[Actor.x]{Wolves}' },
      { type: 'document', range: [5, 6], name: 'Bear', documentUuid: 'Actor.y' },
    ]),
  ],
])('reads one table from %s: %j', (extension, text) => {
  expect(reading(text, `Road.${extension}`)).toEqual(['Road (1d6): 1-4 Wolves; 5-6 Bear']);
});

it.each([
  [
    foundry([
      { range: [1, 6], text: '[[/r 1d4 # eels]] eels, [[/save con dc=12]] or &amp;Reference[prone]' },
    ]),
    '(1d6): 1-6 1d4 eels, DC 12 Constitution save or prone',
  ],
  ['{"results": ["Mud", "Hag"]}', '(1d2): 1 Mud; 2 Hag'],
  [
    foundry([
      {
        range: [1, 6],
        text: '@Check[type:reflex|dc:15] or @Damage[2d6[acid]] in a @Template[cone|distance:30]',
      },
    ]),
    '(1d6): 1-6 DC 15 reflex or 2d6 acid in a 30-foot cone',
  ],
  ['["Mud", "Hag"]', '(1d2): 1 Mud; 2 Hag'],
])('reads the rows of %j', (text, expected) => {
  expect(summary(text, 'Road.txt')).toEqual([`Road ${expected}`]);
});

const PACK_SOURCE = `name: Fen
results:
  - type: text
    range:
      - 1
      - 4
    name: ''
    description: >-
      [[/r 1d4]] eels
      in the weir
  - range: [5, 6]
    name: Hag
formula: 1d6
`;

it('reads a pack’s YAML source', () => {
  expect(reading(PACK_SOURCE, 'fen.yml')).toEqual(['Fen (1d6): 1-4 1d4 eels in the weir; 5-6 Hag']);
});

it('refuses YAML that is damaged or past the limit', () => {
  expect(reading(`${PACK_SOURCE}img: [a`)).toEqual([expect.stringContaining('YAML is damaged')]);
  expect(reading(PACK_SOURCE + '#'.repeat(1_000_000))).toEqual([
    expect.stringContaining('1,000,000 characters'),
  ]);
});

it('keeps only the latest line for each table of a pack', () => {
  const line = (_id, text) => JSON.stringify({ _id, name: _id, results: [{ range: [1, 2], text }] });
  const pack = [
    line('Fen', 'Mud'),
    line('Moor', 'Elk'),
    line('Fen', 'Hag'),
    '{"$$deleted":true,"_id":"Moor"}',
  ];
  expect(reading(pack.join('\n'), 'tables.db')).toEqual(['Fen (1d2): 1-2 Hag']);
});

it('finds a table’s JSON in a code fence, beside the page’s own tables', () => {
  const json = foundry([{ range: [1, 6], text: 'Mud' }]);
  const page = `Two of mine.\n\n\`\`\`json\n${json}\n\`\`\`\n\n## Fen\n|d2|Result|\n|-|-|\n|1-2|Hag|`;
  expect(reading(page)).toEqual(['Road (1d6): 1-6 Mud', 'Fen (1d2): 1-2 Hag']);
});
