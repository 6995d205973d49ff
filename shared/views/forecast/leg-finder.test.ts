import { expect, test } from 'vitest';
import { goTo } from '../../testing/crossroads';
import { centre } from '../../testing/hex-world';
import { inTheWilds, paintHexes, pin } from '../../testing/wilds';
import { forecast } from './forecast';

test('a party that strays in the desert dies in the desert, and not on the grass at the end of its route', () => {
  const game = inTheWilds();
  const sand = Array.from({ length: 28 * 30 }, (_, at) => [11 + (at % 28), Math.floor(at / 28)]);
  paintHexes(game, 'desert', ...sand);
  pin(game, 'Well', centre(39, 10));
  const desert = game.whole.library.countries.find(({ id }) => id === 'desert');
  // 168 miles take a fortnight, which nobody lasts without water, and the guide fails about half the time.
  Object.assign(desert, { dry: true, footPace: 12, navigationDc: 11, checksPerDay: 0, climateId: null });
  game.play({ type: 'setSupplies', changes: { rations: 30, water: 0, waterskins: 0 } }, goTo('Well'));
  const { losses, runsOut, legs } = forecast(game.whole, { runs: 20, seed: 1 });
  const nameOf = (index: number) => game.campaign.legs[index].name;
  expect(game.campaign.legs.at(-1).name).toBe('Open country');
  expect([losses[0].cause, nameOf(losses[0].legIndex)]).toEqual(['thirst', 'Desert']);
  expect(nameOf(runsOut.water.legs[0].index)).toBe('Desert');
  expect(legs.at(-1)).toMatchObject({ reached: 0, deaths: 0 });
});
