import { expect, it } from 'vitest';
import { summary } from '../../../testing/imports';

it.each([
  [
    'a.md',
    '1. Mud\n2. Fog\n\nQuay:\n\nd1. Nets\nd2. 1d4 gulls',
    ['a (1d2): 1 Mud; 2 Fog', 'Quay (1d2): 1 Nets; 2 1d4 gulls'],
  ],
  [
    'a.txt',
    'Moor\nW100 – Begegnung\n\n01–30\n1 Hexe\n\n31–99\n2W4 Stecher\n\n00\n1 Hirsch',
    ['Moor (1d100): 1-30 1 Hexe; 31-99 2W4 Stecher; 100 1 Hirsch'],
  ],
  ['a.txt', '1–3\n\n1 Hexe\n\n4–6\n\n2W4 Stecher', ['a (1d6): 1-3 1 Hexe; 4-6 2W4 Stecher']],
  [
    'a.csv',
    'Campfire Question,Obstacle\nA lie,A ford\nA debt,A rockfall\nA scar,',
    ['Campfire Question (1d3): 1 A lie; 2 A debt; 3 A scar', 'Obstacle (1d2): 1 A ford; 2 A rockfall'],
  ],
  [
    'a.csv',
    '# Exported: 2019-04-05\n# Source: Dubebe\nEncounter,Coast,Marsh\nMud,1–2,1–3\nEels,3–4,4',
    ['Coast (1d4): 1-2 Mud; 3-4 Eels', 'Marsh (1d4): 1-3 Mud; 4 Eels'],
  ],
])('reads the tables of %s: %j', (fileName, text, tables) => {
  expect(summary(text, fileName)).toEqual(tables);
});

it.each([
  'Fen[edit]\n1. Mud[1]\n2. Eels[a][note 2]',
  '## Fen (d2) [edit | edit source]\n1. Mud†\n2. Eels²\n† Only in spring',
  '## Fen\n1. Mud*\n2. Eels[^1]\n[^1]: Only in spring',
  '<h2>Fen<a href="#fen">¶</a></h2><table><tr><td>1<td>Mud<sup>1</sup><tr><td>2<td>Eels<sup class="ref"><a href="#n">[2]</a></sup></table>',
])('keeps note marks out of names and rows: %j', (text) => {
  expect(summary(text, 'a.md')).toEqual(['Fen (1d2): 1 Mud; 2 Eels']);
});

it('keeps what only resembles a note mark', () => {
  expect(summary('1. Bandits, 2d6[1]\n2. Rain', 'a.md')).toEqual(['a (1d2): 1 Bandits, 2d6; 2 Rain']);
  expect(summary('1. AC 5 [14], 10 m²\n2. 1d4*10 coins', 'a.md')).toEqual([
    'a (1d2): 1 AC 5 [14], 10 m²; 2 1d4*10 coins',
  ]);
});
