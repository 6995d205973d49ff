import { describe, expect, test } from 'vitest';
import { mustFind, timeOn } from '../../core';
import { routesThrough, waysOutOf } from '../../rules/routes';
import { blankCreature } from '../../rules/tables';
import type { Game } from '../../testing';
import { goTo, pairAmong } from '../../testing/crossroads';
import { centre, hex, paint, pairOnHexes } from '../../testing/hex-world';
import { tableOf } from '../../testing/tables';
import { COACH } from '../../testing/travelling';
import { forecast, type Forecast } from '../forecast';
import { deadlineAtStake, meritsOf, prospectOf } from './prospects';

const PORT = [{ placeId: 'port' }];
const HAUNTED = { own: { checksPerDay: 2, dayTableId: 'Dragons' } };

function withDragons(game: Game): Game {
  const { library } = game.whole;
  const creatures = [{ creatureId: 'dragon', count: '3' }];
  library.creatures = [{ ...blankCreature('dragon', 'Dragon'), maxHealth: 200, temper: 'hostile' }];
  library.tables = [tableOf('Dragons', 'd6', [1, 6, 'Dragons', { creatures }])];
  return game;
}

const waysOf = (game: Game) => routesThrough(game.campaign, PORT).map(({ legs }) => legs.at(-1)?.wayId);

describe('the routes on offer', () => {
  test('include one round the danger, though it is too slow to be offered for its speed', () => {
    const roads = (short: object) =>
      withDragons(pairAmong(['home', 'port', 24, short], ['home', 'mill', 48], ['mill', 'port', 48]));
    expect(waysOf(roads({}))).toEqual(['home-port']);
    expect(waysOf(roads(HAUNTED))).toEqual(['home-port', 'mill-port']);
  });

  test('include one round dangerous hexes', () => {
    const game = withDragons(pairOnHexes());
    const open = mustFind(game.whole.library.countries, 'open', 'country');
    game.whole.library.countries.push({ ...open, ...HAUNTED.own, id: 'lair', name: 'Lair' });
    game.play(paint('lair', hex(2, -1), hex(2), hex(2, 1)));
    const routes = routesThrough(game.campaign, [centre(4)]);
    expect(routes.map(({ legs }) => legs.some(({ name }) => name === 'Lair'))).toEqual([true, false]);
  });

  test('include one that saves the fare, though it is as slow', () => {
    const game = pairAmong(
      ['home', 'port', 24, { transport: COACH }],
      ['home', 'mill', 96],
      ['mill', 'port', 96],
    );
    game.campaign.supplies.purse = 100;
    expect(routesThrough(game.campaign, PORT).map(({ fares }) => fares)).toEqual([COACH.fare, 0]);
  });

  test('never dodge a danger by way of a place that has not been found', () => {
    const game = withDragons(
      pairAmong(['home', 'port', 24, HAUNTED], ['home', 'cave', 1], ['cave', 'port', 1]),
    );
    Object.assign(game.whole.world.places.find(({ id }) => id === 'cave') ?? {}, { hiddenDc: 15 });
    expect(waysOf(game)).toEqual(['home-port']);
  });
});

test('a fork’s ways go on to where the party is bound, and the one that it is set on keeps its route', () => {
  const game = pairAmong(
    ['home', 'ford', 24],
    ['ford', 'port', 24],
    ['ford', 'quay', 24],
    ['quay', 'port', 36],
    ['home', 'mill', 48],
    ['mill', 'port', 24],
    ['home', 'cave', 12],
  );
  game.play({ ...goTo('port'), through: [{ placeId: 'quay' }] });
  const prospects = waysOutOf(game.campaign).map(({ hops: [hop] }) =>
    prospectOf(game.campaign, { type: 'takeWay', ...hop }),
  );
  const routes = prospects.flatMap((prospect) => prospect?.route ?? []);
  expect(routes.map(({ legs, days }) => `${legs.at(-1)?.to.name} ${days}`)).toEqual([
    'port 3.5',
    'port 3',
    'cave 0.5',
  ]);
  expect(meritsOf(prospects, [])).toEqual([[], ['quickest', 'cheapest'], []]);
});

test('with no route, each way is followed to the next fork, and never round to where it began', () => {
  const game = pairAmong(
    ['home', 'ford', 24],
    ['ford', 'port', 24],
    ['ford', 'cave', 1],
    ['home', 'mill', 48],
    ['mill', 'port', 24],
    ['port', 'isle', 24],
    ['home', 'farm', 12],
    ['farm', 'barn', 12],
    ['barn', 'home', 12],
  );
  mustFind(game.whole.world.places, 'cave', 'place').hiddenDc = 15;
  const ends = waysOutOf(game.campaign).map(({ hops: [hop] }) =>
    prospectOf(game.campaign, { type: 'takeWay', ...hop })
      ?.route.legs.map(({ to }) => to.name)
      .join(),
  );
  expect(ends).toEqual(['ford,port', 'mill,port', 'farm,barn', 'barn,farm']);
});

