import { describe, expect, test } from 'vitest';
import { dayOf } from '../../core';
import { newGame, walker } from '../../testing';
import { COACH, giveAnimals } from '../../testing/travelling';
import { hasArrived } from '../../world';
import { forecast } from './forecast';
import { planJourney } from './plan';
import { stockingFor } from './stocking';
import { warningsOf } from './warnings';

function trio(rations, ...legs) {
  const game = newGame({ party: ['Ann', 'Bo', 'Cy'].map((name) => walker(name)), rations, legs });
  game.whole.rules.overloadSlows = true;
  return game;
}

const TO_QUAY = { miles: 30, to: { name: 'Quay' } };

describe('the plan warns, and says what would mend it', () => {
  test.each([
    [
      [TO_QUAY, { terrain: 'water', name: 'The mere' }],
      20,
      /stuck on day 2, at Quay: The mere is water. Give .* boat/,
    ],
    [
      [TO_QUAY, { terrain: 'water', transport: COACH }],
      20,
      /at Quay: the purse is 30 coins short .* Find the coins/,
    ],
    [
      [TO_QUAY],
      61,
      /stuck on day 1, at Home: it has a load of 61 and can carry 30. Add a pack animal, or leave 31/,
    ],
    [[TO_QUAY], 31, /From day 1 the party goes at half pace: it has a load of 31/],
  ])('case %#', (legs, rations, words) => {
    expect(warningsOf(trio(rations, ...legs).campaign)).toEqual([expect.stringMatching(words)]);
  });

  test('of a purchase that will overload the party', () => {
    const game = trio(20, { miles: 30, to: { rationsToBuy: 20 } }, { miles: 30 });
    game.campaign.supplies.purse = 20;
    expect(warningsOf(game.campaign)).toEqual([expect.stringMatching(/From day 2 .* load of 37/)]);
  });

  test('of someone to be carried', () => {
    const game = trio(20, TO_QUAY);
    game.play({ type: 'addCondition', who: ['Cy'], conditionId: 'paralysed' });
    expect(warningsOf(game.campaign)).toEqual([expect.stringMatching(/carries Cy by hand. An animal/)]);
    expect(dayOf(planJourney(game.campaign).arrivesAt)).toBe(3);
  });

  test('of inns and wages that the purse cannot meet', () => {
    const game = trio(20, { miles: 25, to: { feeds: true, price: 2, nights: 2 } }, { miles: 25 });
    Object.assign(game.who('Cy'), { role: 'hireling', wage: 1 });
    game.campaign.supplies.purse = 10;
    expect(warningsOf(game.campaign)).toEqual(['The purse is 4 coins short of the inns and wages.']);
  });
});

test('the forecast of a party that cannot cross ends on the shore, where nobody has yet starved', () => {
  const result = forecast(trio(6, TO_QUAY, { terrain: 'water' }).whole, { runs: 20, seed: 1 });
  expect(result).toMatchObject({
    endings: { arrived: 0, lost: 0, capped: 1 },
    stuck: [{ cause: 'water', chance: 1 }],
    anyDeath: 0,
  });
});

test('the forecast follows the protocol to forage', () => {
  const hungry = (forage) => {
    const game = trio(0, { miles: 100 });
    for (const country of game.whole.library.countries)
      Object.assign(country, { forageDc: 2, forageFood: '6' });
    game.campaign.protocols.forage = forage;
    return forecast(game.whole, { runs: 100, seed: 1 }).runsOut.food.chance;
  };
  expect(hungry(false)).toBe(1);
  expect(hungry(true)).toBeLessThan(0.05);
});

describe('stocking', () => {
  const DESERT = { miles: 175, dry: true, barren: true, to: { water: false } };

  test('buys a mule for what the party cannot carry, and feeds and waters the mule', () => {
    const game = trio(0, DESERT);
    game.whole.world.places[0].water = false;
    game.campaign.supplies.purse = 44;
    // Six evenings for three people and a mule.
    expect(stockingFor(game.campaign)).toEqual({ rations: 24, water: 30, mules: 1, price: 44, spare: 44 });
    game.play({ type: 'trade', buy: { mule: 1 } }, { type: 'trade', buy: { ration: 24, water: 30 } });
    game.play({ type: 'montage' });
    expect([hasArrived(game.campaign), dayOf(game.campaign.clock)]).toEqual([true, 7]);
    expect(game.campaign.supplies).toMatchObject({ rations: 0, water: 0, purse: 0 });
  });

  test('gives up on a desert in which a mule would eat and drink more than it carries', () => {
    const game = trio(0, { ...DESERT, miles: 616 });
    giveAnimals(game, 'mule');
    expect(stockingFor(game.campaign)).toBeNull();
  });
});
