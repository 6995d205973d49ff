import { expect, test } from 'vitest';
import { HARMS } from '../../model';
import { newGame, walker } from '../../testing';
import { forecast } from './forecast';
import { measuresFor } from './measures';
import { tryOut } from './trial';

/** The measure against the cold for two who would die of it, after these commands. */
function coldGearAfter(...commands) {
  const game = newGame({ party: [walker('Ash'), walker('Bea')], legs: [{ miles: 25 }] });
  game.play({ type: 'setSupplies', changes: { purse: 10 } }, ...commands);
  const frozen = {
    ...forecast(game.whole, { runs: 1, seed: 1 }),
    characters: [{ causes: [{ cause: HARMS.cold }] }],
  };
  const measure = measuresFor(game.campaign, frozen).find(({ kind }) => kind === 'coldGear')!;
  return { ...measure, ...tryOut(game.campaign, measure.commands) };
}

test('gear costs what the market here asks', () => {
  const dear = { type: 'setPrice', placeId: 'home', goodsId: 'cold-gear', price: 20 };
  expect(coldGearAfter(dear)).toMatchObject({ cost: 40, lacking: 30, needsSeller: false });
});

test.each([
  { type: 'editMarket', placeId: 'home', changes: { isOpen: false } },
  { type: 'setPrice', placeId: 'home', goodsId: 'cold-gear', price: null },
])('gear that is not sold here ($type) costs the usual 8 coins each, and needs a seller', (command) => {
  expect(coldGearAfter(command)).toMatchObject({ cost: 16, lacking: 6, needsSeller: true });
});

test('medicine is tried in the amount that the purse can spare, besides a little and plenty', () => {
  const dosesWith = (purse: number) => {
    const game = newGame({ party: [walker('Ash')], legs: [{ miles: 25 }] });
    game.play({ type: 'setSupplies', changes: { purse } });
    const sickly = { ...forecast(game.whole, { runs: 1, seed: 1 }), anyDeath: 0.5, anyIllness: 0.5 };
    const measures = measuresFor(game.campaign, sickly).filter(({ kind }) => kind === 'medicine');
    return measures.map(({ commands: [{ choice }] }) => choice.doses);
  };
  // A dose costs 10 coins.
  expect([65, 0, 500].map(dosesWith)).toEqual([
    [3, 6, 10],
    [3, 10],
    [3, 10],
  ]);
});
