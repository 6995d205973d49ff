import { describe, expect, test } from 'vitest';
import { newGame, walker } from '../../testing';
import { blankProfile } from '../party';

const nights = (days) => ({ type: 'advance', hours: 24 * days, activity: 'rest', montage: true });

function atInn(purse, party = [walker('Ann'), walker('Bo'), walker('Cy')]) {
  const game = newGame({ party, rations: 10 });
  Object.assign(game.whole.world.places[0], { feeds: true, shelters: true, price: 2 });
  game.campaign.supplies.purse = purse;
  return game;
}

describe('an inn', () => {
  test('ninety days cost ninety nights a head', () => {
    const game = atInn(600);
    game.play(nights(90));
    expect(game.campaign.supplies).toMatchObject({ purse: 60, rations: 10 });
  });

  test('those who cannot pay camp outside, on the party’s own food and in the cold', () => {
    const game = atInn(5);
    game.play(
      { type: 'setWeather', weather: { name: 'Frost', pace: 100, temperature: 'cold' } },
      { type: 'advance', hours: 21, activity: 'rest', montage: true },
    );
    expect(game.campaign.supplies).toMatchObject({ purse: 1, rations: 9 });
    expect(
      new Set(game.journal.filter(({ event }) => event.type === 'save').flatMap(({ who }) => who)),
    ).toEqual(new Set(['Cy']));
    game.play(nights(1));
    expect(game.campaign.supplies).toMatchObject({ purse: 1, rations: 6 });
  });

  test('is paid for by those who press on and reach it after the meal', () => {
    const to = { feeds: true, shelters: true, price: 2 };
    const game = newGame({
      party: [walker('Ann'), walker('Bo')],
      legs: [{ terrain: 'road', miles: 41.25, to }, {}],
    });
    game.play(
      { type: 'gainOrLose', purse: 3 },
      { type: 'setMarch', hours: 11 },
      { ...nights(1), hours: 12, activity: 'travel' },
    );
    expect([game.campaign.supplies.purse, game.campaign.journey.outside.length]).toEqual([1, 1]);
  });

  test('only those outside go hungry', () => {
    const game = atInn(4);
    game.campaign.supplies.rations = 0;
    game.play(nights(1));
    expect(game.whole.party.map(({ daysWithout }) => daysWithout.food)).toEqual([0, 0, 1]);
  });

  test('one with no price of its own asks the campaign’s', () => {
    const game = atInn(100);
    game.whole.world.places[0].price = null;
    game.whole.rules.prices.inn = 5;
    game.play(nights(2));
    expect(game.campaign.supplies.purse).toBe(70);
  });
});

test('a hireling is paid daily, is owed the rest, and is paid that when there is money', () => {
  const game = newGame({ party: [walker('Ann'), walker('Odo', { role: 'hireling', wage: 2 })] });
  game.play({ type: 'gainOrLose', purse: 5 }, nights(4));
  expect([game.campaign.supplies.purse, game.who('Odo').owed]).toEqual([0, 3]);
  game.play({ type: 'gainOrLose', purse: 10 }, nights(1));
  expect([game.campaign.supplies.purse, game.who('Odo').owed]).toEqual([5, 0]);
});

test('animals are bought, or given at a cost of 0', () => {
  const game = atInn(139);
  game.play({ type: 'trade', buy: { mule: 1 } });
  expect(game.refusalOf({ type: 'adopt', choice: { kind: 'ride' } })?.message).toBe(
    'That costs 120, and the purse holds 119.',
  );
  game.play({ type: 'trade', buy: { horse: 1 }, cost: 0 }, { type: 'adopt', choice: { kind: 'ride' } });
  expect(game.campaign.supplies.purse).toBe(39);
  expect(game.campaign.supplies.animals.map(({ kind }) => kind)).toEqual(['mule', 'horse', 'horse', 'horse']);
});

test('newcomers bring waterskins, and food and coins too until the party first sets out', () => {
  const game = newGame({ rations: 0, legs: [{}] });
  const add = (...names) => ({
    type: 'addCharacters',
    profiles: names.map((name) => blankProfile('proficiency', name, name)),
  });
  game.play(add('Ann', 'Bo'));
  expect(game.campaign.supplies).toMatchObject({ waterskins: 6, rations: 10, purse: 40 });
  game.play({ type: 'advance', hours: 1, activity: 'travel' }, add('Cy'));
  expect(game.campaign.supplies).toMatchObject({ waterskins: 9, rations: 10, purse: 40 });
});

test.each([
  [true, [10, 5]],
  [false, [20, 15]],
])('of a fare of 30, two of three pay their share only if the third boards too (%s)', (goesOn, purses) => {
  const transport = { name: 'Ferry', pace: 30, fare: 30, feeds: true, shelters: true, byNight: false };
  const game = newGame({
    party: ['Ann', 'Bo', 'Cy'].map((name) => walker(name)),
    legs: [{ miles: 90, transport }],
  });
  game.play({ type: 'setSupplies', changes: { purse: goesOn ? 45 : 65 } });
  game.play({ type: 'split', who: ['Cy'], goesOn, stores: { purse: 15 } });
  game.play({ type: 'advance', hours: 3, activity: 'travel' });
  expect(game.whole.groups.map(({ supplies }) => supplies.purse)).toEqual(purses);
});