test('the cheapest way is reckoned with its food and wages, and not by its fare alone', () => {
  const cheapest = (fare: number, wage: number) => {
    const game = pairAmong(
      ['home', 'port', 40, { transport: { ...COACH, fare } }],
      ['home', 'mill', 120],
      ['mill', 'port', 120],
    );
    game.campaign.supplies.purse = 1000;
    game.whole.rules.prices.ration = 1;
    Object.assign(game.who('Bo'), { role: 'hireling', wage });
    const ways = routesThrough(game.campaign, PORT).map((route) =>
      prospectOf(game.campaign, { ...goTo('port'), by: route.hops }),
    );
    return ways[meritsOf(ways, []).findIndex((merits) => merits.includes('cheapest'))].route.legs.at(-1)
      .wayId;
  };
  // On foot, two eat for nine nights.
  expect([cheapest(10, 0), cheapest(30, 0), cheapest(30, 5)]).toEqual([
    'home-port',
    'mill-port',
    'home-port',
  ]);
});

describe('what a way is best at', () => {
  const game = pairAmong(['home', 'port', 24], ['home', 'mill', 24], ['mill', 'port', 24]);
  const routes = routesThrough(game.campaign, PORT).map((route) => ({ route, cost: 0 }));
  game.play(goTo('port'));
  const calm = forecast(game.whole, { runs: 1, seed: 1 });
  const seen = (runs: number, { anyDeath = 0, anyIllness = 0, ...figures }: Partial<Forecast>): Forecast => ({
    ...calm,
    runs,
    risks: { death: { chance: anyDeath, worth: runs }, illness: { chance: anyIllness, worth: runs } },
    ...figures,
  });
  const safest = (runs: number, ...figures: Partial<Forecast>[]) =>
    meritsOf(
      routes,
      figures.map((each) => seen(runs, each)),
    ).findIndex((merits) => merits.includes('safest'));

  test('safest needs a difference beyond the sampling error', () => {
    // The error of a difference between 10% and 6% is 7.5 points in 100 runs, and 1.5 in 2,500.
    expect(safest(100, { anyDeath: 0.1 }, { anyDeath: 0.06 })).toBe(-1);
    expect(safest(2500, { anyDeath: 0.1 }, { anyDeath: 0.06 })).toBe(1);
  });

  test('deaths come before illness, which decides between ways that are as deadly', () => {
    expect(safest(2500, { anyDeath: 0.1 }, { anyDeath: 0.02, anyIllness: 0.9 })).toBe(1);
    expect(safest(2500, { anyDeath: 0.1 }, { anyDeath: 0.095, anyIllness: 0.9 })).toBe(0);
  });

  test('a way on which the party is stranded is not safe', () => {
    expect(safest(2500, { endings: { arrived: 0, lost: 0, capped: 1 } }, { anyDeath: 0.3 })).toBe(1);
  });

  test('the quickest is the one that usually is, once the delays are known', () => {
    // Both would arrive on day 1, and the shorter way usually takes until day 9.
    const ways = routes.map((way) => ({ ...way, arrivesAt: 1000 }));
    const endings = { arrived: 1, lost: 0, capped: 0 };
    const forecasts = [9, 1].map((likely) => seen(1000, { endings, arrival: { likely } }));
    expect(meritsOf(ways, forecasts)).toEqual([[], ['quickest']]);
  });

  test('nothing is safest before the forecasts, and nothing cheapest where the costs are alike', () => {
    expect(meritsOf(routes, [])).toEqual([['quickest'], []]);
    expect(meritsOf([{ ...routes[0], cost: 5 }, routes[1]], [])).toEqual([['quickest'], ['cheapest']]);
  });

  test('the deadline shown is the soonest that some way may meet', () => {
    const deadlines = (...chances: number[]) =>
      seen(100, {
        deadlines: chances.map((chance, day) => ({ id: `${day}`, text: '', at: timeOn(day + 2, 0), chance })),
      });
    expect(deadlineAtStake([deadlines(0, 0, 1), deadlines(0, 0.4, 1)])?.id).toBe('1');
    expect(deadlineAtStake([deadlines(0, 0)])?.id).toBe('0');
  });
});
