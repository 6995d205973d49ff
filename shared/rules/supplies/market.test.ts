import { describe, expect, test } from 'vitest';
import type { Place } from '../../model';
import type { Command } from '../../play';
import { type Game, newGame, walker } from '../../testing';
import { stop } from '../../testing/route';
import { planOf, stockingFor, warningsOf } from '../../views/forecast';
import { blankProfile } from '../party';
import { loadAfter, saleables } from '.';

const buy = (buy: Record<string, number>, cost?: number): Command => ({ type: 'trade', buy, cost });
const sell = (sell: Record<string, number>): Command => ({ type: 'trade', sell });
const texts = (entries: { text: string }[]) => entries.map(({ text }) => text);

/** Two walkers with 100 coins and no food, a day from Eelgate and two from the end. */
function atHome(home: Partial<Place> = { kind: 'town' }, eelgate: Partial<Place> = {}): Game {
  const legs = [{ miles: 25, to: stop('Eelgate', { ...eelgate, rationsToBuy: 10 }) }, { miles: 25 }];
  const game = newGame({ party: [walker('Ash'), walker('Bo')], rations: 0, legs });
  game.play({ type: 'editPlace', id: 'home', changes: home }, { type: 'gainOrLose', purse: 100 });
  return game;
}

describe('buying', () => {
  test('stores, gear and animals are one deal, at the list’s prices', () => {
    const game = atHome();
    const order = { ration: 6, water: 4, torch: 5, mule: 2 };
    // 6 + 4 + 5 × 0.2 of load; two walkers of Might 10 and two mules of 60.
    expect(loadAfter(game.campaign, { buy: order, sell: {} })).toEqual({ load: 11, capacity: 140 });
    expect(texts(game.play(buy(order)))).toEqual([
      'The party buys 6 rations, 4 water, 5 torches and 2 pack mules for 46.5 coins',
    ]);
    expect(game.campaign.supplies).toMatchObject({ rations: 6, water: 4, waterskins: 4, purse: 53.5 });
    expect(game.campaign.supplies.gear).toMatchObject([{ name: 'Torch', count: 5, use: 'torch' }]);
    expect(game.campaign.supplies.animals).toHaveLength(2);
  });

  test('a short purse buys nothing, unless the GM agrees another sum', () => {
    const game = atHome();
    expect(game.refusalOf(buy({ horse: 3 }))?.message).toBe('That costs 120, and the purse holds 100.');
    game.play(buy({ horse: 3 }, 95));
    expect(game.campaign.supplies.purse).toBe(5);
  });

  test('a place has its own rate, prices and wares, and may not sell a thing', () => {
    const game = atHome();
    const at = { placeId: 'home' };
    game.play(
      { type: 'editMarket', ...at, changes: { rate: 200 } },
      { type: 'setPrice', ...at, goodsId: 'rope', price: 7 },
      { type: 'setPrice', ...at, goodsId: 'mule', price: null },
      {
        type: 'editWares',
        ...at,
        edit: { verb: 'add', items: [{ id: 'eel', name: 'Eel', load: 1, value: 3 }] },
      },
      buy({ ration: 5, rope: 1, eel: 2 }),
    );
    expect(game.campaign.supplies.purse).toBe(100 - 10 - 7 - 6);
    expect(game.refusalOf(buy({ mule: 1 }))?.message).toBe('Pack mule: none is sold at Home.');
    game.play({ type: 'setPrice', ...at, goodsId: 'mule' }, buy({ mule: 1 }));
    expect(game.campaign.supplies.purse).toBe(77 - 40);
  });

  test('a ruin has no market until it is given one, but water and a passer-by need none', () => {
    const game = atHome({ kind: 'ruin' });
    expect(game.refusalOf(buy({ ration: 1 }))?.message).toBe('Home has no market.');
    game.play({ type: 'planStop', legId: game.campaign.legs[0]!.id, changes: { rationsToBuy: 0 } });
    expect(stockingFor(game.campaign)).toMatchObject({ rations: 2, price: null });
    game.play(buy({ water: 2 }), buy({ ration: 1 }, 3));
    game.play({ type: 'editMarket', placeId: 'home', changes: { isOpen: true } }, buy({ ration: 1 }));
    expect(game.campaign.supplies).toMatchObject({ rations: 2, water: 2, purse: 96 });
  });

  test('nothing is traded while keeping apart from an outbreak', () => {
    const game = atHome();
    game.play(
      { type: 'startOutbreak', placeId: 'home', diseaseId: 'fever', stage: 'raging' },
      { type: 'keepApart', isApart: true },
    );
    for (const cost of [undefined, 1])
      expect(game.refusalOf(buy({ ration: 1 }, cost))?.message).toContain('keeping apart');
    game.play({ type: 'keepApart', isApart: false }, buy({ ration: 1 }));
  });

  test.each([{}, { ration: 0 }, { dragon: 1 }, { mule: 1_000_000 }])('%o is refused', (order) => {
    expect(atHome().refusalOf(buy(order, 0))).toBeDefined();
  });
});

