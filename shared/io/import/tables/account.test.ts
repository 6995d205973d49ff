import { expect, it } from 'vitest';
import { foundry, messages } from '../../../testing/imports';
import { previewTables } from './read-tables';

const accountOf = (text: string, fileName = 'Road.md', options = {}) =>
  previewTables(text, fileName, options).account;
const uses = (...args) => accountOf(...args).lines.map(({ line, usedFor }) => `${line} ${usedFor}`);
const TABLE = '## Fen\n|d2|Result|\n|-|-|\n|1|Mud|\n|2|Eels|\n';

it('says what each line of a page became', () => {
  expect(uses(`A word first.\n\n${TABLE}|x|Hag|\n\n## Gear\n|Item|Cost|\n|-|-|\n|Rope|1 gp|`)).toEqual([
    '1 null',
    '3 Title of Fen',
    '4 Header of Fen',
    '5 Header of Fen',
    '6 Row of Fen',
    '7 Row of Fen',
    ...[8, 10, 11, 12, 13].map((line) => `${line} null`),
  ]);
});

it('counts a wrapped line with its row, and leaves out a page number', () => {
  expect(uses('d4 Fen\n1-2 Mud up to\nthe knee\n117\n3-4 Eels', 'Road.txt')).toEqual([
    '1 Header of Fen',
    '2 Row of Fen',
    '3 Row of Fen',
    '4 null',
    '5 Row of Fen',
  ]);
});

it('numbers the lines of HTML as an editor does', () => {
  const html =
    '<h2>Fen</h2><table>\n<tr><th>d2\n<th>Result\n<tr><td>1\n<td>Mud\n<tr><td>?<td>Hag\n<tr><td>2<td>Eels</table>';
  expect(uses(html).slice(3)).toEqual(['4 Row of Fen', '5 Row of Fen', '6 null', '7 Row of Fen']);
});

it('says what each row and column of a sheet became', () => {
  const sheet = '# Exported: 2019\nFen\nd2,Result,Chance,Notes\n1,Mud,50%,deep\n2,Eels,50%,';
  expect(uses(sheet, 'a.csv')).toEqual([
    '1 null',
    '2 Title of Fen',
    '3 Header of Fen',
    '4 Row of Fen',
    '5 Row of Fen',
  ]);
  const columns = (options) => accountOf(sheet, 'a.csv', options).columns.map(({ usedFor }) => usedFor);
  expect(columns({})).toEqual(['Roll or range', 'Result', null, 'More about the result']);
  // Beside a roll, a weight changes nothing.
  expect(columns({ roles: { 0: ['roll', 'result', 'weight', 'ignore'] } }).slice(2)).toEqual([null, null]);
});

it('accounts for Roll20’s lines and Foundry’s fields', () => {
  const item = '!import-table-item --Fen';
  expect(uses(`Hello\n${item} --Mud --1 --\n${item} --Eels --0 --`)).toEqual([
    '1 null',
    '2 Row of Fen',
    '3 null',
  ]);
  expect(accountOf(foundry([{ range: [1, 6], text: 'Mud', img: 'a.png' }])).columns).toEqual([
    { name: 'range', usedFor: 'Roll or range' },
    { name: 'text', usedFor: 'Result' },
    { name: 'img', usedFor: null },
  ]);
});

it.each([
  ['Roll 1: A heron fishes.\nRoll 2: A boat drifts by.', 'Lines 7–8'],
  ['a) A heron fishes.\nb) A boat drifts by.', 'Lines 7–8'],
  ['That is all.\n\n19–20 A dragon', 'Line 9'],
  ['Heron\nBoat\nOtter', 'Lines 7–9'],
  ['Heron | fishing.\nBoat | adrift.', 'Lines 7–8'],
  ['## Chest contents\n1. A ring\n2. A boot', 'at line 8'],
])('raises a problem for %j, which looks like rows', (text, place) => {
  expect(messages(`${TABLE}\n${text}`, 'Road.md')).toEqual([expect.stringContaining(place)]);
});

it('raises none for prose', () => {
  expect(
    messages(`# Notes\nRoll once a day.\n3 days in, it rains.\n\n${TABLE}\n---\nThanks!`, 'Road.md'),
  ).toEqual([]);
});

it('names a row that is in none of a sheet’s tables', () => {
  expect(messages('Encounter,Day,Night\nLarks,1-4,—\nHag,—,—\nOwls,—,1-3\nMud,5-6,4-6')).toEqual([
    expect.stringContaining('Row 3 of the file, “Hag”, was left out'),
  ]);
});

it.each(['Encounter,Coast,Marsh', 'Fen;;\n;;\nMin;Max;Result'])('says that %j has no rows', (text) => {
  expect(messages(text)).toEqual(['This table has a header but no rows.']);
});
