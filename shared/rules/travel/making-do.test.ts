import { describe, expect, test } from 'vitest';
import { realGame } from '../../testing/defaults';
import { giveAnimals } from '../../testing/travelling';
import { milesTravelled } from '../../world';
import { levelOf } from '../ailments';
import { blankTransport } from './blank';
import { barToForaging } from './forage';
import { dressed } from '../../testing/gear';

const CALM = { checksPerDay: 0, climateId: null };
const INN = { feeds: true, shelters: true };
const road = (miles, more = {}) => ({ terrain: 'road', miles, ...CALM, ...more });
const pair = (...legs) => realGame('proficiency', ['Ann', 'Bo'], ...legs);
const pass = (hours, activity = 'travel') => ({ type: 'advance', hours, activity, montage: true });
const stock = (changes) => ({ type: 'setSupplies', changes });
const stakes = (game) => game.journal.flatMap(({ event }) => (event.type === 'save' ? event.stake : []));

describe('on leaving an inn for another, five days on', () => {
  test.each([
    { rations: 3, purse: 40, forage: true, after: [10, 33] },
    { rations: 0, purse: 4, forage: true, after: [4, 0] },
    { rations: 4, purse: 40, forage: true, after: [4, 40] },
    { rations: 0, purse: 40, forage: false, after: [0, 40] },
  ])(
    '$rations rations and $purse coins, with the protocol $forage, become $after',
    ({ forage, after, ...stores }) => {
      const game = pair(road(150, { to: INN }), road(300));
      Object.assign(game.whole.world.places[0], INN);
      game.play(stock(stores), { type: 'setProtocols', changes: { forage } }, pass(1));
      expect([game.campaign.supplies.rations, game.campaign.supplies.purse]).toEqual(after);
    },
  );
});

test('nobody buys more than they can carry', () => {
  const game = pair(road(900));
  Object.assign(game.whole.world.places[0], INN);
  game.play(stock({ rations: 0 }), pass(8));
  expect([game.campaign.supplies.rations, milesTravelled(game.campaign)]).toEqual([18, 30]);
});

test('the fare for a crossing is not spent on the inn or on wages', () => {
  const transport = { ...blankTransport('sea'), fare: 38 };
  const game = pair(road(30, { to: INN }), { terrain: 'sea', miles: 20, transport, ...CALM });
  game.who('Bo').role = 'hireling';
  game.play(pass(25));
  expect([game.campaign.journey.going, game.campaign.supplies.purse, game.who('Bo').owed]).toEqual([
    'aboard',
    0,
    1,
  ]);
});

describe('a montage in which the bearers fail', () => {
  /** Ann and Bo carry 20, and a mule 60. Tonight it dies of thirst, with 30 miles of desert behind them. */
  function losesMule(miles) {
    const game = pair({ terrain: 'desert', miles, pace: 30, ...CALM });
    giveAnimals(game, 'mule');
    game.play(stock({ rations: 48, waterskins: 0 }), pass(9));
    game.campaign.supplies.animals[0].daysWithout.water = 3;
    game.campaign.journey.watered = false;
    game.play(pass(1));
    return game.campaign.supplies;
  }

  test('leaves food that the route does not need, down to what it can carry beside its tents', () => {
    expect(losesMule(60)).toMatchObject({ animals: [], rations: 18 });
  });

  test('leaves food that it needs only so as to move at all', () => {
    expect(losesMule(900)).toMatchObject({ animals: [], rations: 38 });
  });

  test('the survivor goes on at full pace', () => {
    const game = pair(road(90, { temperature: 'heat' }));
    dressed(game, 'heatGear', ['Ann']);
    game.who('Bo').exhaustion = Array(5).fill(levelOf('ordinary'));
    game.play(stock({ rations: 18 }), { type: 'setFigure', id: 'heatDc', value: 30 }, pass(8));
    expect(game.who('Bo').death).not.toBeNull();
    expect([game.campaign.supplies.rations, milesTravelled(game.campaign)]).toEqual([8, 30]);
  });
});

test.each([
  [false, 2, 30],
  [true, 10, 15],
])('with dry country ahead %s, an overloaded pair keeps %i water and makes %i miles', (dry, water, miles) => {
  const game = pair(road(60), road(60, { dry }));
  game.play(stock({ rations: 16, water: 10 }), pass(8));
  expect([game.campaign.supplies.water, milesTravelled(game.campaign)]).toEqual([water, miles]);
});

test('what the protocol forages never slows the march', () => {
  const game = pair(road(300, { forageDc: 1, forageFood: '30' }));
  game.play(stock({ rations: 0 }), pass(32));
  expect(game.campaign.supplies.rations).toBeGreaterThan(10);
  expect(milesTravelled(game.campaign)).toBe(60);
});

test('nobody forages in weather that stops all travel', () => {
  const game = pair(road(60));
  game.play({ type: 'setWeather', weather: { name: 'Typhoon', pace: 0, temperature: 'mild' } });
  expect(barToForaging(game.campaign)).toContain('weather');
});

test.each([
  ['a caravan', { terrain: 'road', transport: blankTransport('road') }, true],
  ['a boat on a river', { terrain: 'river' }, true],
  ['a boat at sea', { terrain: 'sea' }, false],
])('%s in the cold, %j, has tents and a fire by night: %s', (_, leg, camps) => {
  const game = pair({ ...leg, ...CALM, miles: 200, temperature: 'cold' });
  game.play({ type: 'setCampGear', use: 'boat', has: true }, pass(8));
  game.who('Ann').enduranceLost.cold = 1;
  game.journal = [];
  game.play(pass(5));
  expect(new Set(stakes(game))).toEqual(new Set([camps ? 'warm up' : 'the cold']));
});

test('the sea’s creatures do not come upon a camp on its shore', () => {
  const game = pair({ terrain: 'sea' });
  game.play(pass(72, 'rest'));
  expect(game.journal.filter(({ kind }) => kind === 'encounter')).toEqual([]);
});

test('a new party has tents, which a split shares out and joining makes one again', () => {
  const game = realGame('proficiency', ['Ann', 'Bo', 'Cy']);
  const tents = () =>
    game.whole.groups.map(({ supplies }) => supplies.gear.map(({ use, count }) => `${use} ${count}`));
  game.play({ type: 'split', who: ['Cy'] });
  expect(tents()).toEqual([['tents 2'], ['tents 1']]);
  game.play({ type: 'join', otherId: game.whole.groups[1].id });
  expect(tents()).toEqual([['tents 3']]);
});

test('a death is put down to the ailment that brought most of its levels', () => {
  const game = pair();
  for (const cause of ['heat', 'heat', 'heat', 'thirst', 'thirst', 'hunger'])
    game.play({ type: 'addExhaustion', who: 'Ann', level: levelOf(cause) });
  expect(game.campaign.prompts).toMatchObject([{ kind: 'death', cause: 'heatstroke' }]);
});
