import { describe, expect, test } from 'vitest';
import { timeOn } from '../../core';
import { goTo, pairAmong, walk } from '../../testing/crossroads';
import { giveAnimals } from '../../testing/travelling';
import { happenedOn } from '../../views/journal';
import { stashAt } from './stash';
import { visitsTo } from './visits';

const MONTAGE = { type: 'montage' };
const road = () => pairAmong(['home', 'ford', 12], ['ford', 'port', 12], ['port', 'isle', 12]);

test('a place remembers each visit across journeys, and what happened in it', () => {
  const game = road();
  game.play(
    goTo('ford'),
    MONTAGE,
    { type: 'note', text: 'Met the ferryman' },
    walk(1),
    goTo('port'),
    MONTAGE,
  );
  game.play({ type: 'note', text: 'Saw the sea' }, goTo('ford'), MONTAGE);
  const visits = visitsTo(game.campaign, 'ford');
  expect(visits).toMatchObject([
    { from: timeOn(2, 13), until: null },
    { from: timeOn(1, 12), until: timeOn(1, 13) },
  ]);
  expect(happenedOn(visits[1], game.journal).map(({ text }) => text)).toEqual(['Met the ferryman']);
});

test('the players know the places that they have reached, and the ways that they have set out on', () => {
  const game = road();
  game.play(goTo('isle'), walk(4), walk(1));
  expect(game.campaign.known).toEqual({
    places: ['home', 'ford'],
    ways: ['home-ford', 'ford-port'],
    hexes: {},
  });
});

describe('things left', () => {
  test('stay at the place until they are picked up there', () => {
    const game = road();
    giveAnimals(game, 'mule', 'mule');
    game.play(
      { type: 'leaveThings', stores: { rations: 30 }, animalIds: ['animal0'] },
      { type: 'leaveThings', stores: { rations: 10 } },
    );
    expect(game.campaign.supplies).toMatchObject({ rations: 60, animals: [{ id: 'animal1' }] });
    game.play(goTo('ford'), MONTAGE);
    expect(game.refusalOf({ type: 'pickUpThings', stores: { rations: 1 } }).message).toBe(
      'Rations: there is only 0.',
    );
    game.play(goTo('home'), MONTAGE, {
      type: 'pickUpThings',
      stores: { rations: 15 },
      animalIds: ['animal0'],
    });
    expect(game.campaign.supplies).toMatchObject({ rations: 75, animals: [{}, { id: 'animal0' }] });
    expect(stashAt(game.whole.world, 'home')).toMatchObject({ rations: 25, animals: [] });
    game.play({ type: 'pickUpThings', stores: { rations: 25 } });
    expect(game.whole.world.stashes).toEqual([]);
  });

  test('need a place, and animals need water there', () => {
    const game = road();
    giveAnimals(game, 'mule');
    game.play({ type: 'editPlace', id: 'home', changes: { water: false } });
    expect(game.refusalOf({ type: 'leaveThings', animalIds: ['animal0'] }).message).toContain('no water');
    game.play(goTo('ford'), walk(1));
    expect(game.refusalOf({ type: 'leaveThings', stores: { rations: 1 } }).message).toContain('Stop here');
  });

  test('animals need grazing or a stable there', () => {
    const game = pairAmong(['home', 'well', 24, { own: { barren: true } }]);
    giveAnimals(game, 'mule');
    const leave = { type: 'leaveThings', animalIds: ['animal0'] };
    game.play({ type: 'editPlace', id: 'home', changes: { water: true, feeds: false } });
    expect(game.refusalOf(leave).message).toContain('barren');
    game.play({ type: 'editPlace', id: 'home', changes: { feeds: true } }, leave);
    expect(stashAt(game.whole.world, 'home').animals).toHaveLength(1);
  });

  test('follow a place that is merged, and go with one that is removed, as do its visits', () => {
    const game = road();
    const leave = { type: 'leaveThings', stores: { rations: 5 } };
    game.play(leave, goTo('ford'), MONTAGE, leave, goTo('isle'), MONTAGE, {
      type: 'mergePlaces',
      id: 'home',
      intoId: 'ford',
    });
    expect(stashAt(game.whole.world, 'ford').rations).toBe(10);
    game.play({ type: 'removePlace', id: 'ford' });
    expect(game.whole.world).toMatchObject({
      stashes: [],
      visits: [{ placeId: 'port' }],
    });
    expect(game.campaign.known.places).toEqual(['port', 'isle']);
  });
});
