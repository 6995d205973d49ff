import { expect, it } from 'vitest';
import { reading, summary } from '../../../testing/imports';

it.each([
  ['md', '- **1-4:** Wolves\n- **5-6**: *Bear*'],
  ['md', '> ##### Table 2: Road\n> d6 | Encounter\n> ---|---\n> 1-4 | [[Wolves]]\n> 5-6 | [Bear](bear.md)'],
  ['md', '{{frame\n## Road\n|d6|Result|\n|-|-|\n|1-4|Wolves|\n}}\n\\page\n|d6|Result|\n|-|-|\n|5-6|Bear|'],
  ['txt', '|d6|Result|\n\n:--|:--|\n\n|1-4|Wolves|\n\n|5-6|Bear|\n\nThanks!'],
  ['md', '|d6|Result|d6|Result|\n|-|-|-|-|\n|1-4|Wolves|5-6|Bear|'],
  ['md', '## Gear\n|Item|Cost|\n|-|-|\n|Rope|1 gp|\n\n## Road\n|||\n|-|-|\n|1-4|Wolves|\n|5-6|Bear|'],
  [
    'html',
    '<h2>Road</h2><table><tr><th>d6<th>Result<tr><td>1&ndash;4<td><b>Wolves</b><tr><td>5-6<td>Bear</table>',
  ],
])('reads one table from %s: %j', (extension, text) => {
  expect(reading(text, `Road.${extension}`)).toEqual(['Road (1d6): 1-4 Wolves; 5-6 Bear']);
});

it.each([
  ['md', '|Time|Deer|Wolves|Owl|\n|-|-|-|-|\n|Day|1-3|4|—|\n|Night|—|1-2|3-4|'],
  ['md', '|d4|Day|d4|Night|\n|-|-|-|-|\n|1-3|Deer|1-2|Wolves|\n|4|Wolves|3-4|Owl|'],
])('tells day from night in %s: %j', (extension, text) => {
  expect(summary(text, `x.${extension}`)).toEqual([
    'Day (1d4): 1-3 Deer; 4 Wolves',
    'Night (1d4): 1-2 Wolves; 3-4 Owl',
  ]);
});

it.each([
  ['### 1. Mud\nIt is deep.\n### 2. Hag\nShe waits.', '(1d2): 1 Mud — It is deep.; 2 Hag — She waits.'],
  ['# Road (d4)\n| | |\n|-|-|\n|Mud|Eel|\n|Hag|Fog|', '(1d4): 1 Mud; 2 Eel; 3 Hag; 4 Fog'],
  [
    '|d1|Result|\n|-|-|\n|1|`dice:1d8\\|avg` (`1d8`) eels from `dice: [](a.md#^fen)`|',
    '(1d1): 1 1d8 eels from fen',
  ],
  ['|Die|Use|\n|-|-|\n|d4|Knives|\n|d8|Swords|\n^dice\n\n|d2|Result|\n|-|-|\n|1-2|Mud|', '(1d2): 1-2 Mud'],
])('reads the rows of %j', (text, expected) => {
  expect(summary(text, 'Road.txt')).toEqual([`Road ${expected}`]);
});

const ROWS = '|d2|Result|\n|-|-|\n|1|Elk|\n|2|Owl|\n';

it.each([
  ['## Fen\n\n**Roll on the table below.**\n\n', 'Fen'],
  ['## Fen — d2\n\n', 'Fen'],
  ['## Who is there? Roll 1d2:\n\n', 'Who is there?'],
])('keeps the order to roll out of the name: %j', (lead, name) => {
  expect(reading(lead + ROWS)).toEqual([`${name} (1d2): 1 Elk; 2 Owl`]);
});

it.each([
  '|Rank|Bonus|\n|-|-|\n|Page|+3 to +4|\n|Knight|+5 to +9|',
  '|Ground|Odds of sinking|\n|-|-|\n|Moor|1-in-6|\n|Bog|4-in-6|',
])('does not take a table of rules for one to roll on: %j', (rules) => {
  expect(reading(`## Fen\n${ROWS}\n## Aside\n${rules}`)).toEqual([
    'Fen (1d2): 1 Elk; 2 Owl',
    expect.stringMatching(/Left out.*“Aside”/),
  ]);
});

it('does not report a few bulleted rules', () => {
  const rule =
    '- Whoever wades the fen after dark moves at half pace, and must carry a lamp or lose the path.\n';
  expect(reading(`## Wading\n${rule}${rule}\n## Fen\n${ROWS}`)).toEqual(['Fen (1d2): 1 Elk; 2 Owl']);
});
