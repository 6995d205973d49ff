import { describe, expect, test } from 'vitest';
import { timeOn } from '../../core';
import { LONGEST_LIST } from '../../model';
import { goTo, routeInWords, pairAmong, walk, whereIs } from '../../testing/crossroads';
import { centre, pairOnHexes } from '../../testing/hex-world';
import { wolves } from '../../testing/secrets';
import { COACH, DAY_ON } from '../../testing/travelling';
import { publicEntries } from '../../views/player';
import { blankPlace, milesTravelled } from '../../world';
import { nameOfChoice, routesThrough, waysOutOf } from '.';

const MONTAGE = { type: 'montage' };

/** From the ford, the port is nearer by the marsh and sooner by the mill. */
const valley = () =>
  pairAmong(
    ['home', 'ford', 12],
    ['ford', 'port', 48, { pace: 12 }],
    ['ford', 'mill', 24],
    ['mill', 'port', 48],
    ['ford', 'cave', 6],
  );

describe('going to a place', () => {
  test('takes the quickest route, and offers the other', () => {
    const game = valley();
    expect(routesThrough(game.campaign, [{ placeId: 'port' }])).toMatchObject([
      { days: 3.5, miles: 84 },
      { days: 4.5, miles: 60 },
    ]);
    game.play(goTo('port'));
    expect(routeInWords(game)).toEqual(['12 ford', '24 mill', '48 port']);
    game.play({ ...goTo('port'), by: routesThrough(game.campaign, [{ placeId: 'port' }])[1].hops });
    expect(routeInWords(game)).toEqual(['12 ford', '48 port']);
  });

  test('refuses ways that do not join up, and a place that none leads to', () => {
    const game = pairAmong(['home', 'ford', 12], ['isle', 'rock', 1]);
    expect(game.refusalOf(goTo('isle')).message).toBe('No known way leads to isle from here.');
    expect(game.refusalOf({ ...goTo('rock'), by: [{ wayId: 'isle-rock', toId: 'rock' }] }).code).not.toBe(
      'fault',
    );
    expect(game.refusalOf(goTo('home')).message).toContain('already');
  });

  test('home from the middle of a way makes no new place or way', () => {
    const game = valley();
    game.play(goTo('port'), walk(3), goTo('home'));
    expect(routeInWords(game)).toEqual(['9 Home']);
    game.play(walk(3));
    expect([whereIs(game), milesTravelled(game.campaign)]).toEqual(['Home', 18]);
    expect([game.whole.world.places.length, game.whole.world.ways.length]).toEqual([5, 5]);
  });

  test('in the same direction keeps the leg under way, and the plans for stops still on the route', () => {
    const game = valley();
    game.play(goTo('port'));
    game.play(
      { type: 'planStop', legId: game.campaign.legs[1].id, changes: { nights: 2 } },
      walk(3),
      goTo('mill'),
    );
    expect(game.campaign.journey).toMatchObject({ behind: [], ahead: [{ nights: 0 }, { nights: 2 }] });
    expect(milesTravelled(game.campaign)).toBe(9);
  });

  test.each([
    [30, ['80 port']],
    [29, ['24 mill', '48 port']],
  ])('with %i coins, counts on a coach only if its fare can be paid', (purse, legs) => {
    const game = pairAmong(
      ['home', 'port', 80, { transport: COACH }],
      ['home', 'mill', 24],
      ['mill', 'port', 48],
    );
    game.campaign.supplies.purse = purse;
    game.play(goTo('port'));
    expect(routeInWords(game)).toEqual(legs);
  });

  test('goes round water that it has no boat for, and says when it cannot', () => {
    const lake = { countryId: 'water' };
    const game = pairAmong(
      ['home', 'port', 5, lake],
      ['home', 'mill', 99],
      ['mill', 'port', 99],
      ['home', 'isle', 5, lake],
    );
    expect(routesThrough(game.campaign, [{ placeId: 'port' }]).map(({ miles }) => miles)).toEqual([198]);
    expect(routesThrough(game.campaign, [{ placeId: 'isle' }])).toMatchObject([{ days: null }]);
  });

  test('is kept from the players until they know the place', () => {
    const game = valley();
    expect(publicEntries(game.play(goTo('port')))).toEqual([]);
    game.play({ type: 'tellPlayers', list: 'places', id: 'cave' });
    expect(publicEntries(game.play(goTo('cave')))).toMatchObject([{ text: 'The party makes for cave' }]);
  });
});

