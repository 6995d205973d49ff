import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HOUR } from '../../core';
import type { Game } from '../../testing';
import { goTo, routeInWords, walk, whereIs } from '../../testing/crossroads';
import { centre, EASTWARD, goToHex, hex, paint, pairOnHexes } from '../../testing/hex-world';
import { largeWorld } from '../../testing/large-world';
import { COACH, DAY_ON } from '../../testing/travelling';
import {
  campaignOf,
  campaignsOf,
  centreOf,
  groundOf,
  hexOf,
  lineOfLeg,
  milesTravelled,
  positionOf,
  regularGrid,
} from '../../world';
import { hexesAround, hexesBetween, neighbourOf } from '../../world/grid';
import { daysToHexes, daysToPlaces, routesThrough } from '.';

const pin = (id: string, onMap: object, more = {}) =>
  ({ type: 'addPlace', id, name: id, onMap, ...more }) as const;
const road = (fromId: string, toId: string, more = {}) =>
  ({ type: 'addWay', id: `${fromId}-${toId}`, fromId, toId, countryId: 'road', ...more }) as const;
const quickest = ({ campaign }: Game, ...goals: object[]) => routesThrough(campaign, goals)[0];
const grounds = (route) => route.legs.map(({ name, miles }) => `${Number(miles.toFixed(2))} ${name}`);
const wall = (col: number) => Array.from({ length: 20 }, (_, row) => hex(col, row));
const lines = (game: Game, ...commands) => game.play(...commands).map(({ text }) => text);

/** A road of 60 miles runs east along the top row, from home to a port in column 10. */
function withRoad() {
  const game = pairOnHexes();
  game.play(pin('port', centre(10)), road('home', 'port'));
  return game;
}

