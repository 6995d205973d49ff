import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DiceError } from './dice';
import { findDice } from './find';
import { diceOdds } from './odds';
import { diceProblem, knownDice, parseDice } from './parse';
import { rollDice } from './roll';

/** A generator under which dice of `sides` show these faces. */
const showing =
  (sides, ...faces) =>
  () =>
    (faces.shift() - 0.5) / sides;

describe('notation', () => {
  it.each([
    ['d20', '1d20', 1, 20, 10.5],
    ['2D6', '2d6', 2, 12, 7],
    ['d%', '1d100', 1, 100, 50.5],
    ['d00', '1d100', 1, 100, 50.5],
    ['1d4 + 2', '1d4+2', 3, 6, 4.5],
    ['1d4 − 1', '1d4-1', 0, 3, 1.5],
    ['1d4-3', '1d4-3', -2, 1, -0.5],
    ['1d4 + -1', '1d4+(-1)', 0, 3, 1.5],
    ['d12 + d8', '1d12+1d8', 2, 20, 11],
    ['1d6x10', '1d6×10', 10, 60, 35],
    ['1d4 * 10', '1d4×10', 10, 40, 25],
    ['8d8 × 1,000', '8d8×1000', 8000, 64000, 36000],
    ['2d4/2', '2d4/2', 1, 4, 2.25],
    ['4d6kh3', '4d6kh3', 3, 18, 15869 / 1296],
    ['4d6dl1', '4d6kh3', 3, 18, 15869 / 1296],
    ['2d20kl', '2d20kl1', 1, 20, 7.175],
    ['2d20dh1', '2d20kl1', 1, 20, 7.175],
    ['2dF', '2dF', -2, 2, 0],
    ['7 (2d6)', '2d6', 2, 12, 7],
    ['(1d4+1)*10', '(1d4+1)×10', 20, 50, 35],
    ['2W6', '2d6', 2, 12, 7],
    [' 3 ', '3', 3, 3, 3],
  ])('reads %s', (text, normal, min, max, mean) => {
    expect(parseDice(text)).toMatchObject({ text: normal, min, max });
    expect(knownDice(text).text).toBe(normal);
    expect(diceOdds(text)).toMatchObject({ min, max, mean: expect.closeTo(mean, 10) });
  });

  it.each([
    ['', 0, 'Type some dice'],
    ['10 x Bugbear', 5, '“B”'],
    ['2-in-6', 2, '“i”'],
    ['2d', 2, 'how many sides'],
    ['2d6 +', 5, 'missing'],
    ['2d6 3', 4, '“3”'],
    ['0d6', 0, 'at least one die'],
    ['1d0', 2, 'one side'],
    ['(1d6', 0, 'never closed'],
    ['2(1d20)', 1, 'To multiply'],
    ['1d6/(1d2-1)', 4, 'zero'],
    ['2d6kh3', 3, 'cannot keep'],
    ['600d6+600d6', 6, '1,000 dice'],
    ['1d9999999', 2, '1,000,000 sides'],
    ['9999999x9999999', 7, 'Totals'],
    [`${'('.repeat(11)}1${')'.repeat(11)}`, 10, '10 deep'],
    ['1+'.repeat(200), 200, '200 characters'],
  ])('refuses %j, pointing at the place', (text, position, words) => {
    expect(diceProblem(text)).toEqual({ position, message: expect.stringContaining(words) });
    expect(() => diceOdds(text)).toThrow(DiceError);
  });
});