describe('a new journey', () => {
  test('begins on going somewhere from the end of a route, and lost hours are still owed', () => {
    const game = valley();
    game.play(goTo('mill'), walk(1), goTo('ford'), MONTAGE, { type: 'loseTime', hours: 2 });
    expect(game.campaign.journey.number).toBe(1);
    game.play(goTo('home'));
    expect(game.campaign.journey).toMatchObject({ number: 2, behind: [], haltUntil: timeOn(1, 14) });
    expect(game.campaign.origin.to.name).toBe('ford');
  });

  test('begins by itself when the old one has no room for more legs', () => {
    const game = valley();
    game.play(goTo('ford'), MONTAGE);
    const { journey } = game.campaign;
    journey.behind = Array.from({ length: LONGEST_LIST }, (_, n) => ({
      ...journey.behind[0],
      id: `old${n}`,
    }));
    game.play({ type: 'takeWay', wayId: 'ford-cave', toId: 'cave' }, MONTAGE);
    expect([game.campaign.journey.number, whereIs(game)]).toEqual([2, 'cave']);
  });
});

describe('reaching a place', () => {
  test('stops the clock, and Continue plays the rest of the day', () => {
    const game = valley();
    game.play(goTo('port'), DAY_ON);
    expect([whereIs(game), game.campaign.clock, game.campaign.prompts]).toEqual(['ford', timeOn(1, 12), []]);
    game.play({ type: 'resume' });
    expect([milesTravelled(game.campaign), game.campaign.clock]).toEqual([24, timeOn(2, 8)]);
  });

  test('that is marked as one to pass does not', () => {
    const game = valley();
    game.play({ type: 'editPlace', id: 'ford', changes: { passThrough: true } }, goTo('port'), {
      type: 'travelUntilEvent',
    });
    expect(whereIs(game)).toBe('mill');
  });

  test('at a fork with no route asks the way, and taking one goes on with the same journey', () => {
    const game = valley();
    game.play(goTo('ford'), DAY_ON);
    expect(game.campaign.prompts).toMatchObject([{ kind: 'fork' }]);
    const ways = waysOutOf(game.campaign);
    expect(ways.map(({ legs, days }) => `${legs[0].to.name} ${days}`)).toEqual([
      'port 4',
      'mill 1',
      'cave 0.25',
      'Home 0.5',
    ]);
    game.play({ type: 'takeWay', ...ways[2].hops[0] }, DAY_ON);
    expect([whereIs(game), game.campaign.journey.number, game.campaign.prompts]).toEqual(['cave', 1, []]);
  });

  test('at a fork lets the party rest without an answer', () => {
    const game = valley();
    game.play(goTo('ford'), DAY_ON, { type: 'longRest' });
    expect([whereIs(game), game.campaign.clock, game.campaign.prompts]).toEqual(['ford', timeOn(2, 6), []]);
  });

  test('at a fork drops the question once blows are struck', () => {
    const game = valley();
    game.play(goTo('ford'), DAY_ON, { type: 'startFight', bands: wolves(1) }, { type: 'rollInitiative' });
    expect(game.campaign.prompts).toEqual([]);
  });

  test('at a fork that is marked as one to pass still stops for the question', () => {
    const game = valley();
    game.play({ type: 'editPlace', id: 'ford', changes: { passThrough: true } }, goTo('ford'), walk(30));
    expect([game.campaign.clock, game.campaign.prompts]).toMatchObject([timeOn(1, 12), [{ kind: 'fork' }]]);
  });
});

test('another way out keeps the destination if it leads there', () => {
  const game = valley();
  game.play({ ...goTo('port'), by: routesThrough(game.campaign, [{ placeId: 'port' }])[1].hops }, DAY_ON);
  game.play({ type: 'takeWay', wayId: 'ford-mill', toId: 'mill' });
  expect(routeInWords(game)).toEqual(['24 mill', '48 port']);
  game.play({ type: 'takeWay', wayId: 'ford-cave', toId: 'cave' });
  expect(routeInWords(game)).toEqual(['6 cave']);
});

test('routes whose ways have one name go by the places that they pass', () => {
  const road = { name: 'Road' };
  const game = pairAmong(
    ['home', 'mill', 24, road],
    ['mill', 'port', 24, road],
    ['home', 'ford', 24, road],
    ['ford', 'port', 30, road],
  );
  const routes = routesThrough(game.campaign, [{ placeId: 'port' }]);
  expect(routes.map((route) => nameOfChoice(route, routes))).toEqual(['By mill', 'By ford']);
});

test('a place that cannot be walked to across the hexes says why', () => {
  const game = pairOnHexes();
  game.whole.world.places = [...game.whole.world.places, blankPlace('rim', 'Rim')];
  expect(game.refusalOf(goTo('rim')).message).toMatch(/and it is not pinned on the map\.$/);
  game.play({ type: 'pinPlace', id: 'rim', at: centre(30) });
  expect(game.refusalOf(goTo('rim')).message).toMatch(/and it is outside the hexes\.$/);
});