describe('a route across the hexes', () => {
  test('takes half a hex of each one’s country from centre to centre', () => {
    const game = pairOnHexes();
    game.play(paint('swamp', ...wall(1)));
    const route = quickest(game, centre(1));
    expect(grounds(route)).toEqual(['3 Open country', '3 Swamp']);
    expect(route.days).toBeCloseTo(3 / 24 + 3 / 12);
  });

  test('is walked at each country’s pace, without a halt at the borders', () => {
    const game = pairOnHexes();
    game.play(paint('swamp', ...wall(1)), goToHex(2));
    const start = game.campaign.clock;
    expect(lines(game, DAY_ON)).toEqual([
      'The party leaves Home',
      'The party enters new country: Swamp',
      'The party enters new country: Open country',
      'The party reaches hex 0301',
    ]);
    // 6 miles at 3 an hour, and 6 at half that.
    expect(game.campaign.clock - start).toBe(6 * HOUR);
    expect(positionOf(game.campaign)).toEqual(centre(2));
  });

  test('goes round a swamp only if that is quicker', () => {
    const game = pairOnHexes();
    game.play({ type: 'moveTo', point: centre(0, 4) }, paint('swamp', hex(2, 4), hex(3, 4)));
    // Straight on would be 5 hexes and 2 more for the swamp. Going round is 6.
    expect(grounds(quickest(game, centre(5, 4)))).toEqual(['36 Open country']);
    game.play(paint('swamp', ...wall(2), ...wall(3)));
    expect(quickest(game, centre(5, 4)).days).toBeCloseTo(7 / 4);
  });

  test('over even ground hugs the straight line, and is the same both ways', () => {
    const anyHex = fc.record({ col: fc.integer({ min: 1, max: 28 }), row: fc.integer({ min: 1, max: 18 }) });
    for (const shape of ['flat', 'pointed'] as const)
      for (const offset of ['odd', 'even'] as const) {
        const grid = regularGrid({ shape, offset }, 6);
        const { campaign } = pairOnHexes(grid);
        const property = fc.property(anyHex, anyHex, (from, to) => {
          const [a, b, steps] = [centreOf(grid, from), centreOf(grid, to), hexesBetween(grid, from, to)];
          fc.pre(steps > 0);
          const [{ line }] = routesThrough(campaign, [b], a)[0].hops;
          expect(line).toHaveLength(steps + 1);
          expect(routesThrough(campaign, [a], b)[0].hops[0].line).toEqual(line.toReversed());
          const length = Math.hypot(b.x - a.x, b.y - a.y);
          for (const { x, y } of line)
            expect(Math.abs((x - a.x) * (b.y - a.y) - (y - a.y) * (b.x - a.x)) / length).toBeLessThan(3.05);
        });
        fc.assert(property, { seed: 1, numRuns: 60 });
      }
  });

  test('takes as long as the quickest steps from centre to centre, on any land', () => {
    const days = { open: 6 / 24, swamp: 6 / 12, road: 6 / 48, sea: Infinity };
    const land = fc.array(fc.constantFrom(...Object.keys(days)), { minLength: 36, maxLength: 36 });
    const property = fc.property(land, (kinds) => {
      const game = pairOnHexes();
      game.play({ type: 'resizeHexes', first: hex(0), columns: 6, rows: 6 });
      const hexes = kinds.map((_, at) => hex(at % 6, Math.floor(at / 6)));
      game.play(...hexes.slice(1).map((one, at) => paint(kinds[at + 1], one)));
      const cost = (at: number) => days[at === 0 ? 'open' : kinds[at]];
      const least = hexes.map((_, at) => (at === 0 ? 0 : Infinity));
      for (let pass = 0; pass < 36; pass++)
        for (const [a, from] of hexes.entries())
          for (const [b, to] of hexes.entries())
            if (hexesBetween(EASTWARD, from, to) === 1)
              least[b] = Math.min(least[b], least[a] + (cost(a) + cost(b)) / 2);
      expect(quickest(game, centre(5, 5))?.days ?? Infinity).toBeCloseTo(least[35]);
    });
    fc.assert(property, { seed: 1, numRuns: 15 });
  });

  test('is set out on for its next place, and not for the next border', () => {
    const game = pairOnHexes();
    game.play(paint('swamp', ...wall(1)), pin('keep', centre(3)), goTo('keep'));
    expect(game.play(DAY_ON).find(({ event }) => event?.type === 'departure').aside).toMatch(
      /^bound for keep\b/,
    );
  });

  test('says what keeps it from a place in a hex of water', () => {
    const game = pairOnHexes();
    game.play(paint('water', hex(2)), pin('port', centre(2)));
    expect(game.refusalOf(goTo('port'))?.message).toMatch(/Its hex is Water.*paint that hex as land/);
  });

  test('is taken by those who split off for a hex', () => {
    const game = pairOnHexes();
    game.play(
      { type: 'split', who: [game.campaign.party[1].id], point: centre(3) },
      { type: 'advance', hours: 24, activity: 'travel' },
    );
    expect(campaignsOf(game.campaign).map((group) => hexOf(group))).toEqual([hex(0), hex(3)]);
  });

  test('to a distant goal is as quick as the quickest of all that can be reached', () => {
    const campaign = campaignOf(largeWorld({ columns: 120, rows: 90, places: 300 }));
    const daysTo = daysToPlaces(campaign);
    const far = campaign.world.places.filter(
      ({ id, hiddenDc }) => hiddenDc === null && daysTo(id) > 11 && daysTo(id) < 99,
    );
    expect(far.length).toBeGreaterThan(10);
    for (const { id } of far.slice(0, 25)) {
      // A route does not join or leave a way to save a few minutes, so it may take a little longer.
      const lost = routesThrough(campaign, [{ placeId: id }])[0].days - daysTo(id);
      expect(Math.abs(lost)).toBeLessThan(0.2);
    }
  });

  test('needs a boat on water, and never enters impassable country', () => {
    const game = pairOnHexes();
    game.play(paint('water', ...wall(2)));
    expect(game.refusalOf(goToHex(2))?.message).toBe('The party needs a boat to reach hex 0301.');
    expect(game.refusalOf(goToHex(4))?.message).toMatch(/cuts hex 0501 off/);
    game.play({ type: 'setCampGear', use: 'boat', has: true });
    expect(quickest(game, centre(4)).legs.map(({ terrain }) => terrain)).toEqual(['open', 'water', 'open']);
    game.whole.library.countries.find(({ id }) => id === 'water').impassable = true;
    expect(quickest(game, centre(4))).toBeUndefined();
    expect(game.refusalOf(goToHex(40))?.message).toMatch(/not on the map/);
  });

  test('passes through its waypoints', () => {
    const game = pairOnHexes();
    game.play({ ...goToHex(1), through: [centre(3)] });
    expect(routeInWords(game)).toEqual(['18 hex 0401', '12 hex 0201']);
  });

  test('stops at a place on its line, and at the place in the hex that was chosen, unless that is hidden', () => {
    const game = pairOnHexes();
    game.play(pin('mill', centre(1)), pin('lair', centre(2), { hiddenDc: 15 }), pin('farm', { x: 19, y: 0 }));
    game.play(goToHex(3));
    expect(routeInWords(game)).toEqual(['6 mill', '13 farm']);
    game.play(goToHex(2));
    expect(routeInWords(game)).toEqual(['6 mill', '6 hex 0301']);
  });
});

