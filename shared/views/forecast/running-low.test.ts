import { expect, test } from 'vitest';
import { mustFind } from '../../core';
import { goTo, pairAmong, walk } from '../../testing/crossroads';
import { centre, pairOnHexes } from '../../testing/hex-world';
import { isRunningLow } from './running-low';

test('a day’s food is low on the way to a place that has none, and not to an inn', () => {
  const game = pairAmong(['home', 'cave', 6], ['home', 'inn', 6]);
  mustFind(game.whole.world.places, 'inn', 'place').feeds = true;
  game.whole.rules.hazards.hunger = true;
  expect(['cave', 'inn'].map((id) => (game.play(goTo(id)), isRunningLow(game.campaign, 'food', 1)))).toEqual([
    true,
    false,
  ]);
});

test.each([
  [false, false],
  [true, true],
])('a halt in a hex that is dry: %s has its water low: %s', (dry, isLow) => {
  const game = pairOnHexes();
  game.whole.rules.hazards.thirst = true;
  mustFind(game.whole.library.countries, 'open', 'country').dry = dry;
  game.play({ type: 'goTo', point: centre(1) }, walk(4));
  expect([game.campaign.journey.ahead, isRunningLow(game.campaign, 'water', 2)]).toEqual([[], isLow]);
});
