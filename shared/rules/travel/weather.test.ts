import { expect, test } from 'vitest';
import { timeOn } from '../../core';
import { DAY_ON, pairOn } from '../../testing/travelling';
import { milesTravelled } from '../../world';
import { standstillsOf } from './standstill';
import type { Clothing } from '../gear';
import { dressed } from '../../testing/gear';

const row = (name, changes = {}) => ({ name, pace: 100, temperature: 'mild', weight: 1, ...changes });
const override = (name, pace, temperature = 'mild') => ({
  type: 'setWeather',
  weather: { name, pace, temperature },
});

function under(spring, winter = spring) {
  const game = pairOn({ miles: 500, terrain: 'road', climateId: 'moor' });
  game.campaign.library.climates.push({
    id: 'moor',
    name: 'Moor',
    seasons: { spring, summer: spring, autumn: spring, winter },
  });
  return game;
}

test('weather is rolled once each dawn, and slows that day’s march', () => {
  const game = under([row('Rain', { pace: 50 })]);
  game.play(DAY_ON, DAY_ON);
  expect(game.journal.filter(({ kind }) => kind === 'weather').map(({ at }) => at)).toEqual([
    timeOn(2, 6),
    timeOn(3, 6),
  ]);
  expect(milesTravelled(game.campaign)).toBe(30 + 15);
});

test('it comes from the table of the season', () => {
  const game = under([row('Rain')], [row('Snow')]);
  const { calendar } = game.campaign;
  calendar.seasons.push({ id: 'dark', name: 'The Dark', weather: 'winter' });
  calendar.months = [
    { name: 'Thaw', days: 2, seasonId: 'spring' },
    { name: 'Frost', days: 9, seasonId: 'dark' },
  ];
  game.play(DAY_ON);
  expect(game.campaign.weather.name).toBe('Rain');
  game.play(DAY_ON);
  expect(game.campaign.weather.name).toBe('Snow');
});

test.each([
  [3, 'Sun'],
  [4, 'Fog'],
  [5, 'Fog'],
])('a real die of %i on weights 3 and 2 is %s', (die, name) => {
  const game = under([row('Sun', { weight: 3 }), row('Fog', { weight: 2 })]);
  game.play({ type: 'rerollWeather', die });
  expect(game.campaign.weather.name).toBe(name);
  expect(game.refusalOf({ type: 'rerollWeather', die: 6 })).toBeDefined();
});

test('the GM’s weather holds until dawn, and can stop the march', () => {
  const game = under([row('Sun')]);
  game.play(override('Blizzard', 0));
  expect(standstillsOf(game.campaign)).toEqual([{ cause: 'weather' }]);
  game.play(DAY_ON);
  expect(milesTravelled(game.campaign)).toBe(0);
  expect(game.campaign.weather.name).toBe('Sun');
  expect(standstillsOf(game.campaign)).toEqual([]);
});

test.each([
  ['heat', 'heatGear'],
  ['cold', 'coldGear'],
])('%s calls for saves from the unprotected until it ends', (temperature, gear) => {
  const game = under([row('Sun')]);
  dressed(game, gear as Clothing, ['Bo']);
  // Nobody fails, so no saves to warm up follow.
  game.campaign.rules.figures.coldDc = 1;
  game.play(
    { type: 'setCampGear', use: 'tents', has: true },
    override('Harsh', 100, temperature),
    DAY_ON,
    DAY_ON,
  );
  const saves = game.journal.filter(({ kind }) => kind === 'save');
  expect(saves.map(({ at, who }) => [at, ...who])).toEqual([
    [timeOn(1, 12), 'Ann'],
    [timeOn(1, 16), 'Ann'],
  ]);
});
