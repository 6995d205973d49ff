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

test('a way that they were only told of stays in the fog, though they have been at both its ends', () => {
  const game = marched(8);
  const { world } = game.whole;
  const bends = [centre(10, 15), centre(14, 15)];
  world.ways = [...world.ways, { ...world.ways[0]!, id: 'loop', bends }];
  game.campaign.known.ways.push('loop');
  game.play(PIN);
  expect([knownAt(game, 12, 10), knownAt(game, 12, 15)]).toEqual([CROSSED, 0]);
});

test('so does one over which the GM has lifted them', () => {
  const game = marched(0);
  game.campaign.known.ways.push('lane');
  game.play({ type: 'longRest' }, { type: 'moveTo', placeId: 'mill' }, PIN);
  expect(knownAt(game, 12, 10)).toBe(0);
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
