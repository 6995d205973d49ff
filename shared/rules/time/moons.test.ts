import { expect, test } from 'vitest';
import { timeOn } from '../../core';
import { newGame, walker } from '../../testing';
import { sceneLight } from '../senses';
import { nextQuarter, phaseOn } from './moons';

const MOON = { id: 'moon', name: 'Moon', cycle: 8, fullOn: 5, givesLight: true };
const days = (count) => Array.from({ length: count }, (_, index) => index + 1);

test('a moon of eight days has a phase for each', () => {
  expect(
    days(9)
      .map((day) => phaseOn(MOON, day))
      .join(' '),
  ).toBe('new waxingCrescent firstQuarter waxingGibbous full waningGibbous lastQuarter waningCrescent new');
});

test.each([29.53, 30.45, 7, 10])(
  'a moon of %s days is full on one day of each cycle, the nearest',
  (cycle) => {
    const moon = { ...MOON, cycle };
    const full = days(2000).filter((day) => phaseOn(moon, day) === 'full');
    expect(full.length).toBe(Math.floor(1995 / cycle) + 1);
    for (const [index, day] of full.entries()) {
      expect(Math.abs(day - 5 - index * cycle)).toBeLessThan(0.501);
      expect(nextQuarter(moon, 'full', full[index - 1] ?? 0)).toBe(day);
    }
  },
);

test.each([
  ['a full moon', {}, {}, timeOn(5, 23), 'dim'],
  ['a gibbous moon', {}, {}, timeOn(4, 23), 'dim'],
  ['the small hours after a gibbous moon', {}, {}, timeOn(7, 2), 'dim'],
  ['a half moon', {}, {}, timeOn(7, 23), 'darkness'],
  ['a moon that gives no light', { givesLight: false }, {}, timeOn(5, 23), 'darkness'],
  ['a full moon in fog', {}, { obscures: true }, timeOn(5, 23), 'darkness'],
  ['a full moon behind cloud', {}, { isCloudy: true }, timeOn(5, 23), 'darkness'],
])('the light under %s', (_, moon, sky, clock, light) => {
  const game = newGame({ party: [walker('Ann')], legs: [{ miles: 100 }] });
  game.play(
    { type: 'advance', hours: 2, activity: 'travel' },
    { type: 'setProtocols', changes: { lightFire: false } },
    { type: 'editMoons', edit: { verb: 'add', items: [{ ...MOON, ...moon }] } },
    { type: 'setWeather', weather: { name: 'Sky', pace: 100, temperature: 'mild', ...sky } },
  );
  expect(sceneLight({ ...game.campaign, clock })).toBe(light);
});
