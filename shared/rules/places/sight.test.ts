import { expect, test } from 'vitest';
import { Game } from '../../testing';
import { goTo, walk } from '../../testing/crossroads';
import { centre } from '../../testing/hex-world';
import { surveyed } from '../../testing/surveyed';
import { inTheWilds, paintHexes, pin } from '../../testing/wilds';
import { forEachValue, hexAt, regularGrid, valueAt } from '../../world';
import { CROSSED, SEEN } from './known';

function sureFooted(): Game {
  const game = inTheWilds();
  game.whole.rules.hazards.gettingLost = false;
  return game;
}

function countKnown({ campaign }: Game): number {
  let count = 0;
  forEachValue(campaign.known.hexes, () => count++);
  return count;
}

const knownAt = ({ campaign }: Game, col: number, row: number) => valueAt(campaign.known.hexes, { col, row });
const EAST = { type: 'goTo', point: centre(20, 10) } as const;

test('entering a hex reveals it and its neighbours, at the border and no sooner', () => {
  const game = sureFooted();
  game.play(EAST, walk(0.99));
  expect([countKnown(game), knownAt(game, 11, 10), knownAt(game, 12, 10)]).toEqual([7, SEEN, 0]);
  game.play(walk(0.02));
  expect([countKnown(game), knownAt(game, 11, 10), knownAt(game, 12, 10)]).toEqual([10, CROSSED, SEEN]);
});

test.each([
  ['hills', false, 19],
  ['mountains', false, 19],
  ['hills', true, 7],
  ['forest', false, 7],
])('a group put in %s, with fog %s, sees %i hexes', (country, obscures, count) => {
  const game = sureFooted();
  paintHexes(game, country, [20, 20]);
  game.play(
    { type: 'setWeather', weather: { name: 'Grey', pace: 100, temperature: 'mild', obscures } },
    { type: 'moveTo', point: centre(20, 20) },
  );
  expect(countKnown(game)).toBe(count);
});

test('nothing beyond the edge of the map is revealed', () => {
  const game = sureFooted();
  game.play({ type: 'moveTo', point: centre(0, 0) });
  expect(countKnown(game)).toBe(3);
});

test('a place is seen from the next hex, at the hour of entering it, unless it is hidden', () => {
  const game = sureFooted();
  pin(game, 'Tower', centre(13, 10));
  pin(game, 'Cave', centre(12, 10), 10);
  pin(game, 'Far', centre(12, 12));
  const sighted = game.play(EAST, walk(8)).filter(({ text }) => text.includes('in sight'));
  expect(sighted).toMatchObject([{ text: 'The party comes in sight of Tower', at: 11 * 3600, miles: 9 }]);
  expect(game.campaign.known.places).toEqual(['home', 'Tower']);
});

test('a way reveals the hexes along it, and a start on a new map those about it', () => {
  const game = surveyed();
  expect(knownAt(game, 1, 0)).toBe(SEEN);
  game.play(goTo('ford'), walk(8));
  expect([0, 2, 4, 5, 6].map((col) => knownAt(game, col, 0))).toEqual([CROSSED, CROSSED, CROSSED, SEEN, 0]);
});

test('what the GM hides stays hidden while the group stands still', () => {
  const game = surveyed();
  game.play({ type: 'revealMap', isKnown: false }, { type: 'longRest' }, { type: 'note', text: 'Rain' });
  expect(countKnown(game)).toBe(0);
});

test('a map without hexes fills in for about three miles on each side of the path', () => {
  const game = surveyed();
  const grid = regularGrid({ shape: 'flat', offset: 'odd' }, 0.5);
  game.whole.world.map = { milesPerUnit: 1, picture: null, grid, hexes: null };
  game.campaign.known.hexes = {};
  game.play(goTo('ford'), walk(4));
  const isSeen = ([x, y]: number[]) => valueAt(game.campaign.known.hexes, hexAt(grid, { x, y })) > 0;
  const [near, far] = [
    [
      [6, 2.6],
      [6, -2.6],
      [14, 0],
    ],
    [
      [6, 4],
      [6, -4],
      [16, 0],
    ],
  ];
  expect([near.every(isSeen), far.some(isSeen)]).toEqual([true, false]);
});

test('a new scale changes how soon each hex is entered', () => {
  const game = inTheWilds();
  game.whole.rules.hazards.gettingLost = false;
  game.play({ type: 'goTo', point: centre(30, 10) });
  // Looking ahead, as the screen does, works out the hexes along the route.
  new Game(game.whole).play(walk(1));
  game.play({ type: 'setScale', milesPerUnit: 0.5 }, walk(4));
  // Twelve miles are four hexes of three.
  expect(valueAt(game.campaign.known.hexes, { col: 14, row: 10 })).toBe(CROSSED);
});
