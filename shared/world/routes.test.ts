import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blankWay } from './blank';
import { canFollow } from './hops';
import { STEPS_PER_MILE } from './position';
import { costsFrom, findRoutes, hopsFrom } from './routes';

/** `AB 10` joins A and B by ten miles, and `A>B 10` does so one way. */
const waysOf = (...lines) =>
  lines.map((line) => {
    const [id, miles] = line.split(' ');
    const [fromId, toId] = id.replace('>', '');
    return blankWay({
      id,
      name: id,
      fromId,
      toId,
      miles: +miles,
      countryId: 'open',
      oneWay: id.includes('>'),
    });
  });
const miles = (way) => way.miles;
const at = (placeId) => ({ placeId });
const on = (wayId, miles) => ({ wayId, steps: miles * STEPS_PER_MILE });
const routes = (ways, from, stops, most) =>
  findRoutes(ways, from, [...stops], miles, most).map((hops) => hops.map(({ toId }) => toId).join(''));

test('the cheapest route is not the one of fewest ways', () => {
  expect(routes(waysOf('AD 31', 'AB 10', 'CB 10', 'CD 10'), at('A'), 'D')).toEqual(['BCD']);
});

test('a one-way way is taken only forward, from its start or its middle', () => {
  const ways = waysOf('A>B 10', 'BC 30', 'CA 30');
  expect(routes(ways, at('A'), 'B')).toEqual(['B']);
  expect(routes(ways, at('B'), 'A')).toEqual(['CA']);
  expect(routes(ways, on('A>B', 1), 'A')).toEqual(['BCA']);
  expect(hopsFrom(ways, at('B'))).toEqual([{ wayId: 'BC', toId: 'C' }]);
});

test.each([
  [4, 'AC'],
  [6, 'BC'],
])('from mile %i of ten, the nearer end leads on', (mile, route) => {
  expect(routes(waysOf('AB 10', 'AC 20', 'BC 20'), on('AB', mile), 'C')).toEqual([route]);
});

test('a route passes each place that it is to go via, even by coming back', () => {
  expect(routes(waysOf('AB 10', 'BC 10', 'BD 5'), at('A'), 'DC')).toEqual(['BDBC']);
});

test('there is none to a place that no way leads to, and an empty one to where it starts', () => {
  const ways = waysOf('AB 10', 'CD 10');
  expect([routes(ways, at('A'), 'D'), routes(ways, at('A'), 'Z'), routes(ways, at('A'), 'A')]).toEqual([
    [],
    [],
    [''],
  ]);
});

test('the others are those that differ without being absurd, cheapest first', () => {
  const ways = waysOf('SA 50', 'AB 9', 'AC 7', 'CB 7', 'AD 100', 'DB 100', 'AE 15', 'EB 15');
  expect(routes(ways, at('S'), 'B', 5)).toEqual(['AB', 'ACB', 'AEB']);
  expect(routes(ways, at('S'), 'A', 5)).toEqual(['A']);
});

test('on any network, a route can be followed and costs what relaxing every way gives', () => {
  const place = fc.constantFrom(...'ABCDEFG'.split(''));
  const way = fc
    .tuple(place, place, fc.integer({ min: 1, max: 30 }), fc.boolean())
    .filter(([a, b]) => a !== b);
  fc.assert(
    fc.property(fc.array(way, { maxLength: 16 }), place, (lines, goal) => {
      const ways = lines.map(([fromId, toId, miles, oneWay], n) =>
        blankWay({ id: `${n}`, name: 'Way', fromId, toId, miles, oneWay, countryId: 'open' }),
      );
      const least = { A: 0 };
      const relax = (from, to, cost) =>
        (least[to] = Math.min(least[to] ?? Infinity, (least[from] ?? Infinity) + cost));
      for (let round = 0; round < 7; round++)
        for (const { fromId, toId, miles, oneWay } of ways) {
          relax(fromId, toId, miles);
          if (!oneWay) relax(toId, fromId, miles);
        }
      const found = findRoutes(ways, at('A'), [goal], miles, 3);
      const cost = found[0]?.reduce((sum, { wayId }) => sum + ways[wayId].miles, 0);
      expect(cost ?? Infinity).toBe(least[goal] ?? Infinity);
      if (goal !== 'A') expect(costsFrom(ways, at('A'), miles)(goal)).toBe(cost ?? Infinity);
      for (const hops of found) expect(canFollow({ ways }, at('A'), hops)).toBe(true);
    }),
    { seed: 1, numRuns: 300 },
  );
});
