import { expect, it } from 'vitest';
import { messages, reading, summary } from '../../../testing/imports';

it.each([
  ['csv', 'd6,Encounter\n1-4,Wolves\n5-6,Bear'],
  ['csv', '\uFEFFRoad;;\r\n;;\r\nMAX;RESULT;MIN\r\n4;Wolves;1\r\n;;\r\n6;Bear;5\r\n'],
  ['csv', 'sep=;\nRoll;Result\n1 to 4;Wolves\n5 to 6;Bear'],
  ['csv', 'Road\nExported,2024-03-09\n\nd6,Result\n01—04,Wolves\nd6,Result\n05−06,Bear'],
  ['csv', 'ID,Encounter,Weight\n1,Wolves,4\n2,Bear,2'],
  ['csv', '1,4,Wolves\n5,6,Bear'],
  ['csv', '```csv\nRegion,Weight,Result\nRoad,4.0E+00,Wolves\nROAD.,2,Bear\n```\n'],
  ['csv', 'Max,Result\n4,Wolves\n6,Bear'],
  ['csv', 'd6, Result\n≤4, "Wolves"\n5+, "Bear"'],
  ['csv', '١-٤|Wolves\n٥-٦|Bear'],
  ['tsv', 'W6\tBegegnung\n1–4\tWolves\n5–6\tBear\n'],
])('reads one table from %s: %j', (extension, text) => {
  expect(reading(text, `Road.${extension}`)).toEqual(['Road (1d6): 1-4 Wolves; 5-6 Bear']);
});

it.each([
  ['csv', 'Encounter,Day,Night\nDeer,1-3,—\nWolves,4,1-2\nOwl,,3-4'],
  ['csv', 'Encounter,Day min,Day max,Night min,Night max\nDeer,1,3,,\nWolves,4,4,1,2\nOwl,,,3,4'],
  ['csv', 'Encounter,Day weight,Night weight\nDeer,3,0\nWolves,1,2\nOwl,,2'],
  ['csv', 'Time,Roll,Result\nDay,1-3,Deer\n,4,Wolves\nNight,1-2,Wolves\n,3-4,Owl'],
  ['csv', 'Day,\nd4,Result\n1-3,Deer\n4,Wolves\n,\nNight,\nd4,Result\n1-2,Wolves\n3-4,Owl'],
  ['csv', 'Day,,,Night\nd4,Result,,d4,Result\n1-3,Deer,,1-2,Wolves\n4,Wolves,,3-4,Owl'],
  ['csv', ',Day,,Night\nResult,Min,Max,Min,Max\nDeer,1,3\nWolves,4,4,1,2\nOwl,,,3,4'],
  ['csv', 'Day\n1-3,Deer\n4,Wolves\n\nNight\n1-2,Wolves\n3-4,Owl'],
])('tells day from night in %s: %j', (extension, text) => {
  expect(summary(text, `x.${extension}`)).toEqual([
    'Day (1d4): 1-3 Deer; 4 Wolves',
    'Night (1d4): 1-2 Wolves; 3-4 Owl',
  ]);
});

it.each([
  ['Roll,Result\n01-00,Mud', '(1d100): 1-100 Mud'],
  ['d2,Monster,No. appearing\n1,Eel,2d4\n2,Hag,1-3', '(1d2): 1 Eel (2d4); 2 Hag (1-3)'],
  ['Chance;Result\n0,25;Mud\n0,75;Hag', '(1d100): 1-25 Mud; 26-100 Hag'],
  ['Roll,Result\n1,Eels, hungry\n2,Hag', '(1d2): 1 Eels, hungry; 2 Hag'],
  ['1\t"Run!" he says\n2\t"Two\nlines"', '(1d2): 1 "Run!" he says; 2 Two\nlines'],
  ['d3,1,2,3\nResult,Mud,Eel,Hag', '(1d3): 1 Mud; 2 Eel; 3 Hag'],
  ['d2,No.,Monster,Notes\n1,2d4,Eels,Hungry\n2,1,Hag,', '(1d2): 1 2d4 Eels — Hungry; 2 1 Hag'],
])('reads the rows of %j', (text, expected) => {
  expect(summary(text, 'Road.txt')).toEqual([`Road ${expected}`]);
});

it.each(['05-Jan', 'Jan-05', '1/5/2024', '2024-05-01', '01.05.2024', '45296'])(
  'says that %s was a range',
  (date) => {
    const text = `d6,Result\n${date},Mud\n6,Hag`;
    expect(summary(text, 'Road.csv')).toEqual(['Road (1d6): 1-5 Mud; 6 Hag']);
    expect(messages(text)).toEqual([expect.stringMatching(/Row 2 .* date/)]);
  },
);

it('names a remark below a table', () => {
  expect(reading('d6,Result\n1-4,Elk\n5-6,Owl\n\nNo owls in winter', 'Fen.csv')).toEqual([
    'Fen (1d6): 1-4 Elk; 5-6 Owl',
    expect.stringContaining('Row 5 of the file, “No owls in winter”, was left out'),
  ]);
});

it('does not take a remark for the title of the next table', () => {
  expect(
    reading('Day\nd2,Result\n1,Elk\n2,Boar\n\nNo boar in winter\n\nNight\nd2,Result\n1,Owl\n2,Bat'),
  ).toEqual([
    'Day (1d2): 1 Elk; 2 Boar',
    'Night (1d2): 1 Owl; 2 Bat',
    expect.stringMatching(/^Day: Row 6 .* remark/),
  ]);
});

it.each(['.2,Elk\n.55,Owl\n1,Eel', '20%,Elk\n55%,Owl\n100%,Eel'])(
  'reads chances that are running totals: %j',
  (rows) => {
    expect(reading(`Chance,Result\n${rows}`, 'Fen.csv')).toEqual([
      'Fen (1d100): 1-20 Elk; 21-55 Owl; 56-100 Eel',
      expect.stringContaining('running totals'),
    ]);
  },
);

it('takes rising weights as they stand', () => {
  expect(reading('Weight,Result\n20,Elk\n55,Owl\n100,Eel', 'Fen.csv')).toEqual([
    'Fen (1d175): 1-20 Elk; 21-75 Owl; 76-175 Eel',
  ]);
});

it('does not turn a table on its side because each row starts at 1', () => {
  expect(reading('Result,Day,Night\nElk,1-4,\nOwl,,1-4')).toEqual([
    'Day (1d4): 1-4 Elk',
    'Night (1d4): 1-4 Owl',
  ]);
});
