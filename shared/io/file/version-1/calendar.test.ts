import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { timeOn } from '../../../core';
import { formatDate } from '../../../rules/time';
import { fromVersion1 } from '../from-version-1';

const file = () =>
  JSON.parse(readFileSync(new URL('../fixtures/version-1.waybook', import.meta.url), 'utf8'));

test.each([
  [true, 400, 'Millday 31 Wolfmoon 400'],
  [true, 0, 'Millday 31 Wolfmoon 0'],
  [true, -4, 'Millday 31 Wolfmoon -4'],
  [true, 500, 'Millday 1 Thaw 500'],
  [false, 400, 'Millday 1 Thaw 400'],
])('with leapYears %s, the second month of %i is followed as in version 1', (leapYears, year, date) => {
  const document = file();
  const changes = { leapYears, era: '', start: { year, month: 1, day: 30, weekday: 0 } };
  const calendar = Object.assign(document.campaign.calendar, changes);
  const pack = { library: structuredClone(document.campaign.library), calendar: structuredClone(calendar) };
  for (const { calendar } of [fromVersion1(document).campaign, fromVersion1(pack)])
    expect(formatDate(calendar, timeOn(2, 0), 'long')).toBe(date);
});
