import { expect, test } from 'vitest';
import type { Game } from '../../testing';
import { goTo, walk } from '../../testing/crossroads';
import { centre } from '../../testing/hex-world';
import { inTheWilds } from '../../testing/wilds';
import { blankPlace, blankWay, valueAt } from '../../world';
import { CROSSED, SEEN } from './known';

/** A way of 24 miles, which is a day's march and four hexes, leads east to a mill that is not on the map yet. */
function marched(hours: number): Game {
  const game = inTheWilds();
  const { world } = game.whole;
  world.places = [...world.places, blankPlace('mill', 'Mill')];
  world.ways = [
    blankWay({ id: 'lane', name: 'Lane', fromId: 'home', toId: 'mill', miles: 24, countryId: 'open' }),
  ];
  game.play(goTo('mill'), walk(hours));
  return game;
}

const PIN = { type: 'pinPlace', id: 'mill', at: centre(14, 10) } as const;
const knownAt = ({ campaign }: Game, col: number, row: number) => valueAt(campaign.known.hexes, { col, row });

test('a way that was walked before it was on the map is revealed, with the land beside it', () => {
  const game = marched(8);
  expect(knownAt(game, 12, 10)).toBe(0);
  game.play(PIN);
  expect([10, 11, 12].map((row) => knownAt(game, 12, row))).toEqual([CROSSED, SEEN, 0]);
});

test('so is one of an earlier journey', () => {
  const game = marched(8);
  game.play({ type: 'startJourney' }, PIN);
  expect(knownAt(game, 12, 10)).toBe(CROSSED);
});

test('one that is half walked is revealed only so far', () => {
  const game = marched(4);
  game.play(PIN);
  expect([11, 12, 13, 14].map((col) => knownAt(game, col, 10))).toEqual([CROSSED, CROSSED, SEEN, 0]);
});

test('what the GM hides again stays hidden through other edits', () => {
  const game = marched(8);
  game.play(PIN);
  game.whole.groups[0]!.known.hexes = {};
  game.play({ type: 'editPlace', id: 'mill', changes: { notes: 'Burnt.' } });
  expect(knownAt(game, 12, 10)).toBe(0);
});
