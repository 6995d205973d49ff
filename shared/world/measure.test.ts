import { expect, test } from 'vitest';
import { blankPlace, blankWay } from './blank';
import { measure } from './measure';

const way = (fromId, toId, miles, countryId) =>
  blankWay({ id: fromId + toId, name: 'Way', fromId, toId, miles, countryId });

test('the ruler gives the fewest miles by land', () => {
  const ways = [
    way('A', 'B', 10, 'swamp'),
    way('C', 'B', 5, 'road'),
    way('A', 'C', 2, 'river'),
    way('C', 'D', 1, 'mere'),
  ];
  const world = { places: [], ways };
  expect(measure(world, 'A', 'C')).toEqual({ straight: null, hexes: null, byWays: 15 });
  expect(measure(world, 'A', 'D', [{ id: 'mere', terrain: 'water' }]).byWays).toBeNull();
});

test('there is no distance to what is not a place, even from itself', () => {
  const world = { places: [blankPlace('A', 'Alder')], ways: [], map: null };
  expect(measure(world, 'A', 'A').byWays).toBe(0);
  for (const from of ['A', 'X'])
    expect(measure(world, from, 'X')).toEqual({ straight: null, hexes: null, byWays: null });
});