describe('rolling', () => {
  it('reports every face and counts the kept ones', () => {
    const faces = [];
    expect(rollDice(parseDice('4d6kh3+1'), showing(6, 2, 6, 1, 4), faces)).toBe(13);
    expect(faces).toEqual([2, 6, 1, 4]);
  });

  it.each(['3d4', '4d4kh2', '4d4kl3', '(2d4-5)/2', '1d4×1d4-1d4', '3d4kh1/1d4'])(
    'agrees with the odds over every throw of %s',
    (text) => {
      const seen = new Map();
      for (let n = 0; n < 256; n++) {
        const total = rollDice(
          parseDice(text),
          showing(4, ...[0, 2, 4, 6].map((bit) => ((n >> bit) & 3) + 1)),
        );
        seen.set(total, (seen.get(total) ?? 0) + 1 / 256);
      }
      const expected = [...seen].sort((a, b) => a[0] - b[0]);
      const odds = diceOdds(text);
      expect(odds.chances).toEqual(expected.map(([total, p]) => ({ total, chance: expect.closeTo(p, 12) })));
      expect(odds.mean).toBeCloseTo(expected.reduce((sum, [total, p]) => sum + total * p, 0));
    },
  );

  it('keeps the far tail exact', () => {
    expect(diceOdds('100d6').chances.at(-1).chance * 6 ** 100).toBeCloseTo(1, 9);
  });

  it('gives the range and mean alone when the totals are too many to list', () => {
    expect(diceOdds('1000d1000')).toEqual({ min: 1000, max: 1e6, mean: 500500, chances: [] });
    expect(() => diceOdds('1000d1000000kh500')).toThrow('too many');
  });
});

describe('dice in prose', () => {
  it.each([
    ['2d4 bandits and d6 dogs.', ['2d4', 'd6']],
    ['1d4 + 1 carters', ['1d4 + 1']],
    ['1d4 × 10 gems, 1d6x10gp', ['1d4 × 10', '1d6x10']],
    ['8d8 × 1,000 cp', ['8d8 × 1,000']],
    ['takes 7 (2d6) fire and 9 (2d6 + 2) cold', ['7 (2d6)', '9 (2d6 + 2)']],
    ['Room 30 (1d4)', ['1d4']],
    ['Wolves (2d6), (1d4+1) x 10 feet', ['2d6', '(1d4+1) x 10']],
    ['10 + 1d6 goats', ['10 + 1d6']],
    ['1d6 - 2 of them armed', ['1d6']],
    ['1d6 - 2 guards', ['1d6 - 2']],
    ['1d6 +1 arrows', ['1d6']],
    ['2d6 + 10% gold, 1d4/day, 1d6 x Bugbear', ['2d6', '1d4', '1d6']],
    ['狼が2d6匹', ['2d6']],
    ['10 x Bugbear, 2-in-6, add6, a PDF, 3d6a9f, 99999d6', []],
  ])('%s', (text, spans) => {
    expect(findDice(text).map(({ start, end }) => text.slice(start, end))).toEqual(spans);
  });
});

it('reads or refuses any text, and what it reads holds together', () => {
  const pieces = fc.constantFrom(...'d d d 1 2 6 20 0 999 % F kh kl dl + - x / ( ) , 😀'.split(' '), ' ');
  const texts = fc.oneof(fc.string({ unit: pieces, maxLength: 9 }), fc.string({ unit: 'binary' }));
  const property = fc.property(texts, fc.double({ min: 0, max: 0.999, noNaN: true }), (text, draw) => {
    for (const found of findDice(text)) {
      expect(parseDice(text.slice(found.start, found.end))).toEqual(found.dice);
    }
    const problem = diceProblem(text);
    if (problem) return problem.position <= text.length;
    const dice = parseDice(text);
    expect(parseDice(dice.text)).toMatchObject({ text: dice.text, min: dice.min, max: dice.max });
    const total = rollDice(dice, () => draw);
    expect(Number.isInteger(total) && total >= dice.min && total <= dice.max).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});

describe('dice from other keyboards', () => {
  it.each([
    ['２Ｄ６＋１', '2d6+1'],
    ['1d6 x 1.000', '1d6×1000'],
    ['1d6 × 10 000', '1d6×10000'],
  ])('reads %s alone and within text', (written, text) => {
    expect(parseDice(written).text).toBe(text);
    expect(findDice(`金 ${written} 枚`)).toMatchObject([
      { start: 2, end: 2 + written.length, dice: { text } },
    ]);
  });
});
