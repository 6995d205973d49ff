import { describe, expect, test } from 'vitest';
import { goTo, routeInWords, pairAmong, walk, whereIs } from '../../testing/crossroads';

const add = (name, miles, more) => ({ type: 'addLeg', id: name, name, miles, ...more });
const move = (legId, by) => ({ type: 'moveLeg', legId, by });
const remove = (legId) => ({ type: 'removeLeg', legId });
const size = ({ whole: { world } }) => [world.places.length, world.ways.length];

function typed() {
  const game = pairAmong();
  game.play(add('A', 10, { countryId: 'swamp' }), add('B', 20), add('C', 30));
  return game;
}

describe('a typed leg', () => {
  test('makes a place and a way, through the country of the leg before', () => {
    const game = typed();
    expect(size(game)).toEqual([4, 3]);
    expect(game.campaign.legs.map(({ terrain }) => terrain)).toEqual(['swamp', 'swamp', 'swamp']);
  });

  test('to a known place goes by known ways, unless it has a distance', () => {
    const game = typed();
    game.play(
      { type: 'addLeg', id: 'back', placeId: 'home' },
      { type: 'addLeg', id: 'out', placeId: game.campaign.legs[2].to.id, miles: 7 },
    );
    expect([routeInWords(game).slice(3), size(game)]).toEqual([
      ['30 B', '20 A', '10 Home', '7 C'],
      [4, 4],
    ]);
  });

  test.each([
    ['inserted', add('X', 5, { at: 1 }), ['10 A', '5 X', '20 B', '30 C'], [5, 4]],
    ['moved', move('C', -1), ['10 A', '30 C', '20 B'], [4, 3]],
    ['removed', remove('B'), ['10 A', '30 C'], [4, 3]],
  ])('can be %s in the middle, and the others keep their miles', (_, command, legs, world) => {
    const game = typed();
    game.play(command);
    expect([routeInWords(game), size(game)]).toEqual([legs, world]);
  });

  test('stays where it is when a leg inserted before it goes by its way too', () => {
    const game = typed();
    game.play({ type: 'addLeg', id: 'first', at: 0, placeId: game.campaign.legs[1].to.id });
    expect([routeInWords(game), size(game)]).toEqual([
      ['10 A', '20 B', '20 A', '20 B', '30 C'],
      [4, 3],
    ]);
  });

  test('can be led to a known place, and the one that it led to stays', () => {
    const game = typed();
    game.play({ type: 'leadLegTo', legId: 'C', placeId: 'home' });
    expect([routeInWords(game), size(game)]).toEqual([
      ['10 A', '20 B', '30 Home'],
      [4, 3],
    ]);
  });

  test('follows when the party is to start somewhere else', () => {
    const game = pairAmong(['isle', 'rock', 1]);
    game.play(add('A', 10), { type: 'startAt', placeId: 'rock' });
    expect([whereIs(game), routeInWords(game), size(game)]).toEqual(['rock', ['10 A'], [4, 2]]);
  });

  test('can start from the middle of a way, after a new journey is begun there', () => {
    const game = pairAmong(['home', 'port', 30]);
    game.play(goTo('port'), walk(3), { type: 'startJourney' }, add('A', 10));
    expect([whereIs(game), routeInWords(game)]).toEqual(['Fork on home-port', ['10 A']]);
  });
});

describe('a route by the world’s own ways', () => {
  const ROAD = [
    ['home', 'A', 10],
    ['A', 'B', 20],
    ['B', 'C', 30],
  ];

  test('goes round a removed stop by known ways', () => {
    const game = pairAmong(...ROAD, ['A', 'X', 40], ['X', 'C', 41]);
    game.play(goTo('C'));
    game.play(remove(game.campaign.legs[1].id));
    expect([routeInWords(game), size(game)]).toEqual([
      ['10 A', '40 X', '41 C'],
      [5, 5],
    ]);
  });

  test('never moves one of them, and is as it was when a leg is moved there and back', () => {
    const game = pairAmong(...ROAD);
    game.play(goTo('C'));
    const [{ ways }, { id }] = [game.whole.world, game.campaign.legs[0]];
    game.play(move(id, 1));
    expect(game.campaign.legs.map(({ to }) => to.name)).toEqual(['B', 'A', 'C']);
    expect(game.whole.world.ways.slice(0, 3)).toEqual(ways);
    game.play(move(id, -1));
    expect([routeInWords(game), game.whole.world.ways]).toEqual([['10 A', '20 B', '30 C'], ways]);
  });
});

test('the leg under way cannot move or go, nor can another be put before it', () => {
  const game = typed();
  game.play(walk(1));
  for (const command of [move('A', 1), move('B', -1), remove('A'), add('X', 5, { at: 0 })])
    expect(game.refusalOf(command).message).toContain('already set out');
});

test('a way goes by the name of its country until it is given one', () => {
  const game = pairAmong();
  game.play({ type: 'addLeg', id: 'leg', name: 'Tarn', countryId: 'hills' });
  const way = () => game.whole.world.ways.at(-1);
  const edit = (changes) => game.play({ type: 'editWay', id: way().id, changes });
  expect(way().name).toBe('Hills');
  edit({ countryId: 'forest' });
  expect(way().name).toBe('Forest');
  edit({ name: 'The Ride' });
  edit({ countryId: 'road' });
  expect(way().name).toBe('The Ride');
});
