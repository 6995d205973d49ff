import { describe, expect, test } from 'vitest';
import { timeOn } from '../../core';
import { newGame, walker } from '../../testing';
import { stop } from '../../testing/route';
import { COACH, DAY_ON, giveAnimals, pairOn } from '../../testing/travelling';
import { stockingFor } from '../../views/forecast';
import { milesTravelled } from '../../world';
import { forageTest } from '../travel';
import { blankAnimal } from './animals';

const stock = (changes) => ({ type: 'setSupplies', changes });

describe('food', () => {
  test('hirelings and guests eat, on rest days too', () => {
    const game = pairOn({});
    game.campaign.party.push(walker('Cy', { role: 'hireling' }), walker('Di', { role: 'guest' }));
    game.play({ type: 'restDays', days: 3 });
    expect(game.campaign.supplies.rations).toBe(100 - 3 * 4);
  });

  test.each([
    [false, 98],
    [true, 95],
  ])('with three animals and barren %s, a day leaves %i rations', (barren, left) => {
    const game = pairOn({ miles: 500, barren });
    giveAnimals(game, 'mule', 'mule', 'horse');
    game.play(DAY_ON);
    expect(game.campaign.supplies.rations).toBe(left);
  });

  test('people eat before animals', () => {
    const game = pairOn({ miles: 500, barren: true });
    giveAnimals(game, 'mule');
    game.play(stock({ rations: 2 }), DAY_ON);
    expect(game.campaign.party.map(({ daysWithout }) => daysWithout.food)).toEqual([0, 0]);
  });

  test('when it is short the GM says who eats', () => {
    const game = pairOn({ miles: 500 });
    game.play(stock({ rations: 1 }), DAY_ON);
    expect(game.campaign.clock).toBe(timeOn(1, 18));
    game.play({ type: 'answerShortage', served: ['Bo'] });
    expect(game.campaign.party.map(({ daysWithout }) => daysWithout.food)).toEqual([1, 0]);
  });

  test.each([
    ['partyOrder', 'Cy'],
    ['players', 'Ann'],
    ['weakest', 'Di'],
  ])('or the protocol does: %s feeds %s', (eatsFirst, fed) => {
    const party = [
      walker('Cy', { role: 'hireling' }),
      walker('Ann'),
      walker('Di', { role: 'guest', daysWithout: { food: 1, water: 0 } }),
    ];
    const game = newGame({ party, legs: [{}], rations: 1 });
    game.play({ type: 'setProtocols', changes: { eatsFirst, askWhenShort: false } }, DAY_ON);
    expect(
      game.campaign.party.filter(({ daysWithout }) => daysWithout.food === 0).map(({ id }) => id),
    ).toEqual([fed]);
  });

  test('a find adds to the stores, and a loss takes no more than there is', () => {
    const game = pairOn({ miles: 500 });
    Object.assign(game.campaign.supplies, { medicine: 0, purse: 10 });
    const entries = game.play({ type: 'gainOrLose', rations: -120, medicine: 1, purse: -0.1 });
    expect(game.campaign.supplies).toMatchObject({ rations: 0, medicine: 1, purse: 9.9 });
    expect(entries.map(({ text }) => text)).toEqual([
      'The party loses 100 rations, and has 0',
      'The party gains 1 dose of medicine, and has 1',
      'The party loses 0.1 coins, and has 9.9',
    ]);
  });

  test('foraging brings in what is rolled, and takes its hours from the march', () => {
    const game = pairOn({ miles: 500, terrain: 'swamp' });
    const attempt = (who, die) => ({ ...forageTest(game.campaign, who), dice: [die], amount: 4 });
    game.play({ type: 'check', purpose: { kind: 'forage' }, tests: [attempt('Ann', 15), attempt('Bo', 14)] });
    expect(game.campaign.supplies.rations).toBe(104);
    game.play(DAY_ON);
    expect(milesTravelled(game.campaign)).toBe(15);
  });

  test.each([
    ['proficiency', 'survival'],
    ['willpower', 'perception'],
  ])('foraging under %s is %s', (ruleset, id) => {
    expect(forageTest(newGame({ ruleset }).campaign, 'Ann').subject).toEqual({ kind: 'skill', id });
  });

  test('resupply is paid from the purse, or refused', () => {
    const game = pairOn({});
    Object.assign(game.campaign.rules.prices, { ration: 0.5, medicine: 5 });
    game.play(stock({ purse: 12 }), { type: 'trade', buy: { ration: 10, medicine: 1 } });
    expect(game.campaign.supplies).toMatchObject({ rations: 110, medicine: 1, purse: 2 });
    expect(game.refusalOf({ type: 'trade', buy: { medicine: 1 } }).message).toContain('purse holds 2');
  });
});

