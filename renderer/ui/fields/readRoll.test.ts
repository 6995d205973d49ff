import { expect, test } from 'vitest';
import { asDice } from '#shared/core/dice';
import { readRoll } from './readRoll';

test.each([
  ['00', '1d100', 100],
  ['00', '1d100-1', 0],
  ['00', '', 100],
  ['07', '1d100', 7],
  ['0', '1d10', 10],
  ['0', '1d20', 0],
  ['−2', '1d4-3', -2],
  ['-', '1d4-3', null],
  ['', '1d20', null],
])('“%s” on %s is %s', (text, dice, value) => {
  expect(readRoll(text, asDice(dice))).toBe(value);
});
