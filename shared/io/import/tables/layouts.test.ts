import { describe, expect, it } from 'vitest';
import { readTables } from './read-tables';

/** Each table as "die: range text; range text". */
const summary = (text) =>
  readTables(text).tables.map(
    ({ die, rows }) =>
      `${die}: ${rows.map(({ min, max, text }) => `${min === max ? min : `${min}-${max}`} ${text}`).join('; ')}`,
  );
const messages = (text, options?) => readTables(text, '', options).problems.map(({ message }) => message);
const DAY = '## Day\n|d6|Result|\n|-|-|\n|1-4|Wolves|\n|5-6|Bear|\n\n';

describe('rarer ways to write a table', () => {
  it.each([
    [
      'MediaWiki',
      "{|\n|+ Road\n! d6 !! Result\n|-\n| align=left | 1-4 || [[Wolf|Wolves]]\n|-\n| 5-6\n| '''Bear'''\n|}",
    ],
    [
      'box drawing',
      '┌────┬────┐\n│ d6 │ Result │\n├────┼────┤\n│ 1-4 │ Wolves │\n│ 5-6 │ Bear │\n└────┴────┘',
    ],
    ['full-width commas', '骰子，遭遇\n1-4，Wolves\n5-6，Bear'],
    ['Japanese open ends', '|１Ｄ６|結果|\n|-|-|\n|４以下|Wolves|\n|５以上|Bear|'],
    ['German open ends', 'W6;Ergebnis\nbis 4;Wolves\nab 5;Bear'],
    ['strict open ends', 'd6,Result\nunder 5,Wolves\nover 4,Bear'],
    ['scientific numbers', 'Min,Max,Result\n1.0E+00,4,Wolves\n5.0E+00,6,Bear'],
    ['a footnote', 'd6,Result\n1-4†,Wolves\n5-6*,Bear'],
    ['direction marks', '\u200f1-4 Wolves\n\u200f5-6 Bear'],
    ['chances in six', '4 in 6: Wolves\n2-in-6: Bear'],
    ['fractions', 'Result,Chance\nWolves,4/6\nBear,1/3'],
    ['results in JSON', '{"results":[{"range":[1,4],"result":"Wolves"},{"range":[5,6],"result":"Bear"}]}'],
  ])('reads %s', (_, text) => {
    expect(summary(text)).toEqual(['1d6: 1-4 Wolves; 5-6 Bear']);
    expect(messages(text)).toEqual([]);
  });

  it.each([
    ['a column at a time', 'd6\n1-3\n4-5\n6\nResult\nElk\nOwl\nEel', '1d6: 1-3 Elk; 4-5 Owl; 6 Eel'],
    ['a row in two places', 'd6\tResult\n1-2, 6\tElk\n3-5\tOwl', '1d6: 1-2 Elk; 6 Elk; 3-5 Owl'],
    ['ranges in per cent', '01-70% Elk\n71-100% Owl', '1d100: 1-70 Elk; 71-100 Owl'],
    ['circled numbers', '① Elk\n② Owl', '1d2: 1 Elk; 2 Owl'],
    ['a list under two dice', '## Fen (2d2)\n- Elk\n- Owl\n- Eel', '2d2: 2 Elk; 3 Owl; 4 Eel'],
    ['a d66 with open ends', 'd66,Result\n≤36,Elk\n41+,Owl', '1d6×10+1d6: 11-36 Elk; 41-66 Owl'],
    [
      'one die and then another',
      'd2,d6,Result\n1,1-4,Elk\n,5-6,Owl\n2,1,Eel\n,2-6,Bat',
      '1d2×10+1d6: 11-14 Elk; 15-16 Owl; 21 Eel; 22-26 Bat',
    ],
    [
      'two dice in any columns, with ranges on the first',
      'Result,d2,d3\nElk,1,1-2\nOwl,2,1-2\nEel,1-2,3',
      '1d3×10+1d2: 11 Elk; 12 Owl; 21 Elk; 22 Owl; 31-32 Eel',
    ],
    [
      'a die along the top',
      '|d2/d4|1-3|4|\n|-|-|-|\n|1|Elk|Owl|\n|2|Eel|Bat|',
      '1d2×10+1d4: 11-13 Elk; 14 Owl; 21-23 Eel; 24 Bat',
    ],
  ])('reads %s', (_, text, table) => {
    expect(summary(text)).toEqual([table]);
    expect(messages(text)).toEqual([]);
  });

  it.each([
    ['printed side by side', 'd2 Day d2 Night\n1 Elk 1 Owl\n2 Boar 2 Bat'],
    ['lined up with spaces', 'd2   Day    Night\n1    Elk    Owl\n2    Boar   Bat'],
    ['as bare lines', 'd2 Day\nElk\nBoar\n\nd2 Night\nOwl\nBat'],
    [
      'with merged cells',
      '<table><tr><th>Time<th>d2<th>Result<tr><td rowspan=2>Day<td>1<td>Elk<tr><td>2<td>Boar<tr><td rowspan=2>Night<td>1<td>Owl<tr><td>2<td>Bat</table>',
    ],
    [
      'with cells merged both ways',
      '<table><tr><th colspan=2>Time<th>d2<th>Result<tr><td rowspan=2 colspan=2>Day<td>1<td>Elk<tr><td>2<td>Boar<tr><td rowspan=2 colspan=2>Night<td>1<td>Owl<tr><td>2<td>Bat</table>',
    ],
  ])('tells apart two tables %s', (_, text) => {
    expect(summary(text)).toEqual(['1d2: 1 Elk; 2 Boar', '1d2: 1 Owl; 2 Bat']);
    expect(messages(text)).toEqual([]);
  });

  it('finds bare lines under a die among other tables', () => {
    expect(summary(`${DAY}d3 Night\nOwl\nBat\nMoth`)[1]).toBe('1d3: 1 Owl; 2 Bat; 3 Moth');
  });

  it('keeps the numbers of a table that is pasted from its middle', () => {
    expect(summary('d20 Fen\n8 Elk\n9 Owl')).toEqual(['1d20: 8 Elk; 9 Owl']);
  });

  it('takes neither one bullet of a rule nor a chance of something else for a table', () => {
    expect(summary(`Each side rolls a d6:\n- 1-2: Surprised\n\n${DAY}`)).toHaveLength(1);
    expect(summary(`${DAY}|Ground|Lost?|\n|-|-|\n|Fen|2 in 6|\n|Moor|1 in 6|`)).toHaveLength(1);
  });
});