describe('ways among the hexes', () => {
  test('a hex on a road is reached by the road, and the party stays on it', () => {
    const game = withRoad();
    game.play(paint('swamp', hex(1), hex(2), hex(3)), goToHex(3), DAY_ON);
    expect(positionOf(game.campaign)).toMatchObject({ wayId: 'home-port' });
    expect([milesTravelled(game.campaign), hexOf(game.campaign)]).toEqual([18, hex(3)]);
    expect(groundOf(game.campaign).terrain).toBe('road');
  });

  test('a route keeps to the road as far as that helps, in either direction', () => {
    const game = withRoad();
    const [out] = routesThrough(game.campaign, [centre(6, 2)]);
    expect(grounds(out)).toEqual(['30 Road', '12 Open country']);
    const [back] = routesThrough(game.campaign, [{ placeId: 'home' }], centre(6, 2));
    expect(grounds(back)).toEqual(['12 Open country', '30 Road']);
  });

  test('a road bridges water, and a coach is not left between its stops', () => {
    const game = withRoad();
    game.play(paint('water', ...wall(2)));
    expect(quickest(game, centre(4, 2)).legs[0].name).toBe('Road');
    game.play({ type: 'editWay', id: 'home-port', changes: { transport: { ...COACH, fare: 0 } } });
    expect(grounds(quickest(game, centre(8)))).toEqual(['60 Road', '12 Open country']);
  });

  test('a one-way way is joined in its own direction alone', () => {
    const game = withRoad();
    game.play({ type: 'editWay', id: 'home-port', changes: { oneWay: true } });
    expect(grounds(routesThrough(game.campaign, [centre(2)], centre(8))[0])).toEqual(['36 Open country']);
  });

  test('a long way round is offered beside a quicker short cut', () => {
    const game = pairOnHexes();
    game.play(
      pin('port', centre(2)),
      road('home', 'port', {
        bends: [
          { x: 0, y: 30 },
          { x: 12, y: 30 },
        ],
      }),
    );
    const routes = routesThrough(game.campaign, [{ placeId: 'port' }]);
    expect(routes.map(grounds)).toEqual([['12 Open country'], ['72 Road']]);
    expect(daysToPlaces(game.campaign)('port')).toBeCloseTo(0.5);
  });

  test('the way to a hidden place is used only to go there', () => {
    const game = pairOnHexes();
    game.play(pin('lair', centre(10), { hiddenDc: 15 }), road('home', 'lair'));
    expect(grounds(quickest(game, centre(8)))).toEqual(['48 Open country']);
    expect(grounds(quickest(game, { placeId: 'lair' }))).toEqual(['60 Road']);
  });

  test('a day’s reach is four hexes across country, and eight by road', () => {
    const daysTo = daysToHexes(withRoad().campaign, 1.01);
    expect([hex(0), hex(2, 4), hex(2, 5), hex(8), hex(9)].map(daysTo)).toEqual([
      0,
      expect.closeTo(1),
      Infinity,
      expect.closeTo(1),
      Infinity,
    ]);
  });
});

