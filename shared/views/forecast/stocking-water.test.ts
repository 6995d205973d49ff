import { expect, test } from 'vitest';
import { pairOn } from '../../testing/travelling';
import { stockingFor } from './stocking';

test('stocking allows for the water that is drunk on the day of leaving a well', () => {
  const game = pairOn({ miles: 60, pace: 24, dry: true });
  game.campaign.supplies.rations = 10;
  expect(stockingFor(game.campaign)).toMatchObject({ water: 4, mules: 0 });
});