describe('selling', () => {
  test('fetches half of the price here, or of a thing’s own value', () => {
    const game = atHome();
    const idol = { id: 'idol', name: 'Idol', count: 1, load: 1, value: 30 };
    game.play(buy({ rope: 2, mule: 1 }), { type: 'editGear', edit: { verb: 'add', items: [idol] } });
    game.play({ type: 'setPrice', placeId: 'home', goodsId: 'rope', price: 10 });
    const { gear, animals } = game.campaign.supplies;
    const [rope, mule] = [gear[0]!.id, animals[0]!.id];
    expect(game.refusalOf(sell({ [rope]: 3 }))?.message).toBe('Rope: there is only 2.');
    expect(texts(game.play(sell({ [rope]: 1, idol: 1, [mule]: 1 })))).toEqual([
      'The party sells Rope, Idol and Pack mule for 30 coins',
    ]);
    expect(game.campaign.supplies).toMatchObject({ purse: 106, animals: [], gear: [{ count: 1 }] });
  });

  test('pays for what is bought in the same deal', () => {
    const game = atHome();
    game.play(buy({ horse: 2, mule: 1 }));
    const horse = game.campaign.supplies.animals[0]!.id;
    expect(texts(game.play({ type: 'trade', sell: { [horse]: 1 }, buy: { ration: 15 } }))).toEqual([
      'The party trades Riding horse for 15 rations and 5 coins',
    ]);
  });
});

describe('the same prices serve', () => {
  test('a purchase that is planned, in the plan and in play', () => {
    const game = atHome(undefined, { market: { prices: { ration: 3 } } });
    expect(planOf(game.campaign).costs).toBe(30);
    game.play({ type: 'montage' });
    expect(game.campaign.supplies.purse).toBe(70);
  });

  test('a warning, where no rations are sold', () => {
    const game = atHome(undefined, { kind: 'ruin' });
    expect(warningsOf(game.campaign)).toContain(
      'No rations are sold at Eelgate, where some are to be bought.',
    );
    expect(texts(game.play({ type: 'montage' }))).toContain('The party finds no rations to buy at Eelgate');
    expect(game.campaign.supplies).toMatchObject({ purse: 100, rations: 0 });
  });

  test('the forecast’s choices', () => {
    const game = atHome({ market: { rate: 150 } });
    game.play({ type: 'adopt', choice: { kind: 'medicine', doses: 2 } });
    expect(game.campaign.supplies.purse).toBe(70);
  });
});

test('the tents that a party starts with have the value of the list, and sell for half of it', () => {
  const game = newGame();
  game.play({ type: 'addCharacters', profiles: [blankProfile('proficiency', 'a', 'Ash')] });
  expect(game.campaign.supplies.gear).toMatchObject([{ name: 'Tent', value: 4 }]);
  expect(saleables(game.campaign).find(({ name }) => name === 'Tent').price).toBe(2);
});
