import { expect, test } from 'vitest';
import { diceOdds } from '#shared/core/dice';
import { barsOf, chanceOfAtLeast } from './spread';

test.each([
  [2, 1],
  [7, 21 / 36],
  [12, 1 / 36],
  [13, 0],
])('2d6 is at least %i with the chance %d', (least, chance) => {
  expect(chanceOfAtLeast(diceOdds('2d6').chances, least)).toBeCloseTo(chance, 12);
});

test('each total has a bar, muted below the one asked for', () => {
  expect(barsOf(diceOdds('d4').chances, 3).map(({ label, muted }) => [label, muted])).toEqual([
    ['1', true],
    ['2', true],
    ['3', false],
    ['4', false],
  ]);
});

test('d% is drawn evenly, two totals to a bar', () => {
  const bars = barsOf(diceOdds('d%').chances, 1);
  expect([bars.length, bars[0]?.label, bars[49]?.label]).toEqual([50, '1 to 2', '99 to 100']);
  for (const { value } of bars) expect(value).toBeCloseTo(0.02, 12);
});

test('a wide spread keeps nearly all its chance in few bars', () => {
  const bars = barsOf(diceOdds('500d6').chances, 0);
  expect(bars.length).toBeLessThanOrEqual(60);
  expect(bars.reduce((sum, { value }) => sum + value, 0)).toBeGreaterThan(0.9998);
});