describe('water', () => {
  test.each([
    [true, [8, 6, 10]],
    [false, [8, 6, 6]],
  ])('is drunk on a dry leg; with refills %s it stands at %j', (refillWater, levels) => {
    const game = pairOn({ miles: 60, dry: true }, { miles: 100 });
    game.play(
      stock({ water: 10 }),
      { type: 'setProtocols', changes: { refillWater } },
      DAY_ON,
      DAY_ON,
      DAY_ON,
    );
    expect(game.campaign.journey.camps.map(({ water }) => water)).toEqual(levels);
  });

  test('a place without water fills no skins, even where it feeds the party', () => {
    const game = pairOn(
      { miles: 50, dry: true, to: stop('Fort', { feeds: true, water: false }) },
      { dry: true },
    );
    game.play(stock({ water: 10 }), DAY_ON, DAY_ON);
    expect(game.campaign.supplies.water).toBe(8);
  });
});

describe('a place', () => {
  const inn = (changes) =>
    pairOn({ miles: 15, terrain: 'road', to: stop('Inn', changes) }, { miles: 500, temperature: 'cold' });

  test('feeds and shelters the party for the nights of its stay', () => {
    const game = inn({ feeds: true, shelters: true, nights: 2 });
    game.campaign.protocols.lightFire = false;
    game.play(DAY_ON, DAY_ON);
    expect(milesTravelled(game.campaign)).toBe(15);
    expect(game.campaign.supplies.rations).toBe(100);
    expect(game.journal.filter(({ kind }) => kind === 'save')).toEqual([]);
    game.play(DAY_ON);
    expect(milesTravelled(game.campaign)).toBe(40);
  });

  test('that is passed at noon feeds nobody, and sells what the purse allows', () => {
    const game = inn({ feeds: true, rationsToBuy: 20 });
    game.campaign.rules.prices.ration = 2;
    game.play(stock({ purse: 15 }), DAY_ON);
    expect(game.campaign.supplies).toMatchObject({ rations: 100 + 7 - 2, purse: 1 });
  });
});

test('rations that were planned for a stop leave the fare of the ferry beyond it', () => {
  const game = pairOn({ miles: 12, to: { rationsToBuy: 20 } }, { terrain: 'water', transport: COACH });
  game.campaign.rules.prices.ration = 1;
  const entries = game.play(stock({ purse: COACH.fare + 5 }), { type: 'montage' });
  expect(entries.map(({ event }) => event)).toContainEqual(
    expect.objectContaining({ type: 'purchase', rations: 5 }),
  );
  expect(game.campaign.journey.ahead).toEqual([]);
});

describe('stocking what is needed', () => {
  const stocking = ({ campaign }) => stockingFor(campaign);

  test('buys every meal, and water for the longest dry stretch only', () => {
    const game = pairOn({ miles: 60, dry: true }, { miles: 80, dry: true }, { miles: 20 });
    game.campaign.rules.prices.ration = 1;
    game.play(stock({ rations: 3, purse: 9 }));
    // Six camps: two on the first stretch, three on the second and one after it.
    expect(stocking(game)).toEqual({ rations: 9, water: 6, mules: 0, price: 9, spare: 9 });
    game.play({ type: 'trade', buy: { ration: 9, water: 6 } }, { type: 'montage' });
    expect(game.campaign.supplies.rations).toBe(0);
    expect(game.campaign.journey.camps.map(({ short }) => short.food + short.water)).toEqual([
      0, 0, 0, 0, 0, 0,
    ]);
  });

  test('does not spend the fare', () => {
    const game = pairOn({ miles: 30 }, { transport: COACH });
    game.campaign.rules.prices.ration = 1;
    game.play(stock({ rations: 0, purse: 31 }));
    expect(stocking(game)).toMatchObject({ price: 2, spare: 1 });
  });
});

test.each([
  ['waterskins', stock({ waterskins: 12 })],
  [
    'animals',
    {
      type: 'editAnimals',
      edit: { verb: 'add', items: [blankAnimal('mule', 'mule')] },
    },
  ],
  [
    'gear',
    {
      type: 'editGear',
      edit: { verb: 'add', items: [{ id: 'rope', name: 'Rope', load: 2, count: 1, value: 0 }] },
    },
  ],
])('a change of %s leaves a line in the journal', (key, command) => {
  expect(pairOn().play(command)).toMatchObject([
    { kind: 'ruling', text: `The GM changes the party’s ${key}` },
  ]);
});
