import { expect, test } from 'vitest';
import { timeOn } from '../../core';
import { blankAnimal, priceHere } from '../../rules/supplies';
import { type Game, newGame, walker } from '../../testing';
import { warningsOf } from './warnings';

/** An hour into ten dry days, with two days' water for Ann and so none for the mule. */
function inTheDesert(): Game {
  const game = newGame({ party: [walker('Ann')], legs: [{ miles: 250, dry: true }] });
  game.play({ type: 'advance', hours: 1, activity: 'travel' });
  game.campaign.journey.watered = false;
  game.campaign.protocols.askWhenShort = false;
  Object.assign(game.campaign.supplies, {
    water: 2,
    waterskins: 5,
    animals: [blankAnimal('m', 'mule', 'Turnip')],
  });
  return game;
}

test('the plan names the day on which an animal dies, and the clock stops then', () => {
  const game = inTheDesert();
  expect(warningsOf(game.campaign)).toEqual([
    'Turnip will die for want of water on day 4.',
    expect.stringMatching(/^Water runs out on day 1/),
    expect.stringMatching(/^The animals go short first, and the people from day 3/),
  ]);
  game.play({ type: 'advance', hours: 120, activity: 'travel' });
  expect(game.campaign).toMatchObject({
    clock: timeOn(4, game.campaign.rules.day.meal),
    supplies: { animals: [] },
  });
});

test('no water is to be had in a desert', () => {
  expect(priceHere(inTheDesert().campaign, { water: 7 })).toBeNull();
});