describe('out in open country', () => {
  test('each of six steps leads to its neighbour, on one journey', () => {
    const game = pairOnHexes();
    game.play({ type: 'moveTo', point: centre(5, 5) });
    for (const side of [0, 1, 2, 3, 4, 5]) {
      const next = neighbourOf(EASTWARD, hexOf(game.campaign), side);
      game.play({ type: 'stepTo', side }, DAY_ON);
      if (game.campaign.journey.ahead.length > 0) game.play(DAY_ON);
      expect(hexOf(game.campaign)).toEqual(next);
    }
    expect(milesTravelled(game.campaign)).toBeCloseTo(36);
  });

  test('the party turns back from where it stands, and its trail keeps what it walked', () => {
    const game = pairOnHexes();
    game.play(goToHex(10), walk(3), { type: 'turnBack' });
    expect(routeInWords(game)).toEqual(['9 Home']);
    expect(lineOfLeg(game.campaign, 0).at(-1)).toEqual({ x: expect.closeTo(9), y: 0 });
    game.play(walk(3));
    expect(whereIs(game)).toBe('Home');
  });

  test('a halt can be made a place, on the map, and the route goes on from it', () => {
    const game = pairOnHexes();
    game.play(goToHex(10), walk(4), { type: 'stopHere', name: 'Cairn' });
    expect(whereIs(game)).toBe('Cairn');
    expect(game.whole.world.places.at(-1).onMap).toEqual({ x: expect.closeTo(12), y: 0 });
    expect(routeInWords(game)).toEqual(['48 hex 1101']);
  });

  test('a new place on a road that the route leaves further on keeps the route', () => {
    const game = withRoad();
    game.play(goToHex(6, 2), walk(2), { type: 'stopHere', name: 'Inn' });
    expect(routeInWords(game)).toEqual(['18 hex 0601', '12 hex 0703']);
    expect(game.whole.world.places.at(-1).onMap).toEqual({ x: expect.closeTo(12), y: 0 });
  });

  test('a lake painted on the route is walked round, from where the party stands', () => {
    const game = pairOnHexes();
    game.play(goToHex(6), walk(2), paint('water', hex(4)));
    expect(hexOf(game.campaign)).toEqual(hex(1));
    expect(routeInWords(game)).toEqual(['36 hex 0701']);
    game.play(paint('water', ...wall(4)));
    expect(routeInWords(game)).toEqual([]);
  });

  test('the route follows a place that is moved, and ends where one that is removed stood', () => {
    const game = pairOnHexes();
    game.play(pin('mill', centre(4)), goTo('mill'), walk(2), { type: 'pinPlace', id: 'mill', at: centre(6) });
    expect(routeInWords(game)).toEqual(['30 mill']);
    game.play({ type: 'removePlace', id: 'mill' });
    expect(routeInWords(game)).toEqual(['30 hex 0701']);
  });

  test('the hexes cannot be taken from under the party', () => {
    const game = pairOnHexes();
    game.play(goToHex(6), walk(2));
    for (const type of ['removeHexes', 'removeMap'])
      expect(game.refusalOf({ type })?.message).toMatch(/open country/);
  });

  test('with no route, it is in the country of its hex', () => {
    const game = pairOnHexes();
    game.play(paint('swamp', ...hexesAround(EASTWARD, hex(5, 5), 0)), {
      type: 'moveTo',
      point: centre(5, 5),
    });
    expect(groundOf(game.campaign).terrain).toBe('swamp');
  });

  test('two groups meet where their lines cross, however time is sliced', () => {
    const meetings = [[8], [0.5, 1.25, 6.25]].map((slices) => {
      const game = pairOnHexes();
      game.play({ type: 'split', who: ['Bo'] }, goToHex(8));
      const groupId = game.whole.groups[1].id;
      game.play({ type: 'moveTo', point: centre(6), groupId }, { ...goTo('home'), groupId });
      const start = game.campaign.clock;
      game.play(...slices.map(walk));
      expect(game.campaign.prompts).toMatchObject([{ kind: 'meeting' }]);
      return game.campaign.clock - start;
    });
    // They close 36 miles at 6 an hour, and meet a tenth of a mile apart.
    expect(meetings).toEqual([6 * HOUR - 60, 6 * HOUR - 60]);
  });

  test('a trap that was set there is come upon again', () => {
    const game = pairOnHexes();
    const design = {
      name: 'Pit',
      kind: 'Pitfall',
      effect: null,
      magical: false,
      maker: 'Bo',
      craft: [],
      raisedBy: 0,
      notes: '',
    };
    game.play(goToHex(1), walk(2), {
      type: 'putTrap',
      id: 'pit',
      design: { ...design, damage: '2d6', poisonId: null },
    });
    game.play({ type: 'moveTo', placeId: 'home' }, goToHex(3), walk(4));
    expect(game.campaign.prompts).toMatchObject([{ kind: 'trap' }]);
    expect(milesTravelled(game.campaign)).toBeCloseTo(5.9);
  });
});

test('a ship sails on by night through the waters where two sea routes meet', () => {
  const game = pairOnHexes();
  const sea = { countryId: 'sea', transport: { ...COACH, name: 'Ship', pace: 48, fare: 0, byNight: true } };
  game.play(
    paint('sea', ...[1, 2, 3, 4, 5, 6, 7].flatMap(wall)),
    pin('waters', centre(5), { passThrough: true }),
  );
  game.play(pin('port', centre(8)), road('home', 'waters'), road('waters', 'port'));
  for (const id of ['home-waters', 'waters-port']) game.play({ type: 'editWay', id, changes: sea });
  game.play(goTo('port'));
  game.play({ type: 'advance', hours: 20, activity: 'travel' });
  expect(milesTravelled(game.campaign)).toBeCloseTo(40, 0);
  expect(game.campaign.known.ways).toContain('waters-port');
});