describe('what is guessed or left out is said', () => {
  it.each([
    ['a list beside a table', `${DAY}## Night\n- Owl\n- Bat`, /Left out.*“Night” at line 8/],
    ['bare lines beside a table', `${DAY}## Night\nOwl\nBat\nMoth`, /Left out.*“Night” at line 8/],
    ['a list below cells', 'd6,Result\n1-4,Elk\n5-6,Eel\n\nNight\nOwl\nBat\nMoth', /Left out.*“Night”/],
    [
      'columns split up',
      'd2,Who,Doing\n1,Elk,Grazing\n2,Owl,Hunting',
      /“Who” and “Doing” are read as a table each/,
    ],
    ['another die than the one named', 'Roll a d20 here:\n1. Elk\n2. Owl\n3. Eel', /names 1d20.*read as 1d3/],
    ['too many per cent', 'Result,Chance\nElk,70%\nOwl,50%', /add up to 120%/],
    ['chances left over', '1 in 6: Elk\n2 in 6: Owl', /gap: 4–6 on 1d6/],
    [
      'half a per cent and the rest left over',
      'Result,Chance\nElk,12.5%\nOwl,50%',
      /gap: 626–1000 on 1d1000/,
    ],
    ['numbers that may be weights', 'Elk x3\nOwl x1', /equally likely/],
    ['lines that may be two lists', 'Wood\nElk\nBoar\n\nFen\nEel\nFrog', /each line is a row/],
    ['a ditto mark', '|d2|Result|\n|-|-|\n|1|Elk|\n|2|ditto|', /Row 2 only says “ditto”/],
    [
      'a broken Roll20 line',
      '!import-table-item --Fen --Elk --1 --\nitem --Fen --Owl --1 --',
      /Line 2 .* left out/,
    ],
  ])('names %s', (_, text, message) => {
    expect(messages(text)).toEqual([expect.stringMatching(message)]);
  });

  it('stops naming a list once the GM has chosen what to do with it', () => {
    expect(messages(`${DAY}## Night\n- Owl\n- Bat`, { roles: { 1: ['ignore'] } })).toEqual([]);
  });

  it.each(['Creature,Frequency\nElk,Common\nOwl,very rare', 'Elk (common)\nOwl (very rare)'])(
    'weighs rarities as the editor does: %j',
    (text) => {
      expect(summary(text)).toEqual(['1d8: 1-7 Elk; 8 Owl']);
      expect(messages(text)).toEqual([expect.stringContaining('Rarities are read as weights')]);
    },
  );
});
