import { describe, expect, test } from 'vitest';
import { timeOn } from '../../core';
import { newGame, walker } from '../../testing';
import { COACH, DAY_ON } from '../../testing/travelling';
import { milesTravelled } from '../../world';
import { forageTest } from './forage';

const pass = (hours) => ({ type: 'advance', hours, activity: 'travel' });

function inWoods(leg = {}, rations = 50) {
  const game = newGame({ party: [walker('Ann'), walker('Bo')], rations, legs: [{ miles: 500, ...leg }] });
  for (const country of game.whole.library.countries)
    Object.assign(country, { forageDc: 12, forageFood: '3', forageWater: '2' });
  return game;
}

function search(game, who, die) {
  return {
    type: 'check',
    purpose: { kind: 'forage' },
    tests: [{ ...forageTest(game.campaign, who), dice: [die] }],
  };
}

test.each([
  [11, {}, 0, 0],
  [12, {}, 3, 0],
  [17, {}, 6, 0],
  [12, { dry: true }, 3, 2],
  [17, { dry: true }, 6, 4],
  [12, { barren: true }, 1, 0],
])(
  'a %i against the country’s DC 12, on ground %o, finds %i rations and %i water',
  (die, leg, rations, water) => {
    const game = inWoods(leg, 0);
    game.play(pass(1));
    game.campaign.supplies.waterskins = 10;
    game.play(search(game, 'Ann', die));
    expect(game.campaign.supplies).toMatchObject({ rations, water });
    game.play({ type: 'rerollCheck', who: 'Ann', dice: [2] });
    expect(game.campaign.supplies).toMatchObject({ rations: 0, water: 0 });
  },
);

test('each searches once a day', () => {
  const game = inWoods();
  game.play(pass(8), search(game, 'Ann', 2));
  expect(game.refusalOf(search(game, 'Ann', 20))?.message).toBe('Ann has already foraged today.');
  game.play(search(game, 'Bo', 2), DAY_ON, search(game, 'Ann', 2));
});

test('two who go together cost two hours of the march, and in the evening none', () => {
  const [morning, evening] = [inWoods(), inWoods()];
  evening.play(pass(8));
  for (const game of [morning, evening]) game.play(search(game, 'Ann', 2), search(game, 'Bo', 2), DAY_ON);
  expect([morning, evening].map(({ campaign }) => milesTravelled(campaign))).toEqual([18.75, 25]);
});

test('there is none aboard, at bedtime, or for the helpless', () => {
  const [aboard, late, down] = [inWoods({ transport: { ...COACH, fare: 0 } }), inWoods(), inWoods()];
  aboard.play(pass(1));
  late.play(pass(12.5));
  down.who('Ann').health = 0;
  expect([aboard, late, down].map((game) => game.refusalOf(search(game, 'Ann', 20))?.message)).toEqual([
    'There is no foraging aboard.',
    expect.stringMatching(/too late/),
    'Ann is in no state to forage.',
  ]);
});

describe('the protocol', () => {
  const searches = (game) => game.journal.filter(({ event }) => event.type === 'forage');

  test.each([
    [4, true, 0],
    [3, true, 2],
    [3, false, 0],
  ])('with %i rations for two and the protocol %s, %i search after the halt', (rations, forage, count) => {
    const game = inWoods({}, rations);
    game.play({ type: 'setProtocols', changes: { forage } }, { type: 'montage', days: 1 });
    expect(searches(game).map(({ at }) => at)).toEqual(Array(count).fill(timeOn(1, 16)));
    expect(milesTravelled(game.campaign)).toBe(25);
  });

  test('a player who rolls their own dice is asked, in time for the meal', () => {
    const game = inWoods({}, 0);
    game.who('Ann').rollsOwnDice = true;
    game.who('Bo').foragedAt = timeOn(1, 7);
    game.play({ type: 'setProtocols', changes: { forage: true } }, DAY_ON);
    game.roll(12);
    expect(game.campaign).toMatchObject({ clock: timeOn(2, 8), supplies: { rations: 1 } });
  });
});
